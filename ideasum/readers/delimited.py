"""CSV, TSV and their relatives."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import clevercsv

from ideasum.errors import InputError
from ideasum.readers import limits, names
from ideasum.readers.headers import Row, filled_rows, find_header, table_of
from ideasum.readers.table import Table

_SAMPLE = 16_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_ESCAPED_QUOTE = re.compile(r'\\"\w')

csv.field_size_limit(limits.FILE_SIZE.most)


class Dialect(NamedTuple):
    separator: str
    escape: str | None = None


_ONE_COLUMN = Dialect("\x1f")


def read_delimited(text: str) -> Table:
    dialect = _dialect_of(text)
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    rows = filled_rows(_split(text, dialect))
    header = find_header(rows)
    if header and dialect != _ONE_COLUMN:
        _refuse_cut_off(rows[header.start :], text)
        _mend_overflow(rows, header, dialect.separator)
    return table_of(rows, header)


def looks_delimited(text: str) -> bool:
    """Whether text of no stated format is a table: it names its columns, or every row has the same ones."""
    rows = _opening_rows(text, _dialect_of(text).separator)
    is_regular = len(rows) >= 3 and len({len(row) for row in rows[:20]}) == 1 and len(rows[0]) > 1
    return is_regular or any(map(_names_columns, rows[:5]))


def _dialect_of(text: str) -> Dialect:
    if hint := _EXCEL_HINT.match(text):
        return Dialect(hint[1])
    found = clevercsv.Detector().detect(text[:_SAMPLE], delimiters=[",", ";", "\t", "|"])
    if found is None or not found.delimiter:
        return _ONE_COLUMN
    dialect = Dialect(found.delimiter, "\\" if found.escapechar == "\\" and _ESCAPED_QUOTE.search(text) else None)
    rows = _opening_rows(text, dialect.separator)
    if any(map(_names_columns, rows[:5])):
        return dialect
    # CleverCSV takes the commas in a single column of sentences for separators.
    split = [row for row in rows if len(row) > 1]
    is_punctuation = dialect.separator in ",;" and sum(row[1].startswith(" ") for row in split) > len(split) / 2
    return dialect if len(split) > len(rows) / 2 and not is_punctuation else _ONE_COLUMN


def _opening_rows(text: str, separator: str) -> list[list[str]]:
    return [row for row in csv.reader(lines_of(text[:_SAMPLE]), delimiter=separator) if any(row)]


def _names_columns(row: Row) -> bool:
    """Tells "id, text" from a sentence that happens to hold such a word: "Great app, no problem"."""
    known = sum(map(names.is_known, row))
    if any(cell.startswith(" ") for cell in row):
        return known >= 2 or (known == 1 and len(row) > 2 and names.is_known(row[0]))
    return known >= 1 and len(row) > 1


def lines_of(text: str) -> Iterator[str]:
    """Each line that holds something, with the line feeds after it, and without a copy of the whole text."""
    return (line[0] for line in re.finditer(r"[^\n]+\n*", text))


def _split(text: str, dialect: Dialect) -> Iterator[Row]:
    separator, escape = dialect
    record: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines_of(text):
            limits.CELLS.check(line.count(separator))
            record.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=separator, escapechar=escape, skipinitialspace=True, strict=True)
    line_number = 1
    while True:
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            # A stray quotation mark within one line does no harm. One that runs on would swallow the rows below.
            if len(record) > 1 or "end of data" in str(error):
                raise InputError(
                    f"the quotation mark that opens on line {line_number:,} is not closed. "
                    "If the file was cut off, export it again; otherwise, correct that line."
                ) from None
            yield record[0].split(separator) if separator == "\t" else next(csv.reader(record, delimiter=separator))
        line_number += sum(line.count("\n") for line in record)
        record.clear()


def _refuse_cut_off(rows: Sequence[Row], text: str) -> None:
    *whole, last = rows
    is_footer = text.endswith("\n\n", 0, text.rfind("\n") + 1)
    if len(whole) > 1 and not text.endswith("\n") and not is_footer and len(last) < min(map(len, whole)):
        raise InputError("it stops in the middle of its last row, so it was probably cut off. Export it again.")


def _mend_overflow(rows: list[Row], header: range, separator: str) -> None:
    """Rejoin a last column of text that was typed without quotation marks and so split at its commas."""
    head = rows[header.start]
    width = max(len(row) for row in rows[header.start : header.stop])
    for index in range(header.stop, len(rows)):
        row = rows[index]
        if not any(row[width:]):
            continue
        if not names.fits(head[-1], names.TEXT, names.MAYBE_TEXT) and not names.is_question(head[-1]):
            raise InputError(
                f"row {index - header.stop + 1:,} has {len(row)} cells, but the header has {width}. "
                f"Put quotation marks around text that holds {separator!r}."
            )
        rows[index] = [*row[: width - 1], f"{separator} ".join(filter(None, row[width - 1 :]))]
