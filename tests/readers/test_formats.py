import csv
import io
import json
from datetime import UTC, datetime

import pytest
import xlwt

from ideasum.readers import Columns
from ideasum.records import Feedback
from tests.readers.samples import BODY, HEADER, ROWS, TEXTS, as_csv, as_ods, as_xlsx, as_zip, read, texts

RECORDS = [dict(zip(HEADER, row, strict=True)) for row in BODY]
CLEAN = as_csv(ROWS)


def as_xls(rows):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Sheet1")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


TYPED = [HEADER, *([r[0], datetime.fromisoformat(r[1]), r[2], int(r[3]), *r[4:]] for r in BODY)]
SAVED = {
    "semicolons.csv": as_csv(ROWS, delimiter=";"),
    "pipes.csv": as_csv(ROWS, delimiter="|"),
    "tabs.tsv": as_csv(ROWS, delimiter="\t"),
    "excel-hint.csv": "sep=;\n" + as_csv(ROWS, delimiter=";"),
    "all-quoted.csv": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "windows-line-ends.csv": CLEAN.replace("\n", "\r\n"),
    "mac-line-ends.csv": CLEAN.replace("\n", "\r"),
    "byte-order-mark.csv": CLEAN.encode("utf-8-sig"),
    "windows-1252.csv": CLEAN.encode("cp1252"),
    "excel-unicode.txt": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "separate-accents.csv": CLEAN.replace("é", "e\u0301"),
    "no-last-line-end.csv": CLEAN.rstrip(),
    "title.csv": "Customer feedback\nExported,2024-04-01\n\n" + CLEAN,
    "padded-title.csv": as_csv([["Feedback", "", "", "", "", ""], [""] * 6, *ROWS]),
    "grouped-header.csv": as_csv([["Ticket", "", "Who", "", "", "What"], *ROWS]),
    "empty-rows.csv": as_csv([HEADER, [], *BODY[:4], [""] * 6, *BODY[4:], [], []]),
    "two-exports-joined.csv": as_csv([HEADER, *BODY[:5], HEADER, *BODY[5:]]),
    "html.csv": as_csv([HEADER, *([*r[:5], f"<p>{r[5].replace(chr(10), '<br />')}&nbsp;</p>"] for r in BODY)]),
    "fenced.csv": f"```csv\n{CLEAN}```\n",
    "standard input": CLEAN,
    "list.json": json.dumps(RECORDS),
    "wrapped.json": json.dumps({"count": 10, "links": [], "data": {"reviews": RECORDS}}, indent=2),
    "rows.json": json.dumps(ROWS),
    "keyed.json": json.dumps({r["id"]: {key: r[key] for key in HEADER[1:]} for r in RECORDS}),
    "columns.json": json.dumps({key: [r[key] for r in RECORDS] for key in HEADER}),
    "pandas.json": json.dumps({key: dict(enumerate(r[key] for r in RECORDS)) for key in HEADER}),
    "lines.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "json-in-disguise.txt": json.dumps(RECORDS),
    "typed.xlsx": as_xlsx(Sheet1=TYPED),
    "after-a-cover.xlsx": as_xlsx(Cover=[["Quarterly numbers"], ["Total", 10]], Blank=[], Data=[["Export"], *TYPED]),
    "monthly.xlsx": as_xlsx(March=TYPED[:6], April=[HEADER, *TYPED[6:]]),
    "old.xls": as_xls(ROWS),
    "open.ods": as_ods(ROWS),
    "really-tabs.xls": as_csv(ROWS, delimiter="\t"),
    "download.zip": as_zip({"Survey.csv": CLEAN, "__MACOSX/._Survey.csv": b"\0\5"}),
}


def test_a_clean_file_gives_every_field():
    reading = read(CLEAN)
    assert reading.columns == Columns(("text",), date="date", rating="rating", id="id", author="author")
    assert [piece.text for piece in reading.feedback] == TEXTS
    assert reading.feedback[1] == Feedback(
        "r1",
        TEXTS[1],
        datetime(2024, 3, 4, tzinfo=UTC),
        "user1",
        rating=2,
        attributes={"author": "user1", "rating": "2", "plan": "Pro"},
    )
    assert reading.notes == ('Columns used: text "text"; date "date"; rating "rating"; id "id"; author "author".',)


@pytest.mark.parametrize("name", SAVED)
def test_however_it_was_saved_it_reads_as_the_clean_file(name):
    assert read(SAVED[name], name).feedback == read(CLEAN).feedback


def test_without_a_header_the_first_row_is_kept_and_text_and_dates_are_found():
    feedback = read(BODY).feedback
    assert [(piece.text, piece.time) for piece in feedback] == [(p.text, p.time) for p in read(CLEAN).feedback]
    assert [piece.id for piece in feedback] == [str(number) for number in range(1, 11)]


