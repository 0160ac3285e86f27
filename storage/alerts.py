"""Where each channel's alerts go, and the alerts that are open."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime

from sqlalchemy import BigInteger, Boolean, Column, Connection, ForeignKey, String, Table, delete, func, select

from storage import feedback, ideas
from storage.database import pieces, upsert
from storage.schema import Instant, channel_column, metadata

watches = Table(
    "watches",
    metadata,
    channel_column(primary_key=True),
    Column("active", Boolean, nullable=False, default=True),
    Column("destination", String, ForeignKey("channels.id", onupdate="CASCADE", ondelete="SET NULL")),
    Column("owner", String),
    Column("checked", BigInteger, nullable=False, default=0),
)

table = Table(
    "alerts",
    metadata,
    Column("idea_id", String, ForeignKey(ideas.table.c.id, ondelete="CASCADE"), primary_key=True),
    Column("since", Instant, nullable=False),
    Column("label", String, nullable=False),
    Column("spiked_at", Instant, nullable=False),
    Column("attempted_at", Instant),
    Column("recipient", String),
    Column("conversation", String),
    Column("ts", String),
    Column("shown", BigInteger),
)


@dataclass(frozen=True, slots=True)
class Watch:
    active: bool = True
    destination: str | None = None  # a channel; without one, alerts go to the owner
    owner: str | None = None  # who chose the destination; until someone does, the inviter stands in
    checked: int = 0  # the catalogue's `placed` when it was last searched for spikes


@dataclass(frozen=True, slots=True)
class Alert:
    idea_id: str
    since: datetime  # it counts the mentions from here on
    label: str  # how the idea stood out, such as "New problem"
    spiked_at: datetime  # when it last did
    attempted_at: datetime | None = None  # set while a post may or may not have reached Slack
    recipient: str | None = None  # a channel or a person
    conversation: str | None = None
    ts: str | None = None
    shown: int | None = None  # a fingerprint of the message


def watch(connection: Connection, channel_id: str) -> Watch:
    query = select(*(watches.c[field.name] for field in fields(Watch))).where(watches.c.channel_id == channel_id)
    return Watch(*connection.execute(query).first() or ())


def change_watch(connection: Connection, channel_id: str, **values: str | int | None) -> None:
    insert = upsert(connection, watches).values(channel_id=channel_id, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["channel_id"], set_=values))


def every(connection: Connection, channel_id: str) -> list[Alert]:
    query = select(table).join(ideas.table).where(ideas.table.c.channel_id == channel_id).order_by(table.c.since)
    return [Alert(*row) for row in connection.execute(query)]


def save(connection: Connection, alert: Alert) -> None:
    """Does nothing if the idea has gone."""
    if ideas.channel_of(connection, alert.idea_id):
        insert = upsert(connection, table).values(asdict(alert))
        connection.execute(insert.on_conflict_do_update(index_elements=["idea_id"], set_=asdict(alert)))


def close(connection: Connection, quiet_since: datetime) -> None:
    """Forget the alerts whose idea has not stood out since then, so that its next spike raises a new one."""
    connection.execute(delete(table).where(table.c.spiked_at < quiet_since))


def count_live(connection: Connection, channel_id: str, feedback_ids: tuple[str, ...], invited_at: datetime) -> int:
    """How many of these were posted in the channel while the bot was in it, rather than backfilled or imported."""
    live = select(func.count()).where(~feedback.table.c.imported, feedback.table.c.time >= invited_at)
    return sum(
        connection.scalar(live.where(feedback.with_keys(channel_id, map(feedback.key_of, piece)))) or 0
        for piece in pieces(feedback_ids)
    )
