"""The state of each channel's catalogue: how far it has got, and who may write to it."""

from dataclasses import dataclass, fields

from sqlalchemy import BigInteger, Column, Connection, Table, delete, exists, select, update

from storage import analyses, channels, feedback, ideas
from storage.schema import channel_column, metadata

table = Table(
    "catalogues",
    metadata,
    channel_column(primary_key=True),
    Column("regrouped", BigInteger, nullable=False, default=0),
    Column("added", BigInteger, nullable=False, default=0),
    Column("placed", BigInteger, nullable=False, default=0),
    Column("generation", BigInteger, nullable=False, default=0),
    Column("turn", BigInteger, nullable=False, default=0),
)


@dataclass(frozen=True, slots=True)
class Standing:
    regrouped: int = 0
    added: int = 0
    placed: int = 0  # feedback that was analysed up to this revision has been through an update
    generation: int = 0  # of the placements in force
    turn: int = 0  # the revision at which the latest update began; an earlier one may no longer save


def get(connection: Connection, channel_id: str) -> Standing:
    query = select(*(table.c[field.name] for field in fields(Standing))).where(table.c.channel_id == channel_id)
    return Standing(*connection.execute(query).first() or ())


def clear(connection: Connection, channel_id: str) -> None:
    """Drop every idea, disown what has been analysed so far, and stop an update in progress from saving."""
    revision = channels.advance(connection, channel_id)
    connection.execute(delete(ideas.table).where(ideas.table.c.channel_id == channel_id))
    fresh = {"regrouped": 0, "added": 0, "placed": revision, "generation": revision, "turn": revision}
    connection.execute(update(table).where(table.c.channel_id == channel_id).values(fresh))
    channels.mark_rebuilt(connection, channel_id)


def needs_update(connection: Connection, channel_id: str) -> bool:
    """Whether clauses wait for a place, or ideas have lost some."""
    text, idea = feedback.table.c, ideas.table.c
    unplaced = exists().where(text.channel_id == channel_id, text.revision > get(connection, channel_id).placed)
    shrunk = exists().where(idea.channel_id == channel_id, idea.shrunk > 0)
    return bool(connection.scalar(select(unplaced | shrunk)))


def is_behind(connection: Connection, channel_id: str) -> bool:
    """Whether the analysis job has anything to do in the channel."""
    return bool(analyses.waiting(connection, channel_id, 1)) or needs_update(connection, channel_id)
