"""CSV, TSV and their relatives."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

import clevercsv

from ideasum.errors import InputError
from ideasum.readers import limits, names
from ideasum.readers.headers import Row, filled_rows, find_header, table_of
from ideasum.readers.table import Table

_SAMPLE = 16_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_NO_SEPARATOR = "\x1f"

csv.field_size_limit(limits.FILE_SIZE.most)


def read_delimited(text: str) -> Table:
    separator = find_separator(text)
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    rows = filled_rows(_split(text, separator or _NO_SEPARATOR))
    header = find_header(rows)
    if header and separator:
        _refuse_cut_off(rows[header.start :], text)
        _mend_overflow(rows, header, separator)
    return table_of(rows, header)


def find_separator(text: str) -> str | None:
    """What separates the columns, or None if each line is one text, whose commas are punctuation."""
    if hint := _EXCEL_HINT.match(text):
        return hint[1]
    sample = text[:_SAMPLE]
    dialect = clevercsv.Detector().detect(sample, delimiters=[",", ";", "\t", "|"])
    if dialect is None or not dialect.delimiter:
        return None
    rows = [row for row in islice(csv.reader(lines_of(sample), delimiter=dialect.delimiter), 200) if any(row)]
    split = [row for row in rows if len(row) > 1]
    is_named = any(sum(map(names.is_known, row)) >= min(2, len(row) - 1) for row in split[:5])
    is_punctuation = sum(row[1].startswith(" ") for row in split) > len(split) / 2
    return dialect.delimiter if is_named or (len(split) > len(rows) / 2 and not is_punctuation) else None


def lines_of(text: str) -> Iterator[str]:
    """Each line that holds something, with the line feeds after it, and without a copy of the whole text."""
    return (line[0] for line in re.finditer(r"[^\n]+\n*", text))


def _split(text: str, separator: str) -> Iterator[Row]:
    record: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines_of(text):
            limits.CELLS.check(line.count(separator))
            record.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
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
    if len(whole) > 1 and not text.endswith("\n") and len(last) < min(map(len, whole)):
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
