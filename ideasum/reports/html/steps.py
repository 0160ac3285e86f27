"""The days, weeks or months that the report's charts count by. Unlike a trend's steps, they span all the feedback."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from ideasum.summary.phrases import period_label
from ideasum.summary.records import Period
from ideasum.summary.timeline import step_back

_MOST_DAYS = 31
_MOST_WEEKS = 53
_MOST_MONTHS = 120
_DAY = timedelta(days=1)


class Steps(NamedTuple):
    unit: str = ""
    edges: Sequence[datetime] = ()

    @property
    def labels(self) -> list[str]:
        return [period_label(Period(*edges)) for edges in pairwise(self.edges)]

    def number_of(self, time: datetime | None) -> int | None:
        if time is None or not self.edges or not self.edges[0] <= time < self.edges[-1]:
            return None
        return bisect_right(self.edges, time) - 1


def plan_steps(times: Sequence[datetime]) -> Steps:
    """No steps unless there are two to compare."""
    if not times:
        return Steps()
    first, last = _without_strays(sorted(times))
    end = last.replace(hour=0, minute=0, second=0, microsecond=0) + _DAY
    if end - first <= _MOST_DAYS * _DAY:
        unit, edges = "day", step_back(end - _DAY, end, _MOST_DAYS)
    elif end - first <= _MOST_WEEKS * 7 * _DAY:
        unit, edges = "week", step_back(end - 7 * _DAY, end, _MOST_WEEKS)
    else:
        month = (end - _DAY).replace(day=1)
        unit, edges = "month", step_back(month, (month + 31 * _DAY).replace(day=1), _MOST_MONTHS)
    edges = edges[max(0, bisect_right(edges, first) - 1) :]
    return Steps(unit, edges) if len(edges) > 2 else Steps()


def _without_strays(ordered: Sequence[datetime]) -> tuple[datetime, datetime]:
    """The first and last time, but for a few that lie so far out that they would squeeze the rest into a corner."""
    few = len(ordered) // 100
    early, late = ordered[few], ordered[-1 - few]
    reach = max(late - early, _MOST_DAYS * _DAY)
    near = [time for time in ordered if early - time <= reach and time - late <= reach]
    return near[0], near[-1]
