"""What a summary reads of a channel. After the first reading, only what has changed is fetched."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, Connection, Double, select, type_coerce

from ideasum.catalogue.records import Idea
from ideasum.records import Clause, ClauseId, Feedback, Skip
from ideasum.summary.ledger import NONE, ClauseColumns, FeedbackRow, Ints, Ledger
from storage import catalogues, channels, clauses, facts, feedback, ideas, placements
from storage.catalogues import Standing
from storage.database import Database, pieces

_channel, _feedback, _placement = channels.table.c, feedback.table.c, placements.table.c

_ROWS_AT_ONCE = 500
_TEXTS = (
    select(*_feedback["number", "facts", "revision", "key"], type_coerce(_feedback.time, Double))
    .add_columns(*_feedback["rating", "thread_key", "repeat_key", "skipped", "thread"])
    .where(_feedback.state == feedback.State.ANALYSED)
    .order_by(_feedback.number)
)
_PLACED = np.dtype([("feedback", np.int64), ("start", np.int64), ("idea", np.int64), ("fit", float)])


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A channel's ideas and ledger at one revision."""

    revision: int
    placed: int
    ideas: Sequence[Idea]
    ledger: Ledger


@dataclass(frozen=True, slots=True)
class StoredTexts:
    database: Database
    channel_id: str

    def clauses(self, ids: Sequence[ClauseId]) -> Mapping[ClauseId, Clause]:
        with self.database.read() as connection:
            return clauses.get(connection, self.channel_id, ids)

    def feedback(self, ids: Sequence[str]) -> Mapping[str, Feedback]:
        with self.database.read() as connection:
            return feedback.get(connection, self.channel_id, ids)


def read(connection: Connection, channel_id: str, earlier: Snapshot | None = None) -> Snapshot | None:
    """The channel as it is now, or None if it is unknown or being erased."""
    query = select(*_channel["revision", "rebuilt", "pruned"]).where(_channel.erasing_through.is_(None))
    channel = connection.execute(query.where(_channel.id == channel_id)).first()
    if channel is None:
        return None
    if earlier and earlier.revision == channel.revision:
        return earlier
    standing = catalogues.get(connection, channel_id)
    if earlier is None or not channel.rebuilt <= earlier.revision < channel.revision:
        ledger = _ledger(connection, channel_id, standing)
        return Snapshot(channel.revision, standing.placed, ideas.every(connection, channel_id), ledger)

    changed = _changed(connection, channel_id, standing, earlier)
    outdated = set(changed.values())
    if channel.pruned > earlier.revision:
        keys = connection.scalars(select(_feedback.key).where(_analysed(channel_id)))
        outdated |= set(earlier.ledger.feedback.id) - {feedback.feedback_id(channel_id, key) for key in keys}
    ledger = earlier.ledger
    if outdated:
        fresh = [_ledger(connection, channel_id, standing, some) for some in pieces(sorted(changed))]
        ledger = Ledger.join([ledger.without(outdated), *fresh])
    found = ideas.every(connection, channel_id, earlier.ideas, earlier.revision)
    return Snapshot(channel.revision, standing.placed, found, ledger)


def _analysed(channel_id: str) -> ColumnElement[bool]:
    return (_feedback.channel_id == channel_id) & (_feedback.state == feedback.State.ANALYSED)


def _changed(connection: Connection, channel_id: str, standing: Standing, earlier: Snapshot) -> dict[int, str]:
    """The ids, by number, of the feedback that was withdrawn, placed or moved since."""
    texts = select(_feedback.number, _feedback.key).where(_feedback.channel_id == channel_id)
    moved = select(_placement.feedback, _feedback.key).where(
        _placement.channel_id == channel_id,
        _placement.generation == standing.generation,
        _placement.revision > earlier.revision,
        _feedback.number == _placement.feedback,
    )
    queries = (
        texts.where(_feedback.revision > earlier.revision),
        texts.where(_feedback.revision > earlier.placed, _feedback.revision <= standing.placed),
        moved,
    )
    rows = (row for query in queries for row in connection.execute(query))
    return {number: feedback.feedback_id(channel_id, key) for number, key in rows}


def _ledger(connection: Connection, channel_id: str, standing: Standing, some: Sequence[int] | None = None) -> Ledger:
    """A channel's feedback, or that with some numbers, as far as it has been through an update."""
    wanted = _feedback.channel_id == channel_id if some is None else _feedback.number.in_(some)
    numbers, packed, rows = [], [], []
    for piece in connection.execute(_TEXTS.where(wanted)).partitions(_ROWS_AT_ONCE):
        for number, its_facts, revision, key, time, rating, thread_key, repeat_key, skipped, thread in piece:
            if revision <= standing.placed:
                own = feedback.feedback_id(channel_id, key)
                first = feedback.feedback_id(channel_id, thread) if skipped is Skip.AGREEMENT else None
                rows.append(FeedbackRow(own, time, rating, thread_key, repeat_key, skipped, first))
                numbers.append(number)
                packed.append(its_facts)
    columns = facts.unpack(packed)
    placed, idea_ids = _placements(connection, channel_id, standing, some)
    _, ours, theirs = np.intersect1d(
        _clause_keys(np.array(numbers, np.int64)[columns["feedback"]], columns["start"]),
        _clause_keys(placed["feedback"], placed["start"]),
        assume_unique=True,
        return_indices=True,
    )
    columns = {name: column[ours] for name, column in columns.items()}
    columns |= {name: placed[name][theirs] for name in ("idea", "fit")}
    return Ledger(Ledger.from_rows(rows, ()).feedback, ClauseColumns(**columns), idea_ids)


def _placements(
    connection: Connection, channel_id: str, standing: Standing, some: Sequence[int] | None
) -> tuple[NDArray[np.void], tuple[str, ...]]:
    """With each idea as its position in the ids."""
    query = select(*_placement["feedback", "start", "idea_id", "fit"]).where(
        _placement.generation == standing.generation
    )
    query = query.where(_placement.channel_id == channel_id if some is None else _placement.feedback.in_(some))
    position: dict[str | None, int] = {None: NONE}
    rows = (
        (number, start, position.setdefault(idea_id, len(position) - 1), fit)
        for piece in connection.execute(query).partitions(_ROWS_AT_ONCE)
        for number, start, idea_id, fit in piece
    )
    return np.fromiter(rows, _PLACED), tuple(filter(None, position))


def _clause_keys(numbers: Ints, starts: Ints) -> Ints:
    return numbers << 28 | starts  # no text is that long
