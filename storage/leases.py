"""Leases, which keep two replicas from doing the same work. One lapses soon after its holder dies."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from threading import Event, Thread
from uuid import uuid4

from sqlalchemy import Column, Connection, String, Table, delete
from sqlalchemy.exc import DBAPIError

from storage.database import Database, upsert
from storage.schema import Instant, metadata

TERM = timedelta(seconds=20)

logger = logging.getLogger(__name__)

table = Table(
    "leases",
    metadata,
    Column("name", String, primary_key=True),
    Column("holder", String, nullable=False),
    Column("expires_at", Instant, nullable=False),
)


@contextmanager
def hold(database: Database, name: str, clock: Callable[[], datetime]) -> Iterator[bool]:
    """Yield whether the lease was free. If it was, it is renewed until the block ends."""
    holder = uuid4().hex
    with database.write() as connection:
        taken = take(connection, name, holder, clock())
    if not taken:
        yield False
        return
    done = Event()

    def renew() -> None:
        while not done.wait(TERM.total_seconds() / 4):
            try:
                with database.write() as connection:
                    take(connection, name, holder, clock())
            except DBAPIError:
                logger.warning("Could not renew the lease %s; trying again shortly", name)

    renewing = Thread(target=renew, name=f"lease {name}", daemon=True)
    renewing.start()
    try:
        yield True
    finally:
        done.set()
        renewing.join()
        with database.write() as connection:
            connection.execute(delete(table).where(table.c.name == name, table.c.holder == holder))


def take(connection: Connection, name: str, holder: str, now: datetime) -> bool:
    """Take or renew a lease for one term, unless another holder has it."""
    values = {"holder": holder, "expires_at": now + TERM}
    free = (table.c.holder == holder) | (table.c.expires_at <= now)
    insert = upsert(connection, table).values(name=name, **values)
    statement = insert.on_conflict_do_update(index_elements=["name"], set_=values, where=free)
    return connection.scalar(statement.returning(table.c.name)) is not None
