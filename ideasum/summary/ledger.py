"""The facts that a summary counts, as columns. It holds no feedback text, so it is small and quick to load."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import repeat
from operator import itemgetter
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ideasum.catalogue.records import Idea
from ideasum.records import Clause, ClauseId, Feedback, Harm, Kind, Skip
from ideasum.summary.records import Period

type Ints = NDArray[np.int64]
type Floats = NDArray[np.float64]
type Flags = NDArray[np.bool_]

# A column holds an enum as its position in one of these, and None as NONE.
KINDS, SKIPS, HARMS = tuple(Kind), tuple(Skip), tuple(Harm)
NONE = -1


class FeedbackRow(NamedTuple):
    id: str
    timestamp: float | None
    rating: float | None
    thread_key: int
    repeat_key: int
    skipped: Skip | None
    agrees_with: str | None = None  # for `Skip.AGREEMENT`, the id of its thread's first message


class ClauseRow(NamedTuple):
    feedback_id: str
    start: int
    idea_id: str | None
    fit: float
    kind: Kind
    polarity: float
    general: bool
    harm: Harm | None
    quotability: float


class Texts(Protocol):
    """Fetches the few texts that a summary shows. What was erased meanwhile is left out."""

    def clauses(self, ids: Sequence[ClauseId]) -> Mapping[ClauseId, Clause]: ...

    def feedback(self, ids: Sequence[str]) -> Mapping[str, Feedback]: ...


@dataclass(frozen=True, slots=True, eq=False)
class FeedbackColumns:
    id: NDArray[np.object_]
    time: Floats  # NaN when undated
    rating: Floats  # NaN when unrated
    thread_key: Ints
    repeat_key: Ints
    linked: Flags  # whether other feedback has one of its keys
    skipped: Ints
    agrees_with: NDArray[np.object_]


@dataclass(frozen=True, slots=True, eq=False)
class ClauseColumns:
    feedback: Ints  # row of the feedback columns
    start: Ints
    idea: Ints  # position in the ledger's idea ids
    fit: Floats
    kind: Ints
    polarity: Floats
    general: Flags
    harm: Ints
    quotability: Floats


@dataclass(frozen=True, slots=True, eq=False)
class Ledger:
    """Analysed feedback and where its clauses were placed."""

    feedback: FeedbackColumns
    clauses: ClauseColumns
    idea_ids: tuple[str, ...]

    @classmethod
    def from_rows(cls, feedback: Sequence[FeedbackRow], clauses: Sequence[ClauseRow]) -> Ledger:
        """Any tuples in the rows' order will do. A clause whose feedback is not among the rows is left out."""
        ids, times, ratings, threads, repeats, skips, firsts = _transpose(feedback, len(FeedbackRow._fields))
        owners, starts, ideas, fits, kinds, polarities, generals, harms, quotabilities = _transpose(
            clauses, len(ClauseRow._fields)
        )
        thread_key, repeat_key = np.fromiter(threads, np.int64), np.fromiter(repeats, np.int64)
        ids, ideas = list(ids), list(ideas)
        idea_ids = tuple(sorted(set(ideas) - {None}))
        owner = _positions(owners, ids)
        known = owner != NONE
        return cls(
            FeedbackColumns(
                np.array(ids, object),
                np.array(list(times), float),
                np.array(list(ratings), float),
                thread_key,
                repeat_key,
                _linked(thread_key, repeat_key),
                _positions(skips, SKIPS),
                np.array(list(firsts), object),
            ),
            ClauseColumns(
                owner[known],
                np.fromiter(starts, np.int64)[known],
                _positions(ideas, idea_ids)[known],
                np.fromiter(fits, float)[known],
                _positions(kinds, KINDS)[known],
                np.fromiter(polarities, float)[known],
                np.fromiter(generals, bool)[known],
                _positions(harms, HARMS)[known],
                np.fromiter(quotabilities, float)[known],
            ),
            idea_ids,
        )

    @classmethod
    def join(cls, ledgers: Sequence[Ledger]) -> Ledger:
        """One ledger with the rows of all, in order."""
        if len(ledgers) <= 1:
            return ledgers[0] if ledgers else cls.from_rows((), ())
        idea_ids = tuple(sorted({id_ for ledger in ledgers for id_ in ledger.idea_ids}))
        clauses, rows = [], 0
        for ledger in ledgers:
            own = ledger.clauses
            ideas = np.append(_positions(ledger.idea_ids, idea_ids), NONE)[own.idea]
            clauses.append(replace(own, feedback=own.feedback + rows, idea=ideas))
            rows += len(ledger.feedback.id)
        feedback = FeedbackColumns(*_stack([ledger.feedback for ledger in ledgers]))
        linked = _linked(feedback.thread_key, feedback.repeat_key)
        return cls(replace(feedback, linked=linked), ClauseColumns(*_stack(clauses)), idea_ids)

    def without(self, removed: Collection[str]) -> Ledger:
        """This ledger less some feedback and its clauses."""
        kept = ~self.with_ids(removed)
        own = ClauseColumns(*_select(self.clauses, kept[self.clauses.feedback]))
        own = replace(own, feedback=kept.cumsum()[own.feedback] - 1)
        rest = FeedbackColumns(*_select(self.feedback, kept))
        return Ledger(replace(rest, linked=_linked(rest.thread_key, rest.repeat_key)), own, self.idea_ids)

    def within(self, period: Period) -> Flags:
        """Which feedback lies in the period. Undated feedback lies only in one that is open at both ends."""
        inside = np.ones(len(self.feedback.id), bool)
        if period.since:
            inside &= self.feedback.time >= period.since.timestamp()
        if period.until:
            inside &= self.feedback.time < period.until.timestamp()
        return inside

    def with_ids(self, ids: Collection[str]) -> Flags:
        return np.fromiter(map(set(ids).__contains__, self.feedback.id), bool)

    def is_empty_in(self, period: Period) -> bool:
        return not self.within(period).any()

    def clause_ids(self, rows: Ints) -> list[ClauseId]:
        owners = self.feedback.id[self.clauses.feedback[rows]]
        return list(map(ClauseId, owners, self.clauses.start[rows].tolist(), strict=True))

    def sum_by_feedback(self, values: NDArray[Any]) -> NDArray[Any]:
        """For each piece of feedback, the sum of a value over its clauses."""
        return np.bincount(self.clauses.feedback, values, len(self.feedback.id))


class Source(NamedTuple):
    """One channel or file. Feedback ids and idea ids are unique across sources."""

    ideas: Sequence[Idea]
    ledger: Ledger
    texts: Texts


def _transpose(rows: Sequence[tuple[Any, ...]], width: int) -> list[Iterable[Any]]:
    return [map(itemgetter(column), rows) for column in range(width)]


def _positions(values: Iterable[Any], among: Sequence[Any]) -> Ints:
    position = dict(zip(among, range(len(among)), strict=True))
    return np.fromiter(map(position.get, values, repeat(NONE)), np.int64)


def _linked(thread_keys: Ints, repeat_keys: Ints) -> Flags:
    return _repeated(thread_keys) | _repeated(repeat_keys)


def _repeated(keys: Ints) -> Flags:
    _, which, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return counts[which] > 1


def _stack(parts: Sequence[Any]) -> list[NDArray[Any]]:
    return [np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(parts[0])]


def _select(columns: Any, rows: Flags) -> list[NDArray[Any]]:
    return [getattr(columns, field.name)[rows] for field in fields(columns)]
