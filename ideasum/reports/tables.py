"""A summary as CSV: a row for each idea, or for each piece of feedback and idea."""

import csv
from collections.abc import Iterable, Sequence
from datetime import datetime
from io import StringIO

from ideasum.printable import printable
from ideasum.summary.quotes import QUOTES
from ideasum.summary.records import Details, RankedIdea, Summary

_IDEA_COLUMNS = (
    *("rank", "id", "statement", "kind", "general", "count", "question", "theme"),
    *("trend", "current", "previous", "mean_rating", "rating_pull", "segments"),
    *(f"quote_{number + 1}" for number in range(QUOTES)),
)
_FEEDBACK_COLUMNS = (
    *("message_id", "time", "rating", "question", "text", "status"),
    *("idea_id", "statement", "kind", "general", "theme", "quote", "link"),
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def render_ideas(summary: Summary) -> str:
    return _table(_IDEA_COLUMNS, (_idea_row(rank, idea) for rank, idea in enumerate(summary.ideas, 1)))


def render_feedback(summary: Summary, details: Details) -> str:
    """Feedback that is in two ideas has two rows, and feedback in none has one, as a pivot table needs."""
    ideas = {idea.id: (idea.id, idea.statement, idea.kind, idea.general, idea.theme) for idea in summary.ideas}
    quotes = {(id_, quote.feedback_id): quote.text for id_, own in details.quotes.items() for quote in own}
    attributes = list(dict.fromkeys(name for entry in details.entries for name in entry.attributes))
    rows = (
        (
            *(entry.id, entry.time, entry.rating, entry.question, entry.text, entry.status),
            *ideas.get(idea_id, (None,) * 5),
            *(quotes.get((idea_id, entry.id)), entry.link),
            *map(entry.attributes.get, attributes),
        )
        for entry in details.entries
        for idea_id in entry.idea_ids or ("",)
    )
    names = [f"{name} (original)" if name.casefold() in _FEEDBACK_COLUMNS else name for name in attributes]
    return _table((*_FEEDBACK_COLUMNS, *names), rows)


def _idea_row(rank: int, idea: RankedIdea) -> Sequence[object]:
    trend, rating = idea.trend, idea.rating
    quotes = [quote.text for quote in idea.quotes]
    return (
        *(rank, idea.id, idea.statement, idea.kind, idea.general, idea.mentions, idea.question, idea.theme),
        *((trend.movement, trend.current, trend.previous) if trend else (None, None, None)),
        *((rating.mean, rating.pull) if rating else (None, None)),
        "; ".join(f"{segment.value} ({segment.lift:.1f}×)" for segment in idea.segments),
        *(quotes + [""] * QUOTES)[:QUOTES],
    )


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    page = StringIO()
    # All text is quoted, so that a spreadsheet that splits at semicolons cannot start a cell in the middle of one.
    writer = csv.writer(page, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, header))
    writer.writerows(map(_cell, row) for row in rows)
    return page.getvalue()


def _cell(value: object) -> object:
    match value:
        case bool():
            return str(value).lower()
        case float():
            return int(value) if value.is_integer() else round(value, 4)
        case datetime():
            return f"{value:%Y-%m-%d %H:%M:%S}"  # with an offset, spreadsheets would not take it for a date
        case str():
            text = printable(value)
            return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
    return value
