"""The lasting ideas of one channel or file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol

from ideasum.records import Clause, ClauseId, Kind, Vectors

# Polarities whose product is below this are opposed.
OPPOSED = -0.1


@dataclass(frozen=True, slots=True)
class Edits:
    """What people changed about an idea. Grouping never writes these, so putting earlier edits back is an undo."""

    name: str | None = None
    muted: bool = False
    merged_into: str | None = None  # summaries count its mentions under that idea
    excluded: frozenset[str] = frozenset()  # ids of the feedback that was taken out
    fixed_at: datetime | None = None
    ticket: str | None = None
    split: bool = False  # one half of a split, which a regrouping must not join again


@dataclass(frozen=True, slots=True, eq=False)
class Idea:
    """Clauses that make the same point."""

    id: str
    statement: str  # empty from the erasure of one of its sources until the next update
    sources: frozenset[str]  # ids of the feedback that the statement was built from
    kind: Kind
    general: bool
    clarity: float
    theme: str | None
    question: str | None
    size: int  # clauses
    centre: Vectors  # unit length, comparable with the encoder's vectors
    polarity: float
    reach: float  # the least fit with which a new clause joins
    edits: Edits = Edits()


def shelf(item: Clause | Idea) -> tuple[str | None, bool, bool]:
    """Ideas on different shelves are never one, and a bare verdict joins only the idea on its own shelf."""
    return item.question, item.general, item.general and item.polarity > 0


@dataclass(frozen=True, slots=True)
class Catalogue:
    ideas: tuple[Idea, ...] = ()
    regrouped: int = 0  # clauses at the last regrouping
    added: int = 0  # clauses since then
    name: str = ""  # keeps the ids of different catalogues apart


class Placement(NamedTuple):
    idea_id: str | None  # None for a clause that is in no idea
    fit: float  # from 0 to 1: how well the clause stands for its idea


class Placed(NamedTuple):
    clause: Clause
    placement: Placement


@dataclass(frozen=True, slots=True)
class Update:
    """The next catalogue, and a placement for each clause that was added or has moved.

    An idea that did not change is the same object as before. No placement names an idea that has gone.
    """

    catalogue: Catalogue
    placements: Mapping[ClauseId, Placement] = field(default_factory=dict)


class Archive(Protocol):
    """The clauses that a catalogue has placed. An update reads only what it needs, which keeps its cost flat."""

    def everything(self) -> Sequence[Placed]: ...

    def ungrouped(self, limit: int) -> Sequence[Clause]:
        """The clauses in no idea that were added last."""

    def members(self, idea_id: str, limit: int | None = None) -> Sequence[Clause]:
        """An idea's clauses, best fit first."""
