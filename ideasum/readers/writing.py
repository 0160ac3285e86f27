"""Which columns hold people's own words, as against choices, codes and details about them."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from ideasum.readers import names
from ideasum.readers.cells import is_number, plain_text
from ideasum.readers.dates import is_date
from ideasum.readers.table import UNNAMED, Column, Table

_ENOUGH = 8  # answers, from which repetition shows
_SCALE = re.compile(
    r"(?:yes|no|maybe|true|false|not sure|neutral|always|often|sometimes|rarely|never|daily|weekly|monthly"
    r"|(?:(?:very|somewhat|strongly|extremely|slightly|not|at all|neither|nor|or) ?"
    r"|(?:dis|un)?(?:agree|satisfied|likely|important) ?)+)",
    re.IGNORECASE,
)
# Words that sentences have, and that names, addresses and product titles lack.
_GRAMMAR = re.compile(
    r"\b(?:i|it|is|are|was|the|to|not|my|me|you|we|but|too|very|so|this|that|when|please|can|have|has|be|no|would"
    r"|\w+n['’]t|love|great|good|bad|slow|\w{3,}(?:ed|ing))\b"
)
_CODE_MARK = re.compile(r"[\d_/@]")
_LOG_LEVELS = frozenset({"trace", "debug", "info", "notice", "warn", "warning", "error", "fatal", "critical"})


def choose_text(table: Table) -> list[Column]:
    """The open questions of a survey, or else the one column that is most surely the feedback."""
    if len(table) == 1 and table[0].name == UNNAMED.format(1):
        return worded(table)  # a bare list, as plain text is
    theirs = [column for column in worded(table) if not names.fits(column.name, names.NOT_THEIRS, names.BACKGROUND)]
    named = _by_name(theirs, names.TEXT)
    written = [column for column in theirs if _is_written(column)] or list(filter(_is_copied_writing, theirs))
    if any(column.open_ended for column in table):  # a few answers are too little to overrule the survey tool
        written = [column for column in written if column.open_ended or len(column.sample) >= _ENOUGH]
    questions = [
        column
        for column in written
        if (column.open_ended or names.is_question(column.name) or names.fits(column.name, names.OPEN))
        and not names.fits(column.name, names.WRITE_IN, names.TEXT, names.QUESTION)
    ]
    # A named column of categories ("Feedback: Bug") gives way to one that is really written.
    named = [column for column in named if column in written] or ([] if _any_prose(written) else named)
    if questions:
        return [column for column in theirs if column in questions or column in named[:1]]
    prose = sorted(filter(is_prose, written), key=_mean_words, reverse=True)
    if _by_name(theirs, names.TICKET_TITLE) and not _by_name(named, names.TEXT[:2]):
        named = _by_name(prose, names.TICKET_TEXT) or named
    untitled = [column for column in prose if not names.fits(column.name, names.TITLE)]
    return (named or _by_name(prose, names.MAYBE_TEXT) or _by_name(written, names.MAYBE_TEXT[1:]) or untitled or prose)[
        :1
    ]


def worded(table: Table) -> list[Column]:
    """The columns that could be read as text: those of words, other than contact details."""
    return [column for column in table if _has_words(column) and not names.fits(column.name, names.CONTACT)]


def other_text(table: Table) -> list[Column]:
    """The columns that someone might want to read as feedback."""
    return [column for column in worded(table) if _is_written(column) and _mean_words(column) >= 2]


def is_choice(answers: Sequence[str]) -> bool:
    """Whether answers were picked from a list, one or several at a time."""
    if sum(_SCALE.fullmatch(answer) is not None or is_number(answer) for answer in answers) > 0.7 * len(answers):
        return True
    if len(answers) < _ENOUGH:
        return len(set(answers)) < len(answers) / 2
    picks = Counter(pick.strip() for answer in answers for pick in set(re.split(r"[;,|]", answer)))
    return sum(count == 1 for count in picks.values()) < 0.3 * picks.total() and _few_options(picks)


def is_log(table: Table) -> bool:
    return any(
        "info" in (levels := {cell.casefold() for cell in column.sample}) and levels <= _LOG_LEVELS for column in table
    )


def _few_options(picks: Counter[str]) -> bool:
    """A list has few options. Hundreds of recurring texts are feedback that was copied."""
    return sum(count for _, count in picks.most_common(30)) > 0.7 * picks.total()


def _by_name(columns: Sequence[Column], patterns: names.Patterns) -> list[Column]:
    ranked = [(rank, column) for column in columns if (rank := names.rank(column.name, patterns)) is not None]
    return [column for _, column in sorted(ranked, key=lambda pair: (pair[0], -_mean_words(pair[1])))]


def _has_words(column: Column) -> bool:
    if not column.sample:  # nothing but "N/A", which is still to be counted
        return any(column.cells) and names.fits(column.name, names.TEXT)
    some = column.sample[:: len(column.sample) // 50 + 1]
    return sum(map(_is_machine_made, some)) <= 0.7 * len(some)


def _is_machine_made(cell: str) -> bool:
    text = plain_text(cell)
    is_code = " " not in text and (_CODE_MARK.search(text) is not None)
    return is_code or is_number(text) or is_date(text) or text.startswith(('{"', '["', "[{", "{'", "['"))


def _is_written(column: Column) -> bool:
    if column.open_ended:
        return True
    if not column.sample or is_choice(column.sample):
        return False
    if names.fits(column.name, names.OPEN, names.TEXT):
        return True
    # Among few answers, options do not repeat yet, so the words themselves must convince.
    is_sure = len(column.sample) >= 3 * _ENOUGH or (is_prose(column) and not names.is_question(column.name))
    return _mean_words(column) >= (2 if is_sure else 3.5)


def _is_copied_writing(column: Column) -> bool:
    """Sentences that recur where words were invited. A handful of them under a question are its options, though."""
    are_options = names.is_question(column.name) and 2 <= len(set(column.sample)) <= 6
    invites_words = names.fits(column.name, names.OPEN, names.MAYBE_TEXT)
    return invites_words and not are_options and is_prose(column) and _mean_words(column) >= 4


def is_prose(column: Column) -> bool:
    return fmean(_GRAMMAR.search(cell[:1].lower() + cell[1:]) is not None for cell in column.sample or [""]) >= 0.3


def _any_prose(columns: Sequence[Column]) -> bool:
    return any(is_prose(column) and not names.fits(column.name, names.TITLE) for column in columns)


def _mean_words(column: Column) -> float:
    return fmean(len(cell.split()) for cell in column.sample or [""])
