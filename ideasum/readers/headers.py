"""Rows of cells into a table: what is a title, what is the header, and where the data starts."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from ideasum.readers import limits, names
from ideasum.readers.cells import is_number, is_placeholder, plain_text
from ideasum.readers.dates import is_date
from ideasum.readers.table import UNNAMED, Column, Table
from ideasum.readers.unique import numbered

Row = Sequence[str]

_TOP = 20  # rows among which the header is sought
_BODY = 60  # rows that show what each column holds
_QUESTION_CODE = re.compile(r"(?:Q|QID|V)\d+[\w.]*(?: - .*)?", re.IGNORECASE)
_IDENTIFIER = re.compile(r"[\w#:-]*\d[\w-]*|\S+@\S+|https?://\S+")
_RULE = re.compile(r"[-:=]{6,}")
_QUALTRICS_ROW = re.compile(r"""\{["']ImportId["']""")
_QUALTRICS_OPEN = re.compile(r"""QID\d+[_-]TEXT["']""")
_SURVEYMONKEY_OPEN = "open-ended response"
_SURVEYMONKEY_LABELS = {"response", _SURVEYMONKEY_OPEN}


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, within the limits."""
    kept: list[Row] = []
    widest = 0
    for row in rows:
        cells = [cell.strip() for cell in row]
        if any(cells) and not (len(cells) > 1 and _RULE.fullmatch("".join(cells))):
            kept.append(cells)
            widest = max(widest, len(cells))
            limits.ROWS.check(len(kept) - 1)
            limits.COLUMNS.check(widest)
            limits.CELLS.check(widest * len(kept))
    return kept


def find_header(rows: Sequence[Row]) -> range:
    """Which rows are the header. If there is none, the range is empty and lies where the data starts."""
    width = max(map(len, rows[: _TOP + _BODY]), default=0)
    top = [[*row, *[""] * (width - len(row))] for row in rows[: _TOP + _BODY]]
    typed = _typed_columns(top)
    start = _first_header_row(top, typed)
    if start is None:
        start = _first_full_row(top)
        if not top or not _reads_as_header(top[start], top[start + 1 :], typed):
            return range(start, start)
    stop = start + 1
    while stop < min(start + 3, len(top)) and _continues_header(top[stop], top[start], typed):
        stop += 1
    return range(start, stop)


def table_of(rows: Sequence[Row], header: range) -> Table:
    head = rows[header.start : header.stop]
    # Exports that were joined end to end repeat their header.
    body = [row for row in rows[header.stop :] if row not in head]
    columns = list(zip_longest(*head, *body, fillvalue=""))
    labels = [[" ".join(plain_text(cell).split()) for cell in column[: len(head)]] for column in columns]
    return [
        Column(name, column[len(head) :], _code(label), _is_open_ended(label))
        for name, label, column in zip(numbered(_names(labels)), labels, columns, strict=True)
        if any(column)
    ]


def _is_value(cell: str) -> bool:
    """Whether the cell is a number, date or id, which no one would name a column."""
    if len(cell) > 200 or _QUESTION_CODE.fullmatch(cell):
        return False
    return is_number(cell) or _IDENTIFIER.fullmatch(cell) is not None or is_date(cell)


def _typed_columns(top: Sequence[Row]) -> list[int]:
    """The columns that hold values, judged by the later rows."""
    later = top[min(_TOP, len(top) // 2) :]
    if any(_QUALTRICS_ROW.match(row[0]) for row in later):
        later = later[-1:]
    filled = ([cell for cell in column if not is_placeholder(cell)] for column in zip(*later, strict=True))
    return [index for index, cells in enumerate(filled) if sum(map(_is_value, cells)) > 0.7 * len(cells)]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _usual_fill(top: Sequence[Row]) -> int:
    return sorted(map(_filled, top))[len(top) * 3 // 4] if top else 0


def _first_header_row(top: Sequence[Row], typed: Sequence[int]) -> int | None:
    """The first row that has about as many usual column names as any, and that is neither a title nor data."""
    least = min(2, _usual_fill(top))
    known = []
    for row in top[:_TOP]:
        is_data = any(_is_value(row[index]) for index in typed)
        is_prose = any(len(cell.split()) > 6 and not names.is_question(cell) for cell in row)
        eligible = _filled(row) >= least and not is_data and not is_prose
        known.append(len(set(filter(names.is_known, row))) if eligible else 0)
        # Without values to tell data by, a late "Feedback" is more likely something that a person wrote.
        if not typed and len(known) > 3:
            break
    return next((index for index, count in enumerate(known) if count > max(known) / 2), None)


def _first_full_row(top: Sequence[Row]) -> int:
    """The first row below any title."""
    least = min(2, _usual_fill(top))
    return next((index for index, row in enumerate(top[:_TOP]) if _filled(row) >= least), 0)


def _reads_as_header(row: Row, below: Sequence[Row], typed: Sequence[int]) -> bool:
    """Whether a row of unfamiliar words names the columns below it."""
    if labels := [row[index] for index in typed if not is_placeholder(row[index])]:
        return not all(map(_is_value, labels))
    cells = [cell for cell in row if cell]
    if any(_QUESTION_CODE.fullmatch(cell) or _asks_the_reader(cell) for cell in cells):
        return True
    is_brief = all(len(cell.split()) <= 2 for cell in cells)
    recurs = any(cell and cell == other for later in below for cell, other in zip(row, later, strict=True))
    return is_brief and not recurs and (len(cells) > 1 or "_" in cells[0] or names.fits(cells[0], names.OPEN[:1]))


def _asks_the_reader(cell: str) -> bool:
    """Tells a survey's "What could we do better?" from a customer's "Why can't I log in?"."""
    words = set(names.words_of(cell).split())
    asks = cell.endswith(("?", ":")) or cell.casefold().startswith(("tell us", "please tell", "please describe"))
    is_a_plea = re.match(r"(?:can|could|will|why|when) (?!did you|do you (?:say|use))", cell, re.IGNORECASE)
    speaks_for_us = bool(words & {"you", "your", "we", "us"}) or names.fits(cell, names.OPEN)
    return asks and speaks_for_us and not is_a_plea and not words & {"i", "my", "me"}


def _continues_header(row: Row, header: Row, typed: Sequence[int]) -> bool:
    if any(_QUALTRICS_ROW.match(cell) for cell in row):
        return True
    if any(_is_value(row[index]) for index in typed):
        return False
    if len(row) == 1 and len(header[0].split()) > 1 and names.fits(row[0], names.TEXT):  # below a title
        return True
    labels = sum(not is_placeholder(row[index]) for index in typed)
    coded = [cell for cell, above in zip(row, header, strict=True) if _QUESTION_CODE.fullmatch(above)]
    return (
        labels >= 2
        or any(cell.casefold() in _SURVEYMONKEY_LABELS for cell in row)
        or (labels == 1 and (sum(map(names.is_known, row)) >= 2 or any(map(_asks_the_reader, row))))
        or any(map(_asks_the_reader, coded))
    )


def _names(labels: Sequence[Sequence[str]]) -> list[str]:
    """One name for each column, from its cells in the header's rows."""
    found = []
    spanning = ""  # a question over several columns is written above the first alone
    for number, column in enumerate(labels, 1):
        upper, lower = [*(label for label in column if not _QUALTRICS_ROW.match(label)), "", ""][:2]
        spanning = upper or spanning
        if not lower or lower.casefold() in _SURVEYMONKEY_LABELS:
            found.append(upper or UNNAMED.format(number))
        elif names.is_question(spanning):
            found.append(f"{spanning} – {lower}")
        elif not upper or _QUESTION_CODE.fullmatch(upper) or names.is_question(lower):
            found.append(lower)
        else:
            found.append(lower if names.is_known(lower) and not names.fits(upper, names.ID, names.DATE) else upper)
    return found


def _code(labels: Sequence[str]) -> str | None:
    return labels[0] if len(labels) > 1 and labels[0] else None


def _is_open_ended(labels: Sequence[str]) -> bool:
    return any(label.casefold() == _SURVEYMONKEY_OPEN or _QUALTRICS_OPEN.search(label) for label in labels)