@pytest.mark.parametrize("name", ["feedback.csv", "feedback.txt", "standard input"])
@pytest.mark.parametrize("header", ["", "Feedback\n"])
def test_a_single_column_of_sentences_is_not_split_at_its_commas(name, header):
    lines = ["Great app, no problem", "Slow, buggy, and dear", "Well, it crashed", "Nice colours, but I can't print"]
    assert texts(header + "\n".join(lines), name) == lines


@pytest.mark.parametrize("first", ["Why can't I log in?", "Can you add a dark mode?", "Slow", "Needs improvement"])
def test_a_first_line_of_feedback_is_not_taken_for_a_header(first):
    assert texts([[text] for text in [first, *TEXTS]]) == [first, *TEXTS]


def test_text_typed_without_quotation_marks_keeps_its_commas_and_stray_quotes():
    typed = 'id,text\n1,slow, buggy, and dear\n2,"Great" app it is not\n3,the 5" screen is too small\n'
    assert texts(typed) == ["slow, buggy, and dear", "Great app it is not", 'the 5" screen is too small']


def test_a_space_may_follow_each_separator():
    assert texts('id, text\n1, "slow, and dear"\n2, it crashed\n') == ["slow, and dear", "it crashed"]


def test_backslashes_may_escape_quotation_marks():
    assert texts(as_csv(ROWS, doublequote=False, escapechar="\\", quoting=csv.QUOTE_ALL)) == TEXTS


def test_brackets_and_ampersands_that_are_not_html_stay():
    written = ["List<String> fails if a < b and c > d", "see ?a=1&copy=2 for R&D", "I typed <script>alert(1)</script>"]
    assert texts([["text"], *([text] for text in written)]) == written


def test_a_json_list_of_strings_is_feedback():
    assert texts(json.dumps(TEXTS), "list.json") == TEXTS


def test_nested_json_fields_are_found_by_their_paths():
    records = [{"id": 2**60 + 1, "user": {"id": 7, "plan": "Pro"}, "review": {"text": "Too slow", "rating": 2.5}}]
    [piece] = read(json.dumps(records), "nested.json").feedback
    assert (piece.id, piece.text, piece.author, piece.rating) == (str(2**60 + 1), "Too slow", "7", 2.5)
    assert piece.attributes["user.plan"] == "Pro"


def test_a_json_line_with_a_list_in_it_is_still_one_record():
    lines = [{"description": "It crashed", "tags": ["mobile app", "very urgent", "needs a reply"]}] * 2
    assert texts("\n".join(map(json.dumps, lines)), "a.jsonl", text_columns=("description",)) == ["It crashed"] * 2


def test_a_workbook_says_which_sheets_it_used_and_left():
    notes = read(as_xlsx(Ideas=[["comment"], ["Add a dark mode"]], Reviews=ROWS), "two.xlsx").notes
    assert notes[0] == 'Sheets used: "Reviews".'
    assert '"Ideas"' in notes[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is slow\nIt crashed\n", ["It is slow", "It crashed"]),
        ("It is slow\n\nIt crashed\n\n\n", ["It is slow", "It crashed"]),
        ("- It is slow\n- It crashed\n\n1. Add tabs\n", ["It is slow", "It crashed", "Add tabs"]),
        ("A b\nC d\nE f\nG h\n\nI j\nK l\nM n\n", ["A b", "C d", "E f", "G h", "I j", "K l", "M n"]),
        (
            "I tried to pay three times this morning and the page\nfroze each time.\n\nToo slow\nIt takes a minute.\n",
            ["I tried to pay three times this morning and the page froze each time.", "Too slow\nIt takes a minute."],
        ),
        ("[urgent] it crashed\n[idea] add tabs\n", ["[urgent] it crashed", "[idea] add tabs"]),
        ("Error 500 when I save\n", ["Error 500 when I save"]),
        (
            "I get ERROR 500 when I save\nIt says FATAL and quits\n",
            ["I get ERROR 500 when I save", "It says FATAL and quits"],
        ),
        ("It costs $1,200 a year\n", ["It costs $1,200 a year"]),
        ("too slow,crashes a lot\nbad app,fix it\nnice\n", ["too slow,crashes a lot", "bad app,fix it", "nice"]),
        ("😡😡\n👍\n", ["😡😡", "👍"]),
    ],
)
def test_plain_text_is_read_by_line_or_by_paragraph(text, expected):
    assert texts(text, "notes.txt") == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("search is slow\n" * 51, ["search is slow"] * 51),
        ("😡\n👍\n", ["😡", "👍"]),
        ("Pro,It is too slow\nFree,It crashed again\nPro,Love it\n", ["It is too slow", "It crashed again", "Love it"]),
        ("What would you change?\nspeed\nprice\nspeed\n", ["speed", "price", "speed"]),
        ("Customer feedback\n\ncomment\nIt is slow\n", ["It is slow"]),
        ("| id | text |\n|---|---|\n| 1 | It is slow |\n", ["It is slow"]),
        ("id,text\n1,It is slow\n2,It broke\n\nExported by Acme", ["It is slow", "It broke"]),
    ],
)
def test_small_and_bare_tables_are_read(content, expected):
    assert texts(content) == expected
