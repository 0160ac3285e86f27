"""A table's rows into feedback."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from functools import lru_cache

from ideasum.masking import mask
from ideasum.readers import limits, names
from ideasum.readers.cells import is_placeholder, parse_rating, plain_text
from ideasum.readers.dates import is_day_first, parse_date
from ideasum.readers.records import Columns, NoFeedbackError, Reading, ReadOptions
from ideasum.readers.roles import Roles, assign_roles, listed
from ideasum.readers.table import Column, Table, sample_of
from ideasum.readers.unique import numbered
from ideasum.readers.writing import is_choice
from ideasum.records import Feedback

# Survey tools give a question several boxes: "Aspect #2:What is difficult?", or "What is difficult? – 2."
_BOX = re.compile(r"^[^:?]{0,40}#\d+\s*:\s*|\s[-–]\s#?\d+[.)]?$|#\d+$")
_WHOLE = re.compile(r"^(\d+)\.0$")  # as pandas writes a column of whole numbers that has a gap
_NOBODY = re.compile(r"anon(?:ymous)?(?: user)?|guest|a google user|(?:amazon )?customer|\[?deleted\]?", re.IGNORECASE)
# A question is shown as it is, and one from a cell may be a customer's own.
_masked = lru_cache(maxsize=1024)(mask)


def read_table(table: Table, options: ReadOptions) -> Reading:
    if not any(any(column.cells) for column in table):
        raise NoFeedbackError("it holds no written feedback: there are no rows below its header.")
    roles = assign_roles(table, options.text_columns)
    limits.ANSWERS.check(sum(len(column.cells) - column.cells.count("") for column in roles.text))
    times = _times(roles.date, table, options.day_first) if roles.date else [None] * len(table[0].cells)
    rows = [list(_answers(roles, index, time)) for index, time in enumerate(times)]
    feedback = [piece for row in rows for piece in row]
    choices = _choice_questions(feedback) if roles.question and not options.text_columns else []
    feedback = [piece for piece in feedback if piece.question not in choices]
    if not feedback:
        raise NoFeedbackError(f"it holds no written feedback in {listed([column.name for column in roles.text])}.")
    ids = numbered([piece.id for piece in feedback])
    columns = _columns(roles)
    others = tuple(column.name for column in roles.other_text)
    notes = [_used(columns), *_left_out(roles, rows)]
    if choices:
        notes.append(f"Left out as multiple choice: {listed(choices)}.")
    if others:
        notes.append(f"Other columns with text, which --text-column can choose: {listed(others)}.")
    unique = tuple(
        piece if piece.id == id_ else replace(piece, id=id_) for piece, id_ in zip(feedback, ids, strict=True)
    )
    return Reading(unique, tuple(notes), columns, others)


def _times(date: Column, table: Table, day_first: bool | None) -> Sequence[datetime | None]:
    if day_first is None:
        dated = (column for column in table if names.fits(column.name, names.DATE))
        day_first = is_day_first(date.cells, (cell for column in dated for cell in column.cells))
    parsed = {cell: parse_date(cell, day_first) for cell in set(date.cells)}
    return [parsed[cell] for cell in date.cells]


def _answers(roles: Roles, index: int, time: datetime | None) -> Iterator[Feedback]:
    """The feedback in one row: a review, or an answer to each open question."""

    def cell(column: Column | None) -> str:
        return "" if column is None or is_placeholder(column.cells[index]) else column.cells[index]

    row_id = (_WHOLE.sub(r"\1", cell(roles.id)) or f"row {index + 1}") if roles.id else str(index + 1)
    author = "" if _NOBODY.fullmatch(cell(roles.author)) else cell(roles.author)
    attributes = {column.name: value for column in roles.attributes if (value := column.cells[index])}
    is_wide = len(roles.text) > 1
    for number, column in enumerate(roles.text, 1):
        limits.TEXT_LENGTH.check(len(column.cells[index]) + len(cell(roles.title)), f"the text in row {index + 1:,}")
        if not (text := _titled(plain_text(cell(roles.title)), plain_text(column.cells[index]))):
            continue
        question = _masked(cell(roles.question)) or _question(column.name, is_wide)
        yield Feedback(
            id=f"{row_id}.{number}" if is_wide else row_id,
            text=text,
            time=time,
            # One person's several answers to a question are one mention, as their replies in a thread are.
            author=author or (f"respondent {row_id}" if is_wide else None),
            thread=question,
            link=cell(roles.link) or None,
            rating=parse_rating(cell(roles.rating)),
            attributes=attributes,
            question=question,
        )


def _titled(title: str, text: str) -> str:
    """A title and its text, without the title if the text opens with the same words."""
    if title and is_placeholder(text):
        return title
    start = title.rstrip(".…").casefold()
    cut_short = title.endswith(("...", "…"))
    repeats = text.casefold().startswith(start) and (cut_short or not text[len(start) : len(start) + 1].isalnum())
    return text if not title or repeats else f"{title}\n{text}"


@lru_cache(maxsize=1024)
def _question(name: str, is_wide: bool) -> str | None:
    return _BOX.sub("", name) if is_wide or names.is_question(name) else None


def _choice_questions(feedback: Sequence[Feedback]) -> list[str]:
    """The multiple-choice questions of a survey that has a row for each answer."""
    answers = defaultdict(list)
    for piece in feedback:
        if piece.question and not names.fits(piece.question, names.OPEN[:1]):
            answers[piece.question].append(piece.text)
    return [question for question, texts in answers.items() if (some := sample_of(texts)) and _is_short_choice(some)]


def _is_short_choice(answers: Sequence[str]) -> bool:
    return is_choice(answers) and sum(len(answer.split()) for answer in answers) < 4 * len(answers)


def _columns(roles: Roles) -> Columns:
    parts = (roles.title, roles.question, roles.date, roles.rating, roles.id, roles.author, roles.link)
    return Columns(tuple(column.name for column in roles.text), *(part.name if part else None for part in parts))


def _used(columns: Columns) -> str:
    parts = asdict(columns)
    text = parts.pop("text")
    questions = list(dict.fromkeys(_BOX.sub("", name) for name in text))
    used = [f"{len(questions)} open questions, {listed(questions)}" if len(questions) > 1 else f"text {listed(text)}"]
    used += [f"{role} {listed([name])}" for role, name in parts.items() if name]
    return f"Columns used: {'; '.join(used)}."


def _left_out(roles: Roles, rows: Sequence[Sequence[Feedback]]) -> Iterator[str]:
    if blank := sum(not row for row in rows):
        yield f"Rows with no text: {blank:,} of {len(rows):,}."
    if roles.date:
        yield from _unread("date", roles.date, [bool(row) and row[0].time is None for row in rows])
    elif dates := [column.name for column in roles.attributes if names.fits(column.name, names.DATE[1:2])]:
        yield f"No date could be read in {listed(dates)}. Write dates with a day, month and year, as in 2025-03-14."
    if roles.rating:
        yield from _unread("rating", roles.rating, [bool(row) and row[0].rating is None for row in rows])


def _unread(noun: str, column: Column, is_missing: Sequence[bool]) -> Iterator[str]:
    unread = [index + 1 for index, cell in enumerate(column.cells) if is_missing[index] and not is_placeholder(cell)]
    if unread:
        yield f"Rows kept without a {noun}, as it could not be read: {len(unread):,}, starting with row {unread[0]:,}."
