"""Volume, mood and rating against the period before."""

import numpy as np

from ideasum.records import Kind
from ideasum.summary.ledger import KINDS, NONE, Flags, Floats, Ledger
from ideasum.summary.records import Climate, Headline, Movement, Period

_FEWEST = 5  # values that are worth a mean or a share
_CLEAR = 2.3  # standard errors; chance moves a mean this far one time in fifty


def write_headlines(
    ledger: Ledger, period: Period, timeline: tuple[Period, ...], topic: Flags | None, new_words: tuple[str, ...]
) -> tuple[Headline, Headline | None]:
    """The period's headline and, if it has no start to compare from, that of its latest step.

    With a topic, they speak only of the feedback on it.
    """
    negative = _negative(ledger)

    def among(period: Period) -> Flags:
        return ledger.within(period) if topic is None else ledger.within(period) & topic

    def climate(period: Period) -> Climate:
        rows = among(period)
        return Climate(period, int(rows.sum()), _mean(negative[rows]), _mean(ledger.feedback.rating[rows]))

    def compare(current: Period) -> Headline:
        if len(timeline) == 2 and _starts_late(ledger, timeline[0]):
            return Headline(climate(current), new_words=new_words)
        now, before = among(current), among(timeline[-2])
        mood, rating = (_movement(values[now], values[before]) for values in (-negative, ledger.feedback.rating))
        return Headline(climate(current), climate(timeline[-2]), new_words, mood, rating)

    if not timeline:
        return Headline(climate(period)), None
    if period.since:
        return compare(period), None
    latest = compare(timeline[-1])
    return Headline(climate(period)), latest if latest.previous else None


def _negative(ledger: Ledger) -> Floats:
    """One for feedback that complains more than it praises, zero for the rest, and NaN where it was skipped."""
    clauses = ledger.clauses
    opinion = (clauses.kind == KINDS.index(Kind.PROBLEM)) | (clauses.kind == KINDS.index(Kind.PRAISE))
    return np.where(ledger.feedback.skipped == NONE, ledger.sum_by_feedback(clauses.polarity * opinion) < 0, np.nan)


def _starts_late(ledger: Ledger, step: Period) -> bool:
    """Whether history covers too little of a step for its volume to mean anything."""
    assert step.since and step.until
    return ledger.is_empty_in(Period(until=step.since + (step.until - step.since) / 2))


def _mean(values: Floats) -> float | None:
    known = np.sort(values[~np.isnan(values)])  # sorted, as a sum of floats depends on their order
    return float(known.mean()) if len(known) >= _FEWEST else None


def _movement(now: Floats, before: Floats) -> Movement:
    now, before = now[~np.isnan(now)], before[~np.isnan(before)]
    if min(len(now), len(before)) < _FEWEST:
        return Movement.STEADY
    change = now.mean() - before.mean()
    error = np.concatenate((now, before)).std() * np.sqrt(1 / len(now) + 1 / len(before))
    if np.isclose(change, 0) or abs(change) <= _CLEAR * error:
        return Movement.STEADY
    return Movement.RISING if change > 0 else Movement.FALLING
