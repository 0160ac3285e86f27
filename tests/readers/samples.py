"""Made-up feedback, and ways to save it."""

import csv
import html
import io
import zipfile

import openpyxl

from ideasum.readers import ReadOptions, read_feedback

TEXTS = [
    'The café finder won’t load — it costs £5, and it\'s "slow"',
    "Checkout fails when I pay by card",
    "Please add a dark mode,\nthe white hurts my eyes",
    "N/A",
    "I love the new editor; it is fast",
    "Search is too slow for me",
    "My résumé import broke today",
    "Can't log in since the update",
    "The billing page is confusing",
    "It would be great to export to PDF",
]
HEADER = ["id", "date", "author", "rating", "plan", "text"]
BODY = [
    [f"r{n}", f"2024-03-{3 * n + 1:02}", f"user{n % 7}", str(n % 5 + 1), ["Free", "Pro"][n % 2], text]
    for n, text in enumerate(TEXTS)
]
ROWS = [HEADER, *BODY]


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return out.getvalue()


def as_xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


def as_ods(rows, repeats=1):
    def cell(text):
        lines = "".join(f"<text:p>{html.escape(line)}</text:p>" for line in text.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    row_tag = f'<table:table-row table:number-rows-repeated="{repeats}">'
    body = "".join(f"{row_tag}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Sheet1">'
        f"{body}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return as_zip({"mimetype": mimetype, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def as_zip(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return out.getvalue()


def read(content, name="feedback.csv", **options):
    """Reads rows, text or bytes."""
    text = as_csv(content) if isinstance(content, list) else content
    return read_feedback(text.encode() if isinstance(text, str) else text, name, ReadOptions(**options))


def texts(content, name="feedback.csv", **options):
    return [piece.text for piece in read(content, name, **options).feedback]


def with_column(name, cells):
    """The texts, beside one other column."""
    return [[name, "text"], *map(list, zip(cells, TEXTS, strict=False))]
