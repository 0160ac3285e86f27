"""Message events between their acknowledgement and the transaction that takes them in, which removes them."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Column, Connection, Integer, Table, Text, delete, func, select

from storage.schema import metadata

# With no reference to a channel, adding a row waits for no channel's lock.
table = Table(
    "inbox",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("event", Text, nullable=False),
    sqlite_autoincrement=True,  # or a slow replica could remove a later event under the number of one that it read
)

_ADD = table.insert()


class Letter(NamedTuple):
    number: int
    event: dict[str, Any]


def add(connection: Connection, events: Sequence[dict[str, Any]]) -> None:
    connection.execute(_ADD, [{"event": json.dumps(event)} for event in events])


def oldest(connection: Connection, limit: int) -> list[Letter]:
    rows = connection.execute(select(table).order_by(table.c.number).limit(limit))
    return [Letter(number, json.loads(event)) for number, event in rows]


def remove(connection: Connection, letters: Sequence[Letter]) -> None:
    connection.execute(delete(table).where(table.c.number.in_([letter.number for letter in letters])))


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0
