"""The part that each column of a table plays, from its name and its contents."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from ideasum.errors import InputError
from ideasum.readers import names
from ideasum.readers.cells import one_spelling, parse_rating
from ideasum.readers.dates import is_date, parse_date
from ideasum.readers.records import NoFeedbackError, NoSuchColumnError
from ideasum.readers.table import Column, Table
from ideasum.readers.writing import choose_text, is_choice, is_log, is_prose, other_text, worded

_LISTED = 12


@dataclass(frozen=True, slots=True)
class Roles:
    text: Sequence[Column]
    title: Column | None
    question: Column | None
    date: Column | None
    rating: Column | None
    id: Column | None
    author: Column | None
    link: Column | None
    other_text: Sequence[Column]
    attributes: Sequence[Column]


def assign_roles(table: Table, text_columns: Sequence[str]) -> Roles:
    question = _best(table, names.QUESTION, _lists_questions)
    if text_columns:
        text = list(dict.fromkeys(_called(name, table) for name in text_columns))
    else:
        text = _find_text(table, question)
    rest = [column for column in table if column not in text]
    is_review = len(text) == 1 and not names.is_question(text[0].name)
    title = _best(worded(rest), names.TITLE, _is_own_title) if is_review else None
    question = question if question in rest and len(text) == 1 else None
    date = _find_date(rest)
    author = _best(rest, names.AUTHOR, _is_filled)
    # A "customer id" names the row only if nothing else does.
    identifier = _best([column for column in rest if column is not author], names.ID, _holds_ids)
    identifier = identifier or _best(rest, names.ID, _holds_ids)
    link = _best(rest, names.LINK, lambda column: _most(column, lambda cell: cell.startswith(("http://", "https://"))))
    rest = [column for column in rest if column not in (title, question, date, identifier, link)]
    others = other_text(rest)
    private = [column for column in rest if names.fits(column.name, names.CONTACT)]
    written = [column for column in others if is_prose(column) and not names.fits(column.name, names.BACKGROUND)]
    return Roles(
        text=text,
        title=title,
        question=question and _respelled(question),
        date=date,
        rating=_best(rest, names.RATING, _holds_ratings),
        id=identifier,
        author=author,
        link=link,
        other_text=others,
        attributes=[_respelled(column) for column in rest if column not in private and column not in written],
    )


def match_name(wanted: str, known: Sequence[str]) -> str:
    """The column that the user means, whatever its letter case. The start of a long name is enough."""
    words = names.words_of(wanted)
    for matches in (
        [name for name in known if name == wanted],
        [name for name in known if names.words_of(name) == words],
        [name for name in known if words and names.words_of(name).startswith(words)],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(f'"{wanted}" could be {listed(matches)}. Give more of the name.')
    close = get_close_matches(wanted, known, n=1)
    advice = f'Did you mean "{close[0]}"?' if close else f"Choose from {listed(known)}." if known else "There are none."
    raise NoSuchColumnError(f'there is no column "{wanted}". {advice}')


def listed(column_names: Sequence[str]) -> str:
    shown = ", ".join(f'"{name if len(name) <= 70 else name[:69] + "…"}"' for name in column_names[:_LISTED])
    return shown if len(column_names) <= _LISTED else f"{shown} and {len(column_names) - _LISTED} more"


def _called(wanted: str, table: Table) -> Column:
    by_name = {column.name: column for column in table}
    coded = [column for column in table if column.code and column.code.casefold() == wanted.casefold()]
    return coded[0] if coded and wanted not in by_name else by_name[match_name(wanted, list(by_name))]


def _find_text(table: Table, question: Column | None) -> list[Column]:
    if is_log(table):
        raise NoFeedbackError("it looks like a log, not written feedback. To read it anyway, give --text-column.")
    answers = [column for column in table if column is not question]
    # In a survey with a row for each answer, most rows may be choices, which hides the written ones.
    mixed = _best(worded(answers), names.MAYBE_TEXT, bool) if question else None
    if text := choose_text(answers) or ([mixed] if mixed else choose_text(table)):
        return text
    raise NoFeedbackError(
        "it holds no written feedback, only numbers, choices or short labels. "
        f"If one of its columns is feedback, name it with --text-column: {listed([column.name for column in table])}."
    )


def _best(columns: Table, patterns: names.Patterns, suits: Callable[[Column], bool]) -> Column | None:
    ranks = {column: rank for column in columns if (rank := names.rank(column.name, patterns)) is not None}
    return next(filter(suits, sorted(ranks, key=ranks.__getitem__)), None)


def _respelled(column: Column) -> Column:
    return replace(column, cells=one_spelling(column.cells))


def _is_filled(column: Column) -> bool:
    return bool(column.sample)


def _holds_ids(column: Column) -> bool:
    """Ids are shown unmasked, so that they can be looked up. An email address must not become one."""
    return _is_filled(column) and not any("@" in cell for cell in column.cells)


def _most(column: Column, test: Callable[[str], object]) -> bool:
    some = column.sample[:: len(column.sample) // 50 + 1]
    return sum(bool(test(cell)) for cell in some) > len(some) / 2


def _lists_questions(column: Column) -> bool:
    """A survey asks each question again and again, where customers each ask their own."""
    return bool(column.sample) and len(set(column.sample)) <= max(1, 0.7 * len(column.sample))


def _is_own_title(column: Column) -> bool:
    """A form's fixed subject line, or a product's title, would be taken for an idea."""
    commonest = max(Counter(column.sample).values(), default=0)
    return commonest < 5 or not is_choice(column.sample)


def _holds_ratings(column: Column) -> bool:
    ratings = [rating for cell in column.sample if (rating := parse_rating(cell)) is not None]
    # A "score" may be votes or a model's confidence.
    is_score = names.words_of(column.name).endswith("score")
    highest = max(ratings, default=0)
    return len(ratings) > len(column.sample) / 2 and (1 <= highest <= 10 if is_score else highest <= 100)


def _find_date(columns: Table) -> Column | None:
    ours = [column for column in columns if not names.fits(column.name, names.OTHER_DATE)]
    spelled = [column for column in ours if _most(column, is_date) and not _most(column, _could_be_version)]
    fullest = max((len(column.sample) for column in spelled), default=0)
    named = _best(
        [column for column in ours if len(column.sample) >= fullest / 2 and not names.fits(column.name, names.AUTHOR)],
        names.DATE,
        lambda column: _most(column, lambda cell: parse_date(cell, day_first=False)),
    )
    return named or next((column for column in spelled if "?" not in column.name), None)


def _could_be_version(cell: str) -> bool:
    return cell.count(".") == 2 and len(cell) < len("01.02.24")
