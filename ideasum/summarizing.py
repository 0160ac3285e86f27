"""The whole pipeline in one call: analyse the feedback, build a catalogue from empty, and count."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from ideasum.catalogue.memory import MemoryArchive
from ideasum.catalogue.records import Catalogue
from ideasum.catalogue.updating import update
from ideasum.errors import InputError
from ideasum.records import Feedback, Method, Progress, no_progress
from ideasum.summary import Period, Scope, Source, Summary, build_summary
from ideasum.summary.memory import memory_source
from ideasum.workers import Workers

MANY_CLAUSES = 60_000


def summarize(
    feedback: Iterable[str | Feedback],
    *,
    since: date | None = None,
    until: date | None = None,
    about: str | None = None,
    by: str | None = None,
    method: Method | str = Method.SEMANTIC,
    progress: Progress = no_progress,
) -> Summary:
    """Find the ideas that recur in some feedback.

    A plain text gets its position, from 1, as its id. `since` and `until` narrow the summary to a period, `about`
    to a topic, and `by` names an attribute whose values are compared. Ideas are always formed from all the feedback.
    """
    if isinstance(feedback, str):
        raise InputError("Give a list of texts, one for each piece of feedback, not a single string.")
    if method not in tuple(Method):
        raise InputError(f"There is no method “{method}”. Choose {' or '.join(Method)}.")
    scope = Scope(period_between(since, until), about=about, by=by)
    records = [_record(position, one) for position, one in enumerate(feedback, 1)]
    return build_summary([build_source(records, Method(method), progress)], scope)


def build_source(
    feedback: Sequence[Feedback], method: Method = Method.SEMANTIC, progress: Progress = no_progress
) -> Source:
    """Do the slow work once. Any number of summaries can then be built from the result."""
    for id_, count in Counter(one.id for one in feedback).most_common(1):
        if count > 1:
            raise InputError(f"{count} pieces of feedback have the id “{id_}”. Give each an id of its own.")
    with Workers() as workers:
        analyses = workers.analyse(feedback, progress)
        clauses = [clause for analysis in analyses for clause in analysis.clauses]
        if len(clauses) > MANY_CLAUSES:
            workers.close()  # grouping needs their memory; they start again, without the parser, for condensing
        grouped = update(Catalogue(), clauses, MemoryArchive(), method=method, progress=progress, spread=workers.map)
    return memory_source(feedback, analyses, grouped.catalogue.ideas, grouped.placements)


def period_between(since: date | None, until: date | None) -> Period:
    """A date stands for its whole day, at either end. A time without a zone is in UTC."""
    for edge in (since, until):
        if not isinstance(edge, date | None):
            raise InputError(f"{edge!r} is not a date. Give a datetime.date or a datetime.datetime.")
    if until and not isinstance(until, datetime) and until < date.max:
        until += timedelta(days=1)
    start, end = (_moment(edge) if edge else None for edge in (since, until))
    if start and end and start >= end:
        raise InputError("The period ends before it starts. Swap the two dates.")
    return Period(start, end)


def _record(position: int, one: str | Feedback) -> Feedback:
    if isinstance(one, str):
        return Feedback(str(position), one)
    if not isinstance(one, Feedback):
        raise InputError(f"Item {position} is a {type(one).__name__}. Give only texts or Feedback records.")
    if not isinstance(one.id, str) or not isinstance(one.text, str):
        raise InputError(f"Item {position} has an id or a text that is not a string.")
    return replace(one, time=_moment(one.time)) if one.time else one


def _moment(when: date) -> datetime:
    moment = when if isinstance(when, datetime) else datetime.combine(when, time())
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
