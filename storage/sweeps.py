"""Walks back through a channel's history, each with the place at which it resumes."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Column, Connection, String, Table, func, literal, select, update

from storage import channels
from storage.database import upsert
from storage.schema import Instant, channel_column, choice, metadata


class Reach(StrEnum):
    RECENT = "recent"
    FULL = "full"  # its first run is the backfill


table = Table(
    "sweeps",
    metadata,
    channel_column(primary_key=True),
    Column("reach", choice(Reach), primary_key=True),
    Column("due_at", Instant),
    Column("started_at", Instant),
    Column("position", String),
    Column("complete_to", Instant),
)


@dataclass(frozen=True, slots=True)
class Sweep:
    channel_id: str
    reach: Reach
    due_at: datetime | None  # the next run; while one is under way, only if another was asked for
    started_at: datetime | None = None  # the run that is under way
    position: str | None = None  # that run has read everything from this ts on
    complete_to: datetime | None = None  # when the last finished run started


_SWEEPS = select(*(table.c[field.name] for field in fields(Sweep)))


def plan(connection: Connection, channel_id: str, now: datetime) -> None:
    """Make a channel's sweeps due. A run that is under way finishes first."""
    insert = upsert(connection, table).values([asdict(Sweep(channel_id, reach, now)) for reach in Reach])
    connection.execute(insert.on_conflict_do_update(index_elements=["channel_id", "reach"], set_={"due_at": now}))


def get(connection: Connection, channel_id: str) -> dict[Reach, Sweep]:
    return {row.reach: Sweep(*row) for row in connection.execute(_SWEEPS.where(table.c.channel_id == channel_id))}


def start(connection: Connection, sweep: Sweep, now: datetime) -> None:
    _change(connection, sweep, started_at=now, due_at=None)


def advance(connection: Connection, sweep: Sweep, position: str) -> None:
    _change(connection, sweep, position=position)


def finish(connection: Connection, sweep: Sweep, due_at: datetime) -> None:
    next_run = func.coalesce(table.c.due_at, literal(due_at, Instant))
    _change(connection, sweep, started_at=None, position=None, complete_to=sweep.started_at, due_at=next_run)


def channels_with_work(connection: Connection, now: datetime) -> set[str]:
    wanted = (table.c.due_at <= now) | table.c.started_at.is_not(None)
    return set(connection.scalars(select(table.c.channel_id).where(wanted)))


def count_backfills(connection: Connection) -> int:
    """How many collected channels have not had their history read yet."""
    unfinished = (table.c.reach == Reach.FULL) & table.c.complete_to.is_(None)
    query = select(func.count()).select_from(table.join(channels.table))
    return connection.scalar(query.where(unfinished, channels.table.c.state == channels.State.COLLECTING)) or 0


def _change(connection: Connection, sweep: Sweep, **values: object) -> None:
    wanted = (table.c.channel_id == sweep.channel_id) & (table.c.reach == sweep.reach)
    connection.execute(update(table).where(wanted).values(values))
