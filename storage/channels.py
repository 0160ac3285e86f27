"""Channels, and the revision that orders all changes to each."""

from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum

from sqlalchemy import BigInteger, Boolean, Column, Connection, String, Table, bindparam, func, select, update

from ideasum.errors import InputError
from storage.database import upsert
from storage.schema import Instant, choice, metadata


class State(StrEnum):
    IMPORTED = "imported"  # known from an import alone
    COLLECTING = "collecting"
    STOPPED = "stopped"  # someone asked the bot to stop
    LEFT = "left"  # the bot is no longer in it
    DELETED = "deleted"


JOINED = {State.COLLECTING, State.STOPPED}  # the bot is in the channel

table = Table(
    "channels",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("inviter", String),
    Column("state", choice(State), nullable=False),
    Column("forgotten_before", Instant),
    Column("revision", BigInteger, nullable=False, default=0),
    Column("rebuilt", BigInteger, nullable=False, default=0),  # the last revision that changed too much to follow
    Column("pruned", BigInteger, nullable=False, default=0),  # the last revision that deleted feedback with no marker
    Column("erasing_through", BigInteger),  # the number of the last feedback that an unfinished erasure must take
)


@dataclass(frozen=True, slots=True)
class Channel:
    id: str
    name: str
    private: bool = True
    shared: bool = False  # with another organisation
    inviter: str | None = None
    state: State = State.COLLECTING
    forgotten_before: datetime | None = None  # older messages are refused; only erasure sets it


_CHANNELS = select(*(table.c[field.name] for field in fields(Channel))).order_by(table.c.name, table.c.id)
# Every event runs these before it is acknowledged, and building a statement takes longer than running it.
_THIS = table.c.id == bindparam("channel")
_CHANNEL = _CHANNELS.where(_THIS)
_ADVANCE = update(table).where(_THIS).values(revision=table.c.revision + 1).returning(table.c.revision)
_LOCK = _ADVANCE.returning(*_CHANNELS.selected_columns)


def add(connection: Connection, channel: Channel) -> bool:
    """Record a channel unless it is known, and say whether it was new."""
    values = {field.name: getattr(channel, field.name) for field in fields(Channel)}
    statement = upsert(connection, table).values(values).on_conflict_do_nothing().returning(table.c.id)
    return connection.scalar(statement) is not None


def change(connection: Connection, channel_id: str, **values: str | bool | None) -> None:
    """Set some of `name`, `private`, `shared`, `inviter` and `state`."""
    connection.execute(update(table).where(table.c.id == channel_id).values(values))


def get(connection: Connection, channel_id: str) -> Channel | None:
    row = connection.execute(_CHANNEL, {"channel": channel_id}).first()
    return Channel(*row) if row else None


def named(connection: Connection, name: str) -> Channel | None:
    """The channel of that name. Slack frees a deleted channel's name, so one that is collected comes first."""
    query = _CHANNELS.where(func.lower(table.c.name) == name.removeprefix("#").lower(), table.c.state != State.DELETED)
    found = [Channel(*row) for row in connection.execute(query)]
    return min(found, key=lambda channel: channel.state != State.COLLECTING, default=None)


def require(connection: Connection, name_or_id: str) -> Channel:
    if channel := get(connection, name_or_id) or named(connection, name_or_id):
        return channel
    known = ", ".join(f"#{channel.name}" for channel in every(connection)) or "none; check DATABASE_URL"
    raise InputError(f"The database holds no channel “{name_or_id}”. Its channels: {known}.")


def every(connection: Connection, state: State | None = None) -> list[Channel]:
    """The channels in one state, or all that are not deleted, by name."""
    wanted = table.c.state == state if state else table.c.state != State.DELETED
    return [Channel(*row) for row in connection.execute(_CHANNELS.where(wanted))]


def advance(connection: Connection, channel_id: str) -> int | None:
    """Lock the channel until the transaction ends and return its next revision, or None if it is unknown.

    Every change to a channel's feedback or ideas starts here. Revisions therefore commit in order, and a check
    made after this call still holds at the commit.
    """
    revision: int | None = connection.scalar(_ADVANCE, {"channel": channel_id})
    return revision


def lock(connection: Connection, channel_id: str) -> tuple[int, Channel] | None:
    """`advance` and `get` in one query, since a channel's events take turns at its lock."""
    row = connection.execute(_LOCK, {"channel": channel_id}).first()
    return (row.revision, Channel(*tuple(row)[1:])) if row else None


def mark_pruned(connection: Connection, channel_id: str) -> None:
    """Tell readers who follow the channel's changes to look for feedback that has gone."""
    connection.execute(update(table).where(table.c.id == channel_id).values(pruned=table.c.revision))


def mark_rebuilt(connection: Connection, channel_id: str) -> None:
    """Tell readers who follow the channel's changes that they must start again."""
    connection.execute(update(table).where(table.c.id == channel_id).values(rebuilt=table.c.revision))
