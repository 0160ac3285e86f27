"""What a summary reads of a channel. After the first reading, only what has changed is fetched."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Double, select, type_coerce

from ideasum.catalogue.records import Idea
from ideasum.records import Clause, ClauseId, Feedback
from ideasum.summary.ledger import ClauseRow, FeedbackRow, Ledger
from storage import catalogues, channels, clauses, feedback, ideas, placements
from storage.database import Database, pieces

_channel, _feedback, _clause, _placement = channels.table.c, feedback.table.c, clauses.table.c, placements.table.c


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
    query = select(_channel.revision, _channel.rebuilt).where(_channel.erasing_through.is_(None))
    channel = connection.execute(query.where(_channel.id == channel_id)).first()
    if channel is None:
        return None
    if earlier and earlier.revision == channel.revision:
        return earlier
    standing = catalogues.get(connection, channel_id)
    if earlier and channel.rebuilt <= earlier.revision < channel.revision:
        found = ideas.every(connection, channel_id, earlier.ideas, earlier.revision)
        return Snapshot(channel.revision, standing.placed, found, _follow(connection, channel_id, standing, earlier))
    ledger = Ledger.from_rows(*_rows(connection, channel_id, standing, _feedback.channel_id == channel_id))
    return Snapshot(channel.revision, standing.placed, ideas.every(connection, channel_id), ledger)


def _follow(connection: Connection, channel_id: str, standing: catalogues.Standing, earlier: Snapshot) -> Ledger:
    """Replace the rows of the feedback that was withdrawn, placed or moved since."""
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
    changed = {number: key for query in queries for number, key in connection.execute(query)}
    if not changed:
        return earlier.ledger
    found = [_rows(connection, channel_id, standing, _feedback.number.in_(some)) for some in pieces(sorted(changed))]
    return earlier.ledger.updated(
        {feedback.feedback_id(channel_id, key) for key in changed.values()},
        [row for rows, _ in found for row in rows],
        [row for _, rows in found for row in rows],
    )


def _rows(
    connection: Connection, channel_id: str, standing: catalogues.Standing, wanted: ColumnElement[bool]
) -> tuple[list[FeedbackRow], list[ClauseRow]]:
    """The rows of the wanted feedback, as far as it has been through an update."""
    facts = (type_coerce(_feedback.time, Double), *_feedback["rating", "thread_key", "repeat_key", "skipped"])
    ids: dict[int, str] = {}
    feedback_rows = []
    for number, key, state, revision, *values in connection.execute(
        select(*_feedback["number", "key", "state", "revision"], *facts).where(wanted)
    ):
        if state == feedback.State.ANALYSED and revision <= standing.placed:
            ids[number] = feedback.feedback_id(channel_id, key)
            feedback_rows.append(FeedbackRow(ids[number], *values))
    query = (
        select(
            *_placement["feedback", "start", "idea_id", "fit"],
            *_clause["kind", "polarity", "general", "harm", "quotability"],
        )
        .select_from(feedback.table.join(clauses.table).join(placements.table))
        .where(wanted, _placement.generation == standing.generation)
    )
    rows = connection.execute(query)
    return feedback_rows, [ClauseRow(ids[number], *values) for number, *values in rows if number in ids]
