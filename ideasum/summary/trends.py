"""Which ideas are new, rising or falling, and whether a fixed one is back. Only the mentions' dates count."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np

from ideasum.summary.ledger import NONE, Flags, Ints, Ledger
from ideasum.summary.mentions import count_mentions
from ideasum.summary.records import Fix, Movement, Period, Trend
from ideasum.summary.significance import stands_out
from ideasum.summary.tally import Tally
from ideasum.summary.timeline import step_numbers

RISK = 0.03  # that a period in which nothing changed shows anything as new or rising
CLEAR_CHANGE = 1.5  # times
BEFORE_FIX = timedelta(weeks=4)
_FEWEST = 3  # mentions that make a trend
_BASELINE = 20  # times the tested feedback, where history has that much: a small baseline proves nothing rare
_GRACE = timedelta(days=3)  # for a fix to reach people


@dataclass(frozen=True, slots=True, eq=False)
class Trends:
    history: Ints  # mentions by idea and step
    movements: dict[int, Movement]  # of the ideas that moved

    def of(self, idea: int) -> Trend:
        history = tuple(self.history[idea].tolist())
        return Trend(self.movements.get(idea, Movement.STEADY), history[-1], history[-2], history)


def find_trends(tally: Tally, timeline: tuple[Period, ...], risk: float = RISK) -> Trends:
    """Test each idea's share of the last step against its share of the feedback before it.

    The test alone would flag an idea for weeks after one jump, and every live idea after an import of other
    feedback, so the count itself must also have moved clearly from the step before and from the earlier ones.
    """
    ledger = tally.ledger
    history, volumes = tally.mentions_by(step_numbers(ledger, timeline), len(timeline))
    current, previous, usual = history[:, -1], history[:, -2], history[:, :-1].mean(axis=1)
    volume = int(volumes[-1])
    counts, sizes = tally.mentions_by(np.where(baseline(ledger, timeline), 0, NONE), 1)
    earlier, earlier_volume = counts[:, 0], int(sizes[0])
    # Bare verdicts are never listed, so they need not use up the risk.
    tested = np.array([not idea.general for idea in tally.ideas], bool)
    totals, whole = (current + earlier) * tested, volume + earlier_volume

    higher = stands_out(current, totals, volume, whole, risk)
    higher &= (current >= _FEWEST) & (current >= CLEAR_CHANGE * np.maximum(previous, usual))
    higher &= current * volumes[-2] >= CLEAR_CHANGE * previous * volume
    lower = stands_out(earlier, totals, earlier_volume, whole, risk)
    lower &= (current * CLEAR_CHANGE <= previous) & (current * CLEAR_CHANGE * volumes[-2] <= previous * volume)
    seen = tally.mentions(ledger.within(Period(until=timeline[-1].since))) > 0
    moved = {Movement.NEW: higher & ~seen, Movement.RISING: higher & seen, Movement.FALLING: lower}
    return Trends(history, {int(idea): movement for movement in moved for idea in np.flatnonzero(moved[movement])})


def baseline(ledger: Ledger, timeline: tuple[Period, ...]) -> Flags:
    """The feedback of the earlier steps, and older feedback until there is enough to compare the last step with."""
    time = np.where(ledger.feedback.skipped == NONE, ledger.feedback.time, np.nan)
    before = ledger.within(Period(until=timeline[-1].since)) & ~np.isnan(time)
    wanted = min(_BASELINE * int(ledger.within(timeline[-1]).sum()), int(before.sum()))
    oldest = np.partition(time[before], -wanted)[-wanted] if wanted else np.inf
    return before & (ledger.within(Period(since=timeline[0].since)) | (time >= oldest))


def follow_fix(tally: Tally, idea: int, recent: Flags) -> Fix | None:
    """A fixed idea has come back if, among the recent feedback, it has more than a trickle of late mentions."""
    edits, ledger = tally.ideas[idea].edits, tally.ledger
    if edits.fixed_at is None:
        return None

    def mentions(among: Flags) -> int:
        rows = tally.members(idea, among)
        return int(count_mentions(ledger, rows, np.zeros_like(rows), 1)[0])

    before = mentions(ledger.within(Period(edits.fixed_at - BEFORE_FIX, edits.fixed_at)))
    after = mentions(ledger.within(Period(edits.fixed_at)))
    late = mentions(recent & ledger.within(Period(edits.fixed_at + _GRACE)))
    return Fix(edits.fixed_at, edits.ticket, before, after, came_back=late >= max(_FEWEST, before / 20))
