"""The steps of time that trends compare. The last one is tested against those before it."""

from datetime import UTC, datetime, timedelta, tzinfo
from itertools import pairwise

import numpy as np

from ideasum.summary.ledger import NONE, Floats, Ints, Ledger
from ideasum.summary.records import Period

STEPS = 8
_MOST_STEPS = 13  # where the steps are ours to choose
_STEP_DAYS = (1, 7, 30, 90)
_DAY = timedelta(days=1)


def plan_timeline(ledger: Ledger, period: Period, now: datetime | None) -> tuple[Period, ...]:
    """The period and those before it or, if it has no start, equal steps up to its latest feedback.

    There are no steps from before the first feedback, and none at all without two to compare.
    """
    times = _dated(ledger.feedback.time, period)
    if not len(times):
        return ()
    zone = next((moment.tzinfo for moment in (period.since, period.until, now) if moment), UTC)
    if period.since:
        edges = step_back(period.since, period.until or now or _end_of_day(times.max(), zone), STEPS)
    else:
        times = _without_strays(times)
        span = timedelta(seconds=np.ptp(times))
        step = next((days * _DAY for days in _STEP_DAYS if span < days * _DAY * _MOST_STEPS), _STEP_DAYS[-1] * _DAY)
        end = _end_of_day(times.max(), zone)
        end = min(end, period.until or end)
        edges = step_back(end - step, end, _MOST_STEPS)
    steps = [Period(start, end) for start, end in pairwise(edges) if end.timestamp() > times.min()]
    return tuple(steps) if len(steps) > 1 else ()


def step_back(since: datetime, until: datetime, steps: int) -> list[datetime]:
    """The edges of a period and of as many like it before as make `steps`, oldest first.

    Whole months go back by months, and the rest by the wall clock, so that weeks start alike across daylight saving.
    """
    until = until.astimezone(since.tzinfo)
    if until <= since:
        return []
    months = (until.year - since.year) * 12 + until.month - since.month
    whole_months = months and all(edge == _midnight(edge).replace(day=1) for edge in (since, until))
    edges = [until, since]
    while len(edges) <= steps and edges[-1].year - 2 > (until - since).days / 365:  # the calendar starts at year 1
        year, month = divmod(edges[-1].year * 12 + edges[-1].month - 1 - months, 12)
        edges.append(edges[-1].replace(year, month + 1) if whole_months else edges[-1] - (until - since))
    return edges[::-1]


def calendar_weeks(now: datetime, count: int) -> tuple[Period, ...]:
    """Weeks from Monday in the time zone of `now`, up to the one under way."""
    monday = _midnight(now) - now.weekday() * _DAY
    return tuple(Period(start, end) for start, end in pairwise(step_back(monday, monday + 7 * _DAY, count)))


def step_numbers(ledger: Ledger, timeline: tuple[Period, ...]) -> Ints:
    """The step that each piece of feedback lies in, or NONE."""
    numbers = np.full(len(ledger.feedback.id), NONE)
    for number, step in enumerate(timeline):
        numbers[ledger.within(step)] = number
    return numbers


def _dated(times: Floats, period: Period) -> Floats:
    return times[times < (period.until.timestamp() if period.until else np.inf)]


def _without_strays(times: Floats) -> Floats:
    """A mistyped year, or 1970 for a missing date, must not stretch the steps."""
    low, high = np.quantile(times, (0.1, 0.9), method="nearest")
    reach = max(3 * (high - low), timedelta(days=365).total_seconds())
    kept: Floats = times[(times >= low - reach) & (times <= high + reach)]
    return kept


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def _end_of_day(timestamp: float, zone: tzinfo | None) -> datetime:
    return _midnight(datetime.fromtimestamp(timestamp, zone)) + _DAY
