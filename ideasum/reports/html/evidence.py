"""What the report's script works from: each piece of feedback once, and each quote as a stretch of one."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from ideasum.printable import printable
from ideasum.readers import names
from ideasum.reports.html.steps import plan_steps
from ideasum.summary.records import Details, Entry, Status, Summary

# A report on one topic, or with muted ideas, does not carry the rest along unseen.
_LEFT_OUT = {Status.OTHER_TOPICS, Status.OTHER_KINDS, Status.MUTED}
_RATING = "Rating"
_QUESTION = "Question"
_MOST_ATTRIBUTES = 12
_MOST_VALUES = 30


def gather_evidence(summary: Summary, details: Details) -> dict[str, Any]:
    entries = [entry for entry in details.entries if entry.status not in _LEFT_OUT]
    entries.sort(key=lambda entry: entry.time.timestamp() if entry.time else 0, reverse=True)
    rows = {entry.id: row for row, entry in enumerate(entries)}
    texts = [printable(entry.text) for entry in entries]
    steps = plan_steps([entry.time for entry in entries if entry.time])
    return {
        "texts": texts,
        "days": [entry.time and short_day(entry.time) for entry in entries],
        "steps": [steps.number_of(entry.time) for entry in entries],
        "ratings": [entry.rating for entry in entries],
        "links": [web_link(entry.link) for entry in entries],
        "ungrouped": [row for row, entry in enumerate(entries) if entry.status == Status.UNGROUPED],
        "skipped": [row for row, entry in enumerate(entries) if entry.status not in tuple(Status)],
        "unit": steps.unit,
        "labels": steps.labels,
        "segments": _segments(entries, summary.scope.by),
        "quotes": {
            idea_id: [
                [row, *_stretch(printable(quote.text), texts[row])]
                for quote in quotes
                if (row := rows.get(quote.feedback_id)) is not None
            ]
            for idea_id, quotes in details.quotes.items()
        },
    }


def short_day(time: datetime) -> str:
    return f"{time.day} {time:%b %Y}"


def web_link(link: str | None) -> str | None:
    """Only a link to a web page: a file's link column could hold `javascript:`."""
    return printable(link) if link and link.startswith(("https://", "http://")) else None


def _stretch(quote: str, text: str) -> tuple[int, int] | tuple[str]:
    """Where the quote lies, in JavaScript's UTF-16 units; or the quote itself, if it was trimmed or respaced."""
    start = text.find(quote)
    if start < 0:
        return (quote,)
    before, length = (len(part.encode("utf-16-le")) // 2 for part in (text[:start], quote))
    return before, before + length


def _segments(entries: Sequence[Entry], by: str | None) -> list[dict[str, Any]]:
    """The attributes to filter by, each with the rows that have each of its values."""
    rows: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, entry in enumerate(entries):
        rating = {} if entry.rating is None else {_RATING: f"{entry.rating:g}"}
        question = {_QUESTION: entry.question} if entry.question else {}
        for name, value in {**entry.attributes, **rating, **question}.items():
            rows[name][value].append(row)
    offered = [name for name in rows if name == by or _is_segmenting(name, rows[name])]
    offered.sort(key=lambda name: (name != by, name != _QUESTION, name != _RATING))
    return [{"name": printable(name), "rows": _commonest(rows[name])} for name in offered[:_MOST_ATTRIBUTES]]


def _is_segmenting(name: str, rows: Mapping[str, Sequence[int]]) -> bool:
    """A few shared values make segments. People's names and dates do not, and the rating is offered once."""
    if name != _RATING and names.fits(name, names.AUTHOR, names.DATE[:2], names.RATING[:1]):
        return False
    counts = Counter({value: len(its) for value, its in rows.items()})
    covered = sum(count for _, count in counts.most_common(_MOST_VALUES) if count > 2)
    return len(counts) > 1 and covered > 0.6 * counts.total()


def _commonest(rows: Mapping[str, Sequence[int]]) -> list[tuple[str, Sequence[int]]]:
    values = sorted(rows, key=lambda value: (-len(rows[value]), value))[:_MOST_VALUES]
    if all(value.replace(".", "", 1).isdecimal() for value in values):
        values.sort(key=float)
    return [(printable(value), rows[value]) for value in values]
