"""What a summary reads of a channel. After the first reading, only what has changed is fetched."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Double, bindparam, select, type_coerce

from ideasum.catalogue.records import Idea
from ideasum.records import Clause, ClauseId, Feedback, Skip
from ideasum.summary.ledger import ClauseRow, FeedbackRow, Ledger
from storage import catalogues, channels, clauses, feedback, ideas, placements
from storage.catalogues import Standing
from storage.database import Database, pieces

_channel, _feedback, _clause, _placement = channels.table.c, feedback.table.c, clauses.table.c, placements.table.c

_TEXTS = select(
    *_feedback["number", "key", "state", "revision"],
    type_coerce(_feedback.time, Double),
    *_feedback["rating", "thread_key", "repeat_key", "skipped", "thread"],
).where(_feedback.number.in_(bindparam("numbers")))
_CLAUSES = (
    select(*_placement["feedback", "start", "idea_id", "fit"])
    .add_columns(*_clause["kind", "polarity", "general", "harm", "quotability"])
    .join_from(placements.table, clauses.table)
    .where(_placement.feedback.in_(bindparam("numbers")), _placement.generation == bindparam("generation"))
)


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
        numbers = connection.scalars(select(_feedback.number).where(_analysed(channel_id))).all()
        ledger = Ledger.join(_ledgers(connection, channel_id, standing, numbers))
        return Snapshot(channel.revision, standing.placed, ideas.every(connection, channel_id), ledger)

    changed = _changed(connection, channel_id, standing, earlier)
    outdated = set(changed.values())
    if channel.pruned > earlier.revision:
        keys = connection.scalars(select(_feedback.key).where(_analysed(channel_id)))
        outdated |= set(earlier.ledger.feedback.id) - {feedback.feedback_id(channel_id, key) for key in keys}
    ledger = earlier.ledger
    if outdated:
        fresh = _ledgers(connection, channel_id, standing, changed)
        ledger = Ledger.join([ledger.updated(outdated, (), ()), *fresh])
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


def _ledgers(connection: Connection, channel_id: str, standing: Standing, numbers: Iterable[int]) -> list[Ledger]:
    """Some feedback, as far as it has been through an update. Rows take far more memory than columns, hence pieces."""
    ledgers = []
    for some in pieces(sorted(numbers)):
        ids: dict[int, str] = {}
        texts = []
        for row in connection.execute(_TEXTS, {"numbers": some}):
            number, key, state, revision, time, rating, thread_key, repeat_key, skipped, thread = row
            if state == feedback.State.ANALYSED and revision <= standing.placed:
                ids[number] = feedback.feedback_id(channel_id, key)
                first = feedback.feedback_id(channel_id, thread) if skipped is Skip.AGREEMENT else None
                texts.append(FeedbackRow(ids[number], time, rating, thread_key, repeat_key, skipped, first))
        rows = connection.execute(_CLAUSES, {"numbers": list(ids), "generation": standing.generation}).all()
        ledgers.append(Ledger.from_rows(texts, [ClauseRow(ids[number], *facts) for number, *facts in rows]))
    return ledgers
