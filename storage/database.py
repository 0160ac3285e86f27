"""Opening SQLite or PostgreSQL, and transactions that behave alike on both."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from threading import Lock
from typing import Self

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from ideasum.errors import SetupError
from ideasum.records import fingerprint

type _Insert = postgresql.Insert | sqlite.Insert

PIECE = 100  # pieces of feedback in one transaction of a long job, for which its channel's events wait
_PAUSE = 0.025  # seconds; SQLite's waiting writers poll about this often, and would otherwise never get a turn
_BUSY_TIMEOUT = 30  # seconds
_MIGRATING = Lock()  # Alembic keeps its context in module globals


class Database:
    """A pool of connections that threads can share. Queries are functions that take one of its connections."""

    def __init__(self, url: str | None = None) -> None:
        """Connect lazily, to a database that `open_database` has already migrated."""
        address = _address(url)
        self.url = address.render_as_string(hide_password=False)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(address) if self.is_sqlite else _postgresql_engine(address)
        # Threads that queue on a lock start at once; on SQLite's own lock they would sleep and poll.
        self._writer = Lock() if self.is_sqlite else nullcontext()

    def __str__(self) -> str:
        """The address without its password, which may also be among the options."""
        return self.engine.url.set(query={}).render_as_string()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view of the data, which holds up no writer."""
        with self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits on leaving. Keep it short and never nest it: SQLite has one writer."""
        with self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def give_way(self) -> None:
        """Let waiting writers in between two transactions of a long job."""
        if self.is_sqlite:
            time.sleep(_PAUSE)

    def paced[T](self, items: Sequence[T], size: int = PIECE) -> Iterator[Sequence[T]]:
        """The items in pieces, for one short transaction each."""
        for index, piece in enumerate(pieces(items, size)):
            if index:
                self.give_way()
            yield piece

    def scrub(self) -> None:
        """Empty SQLite's log, where erased text would linger. While the log is in use, this does nothing."""
        if self.is_sqlite:
            with closing(sqlite3.connect(str(self.engine.url.database), timeout=0)) as connection:
                connection.execute("PRAGMA secure_delete = ON")
                # The first copies the log without holding up writers, which leaves the second little to do.
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def open_database(url: str | None = None) -> Database:
    """The database at the URL, or SQLite in the user's data folder, with its schema brought up to date."""
    database = Database(url)
    try:
        if database.is_sqlite:
            _create_file(Path(str(database.engine.url.database)))
        _migrate(database)
    except (DBAPIError, sqlite3.Error, OSError) as error:
        database.close()
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise SetupError(f"Could not open the database {database}: {cause}. Check DATABASE_URL.") from error
    return database


def upsert(connection: Connection, table: Table) -> _Insert:
    """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _insert(connection.dialect.name, table)


def replacing(connection: Connection, table: Table) -> _Insert:
    """An INSERT of whole rows, each in place of any that has its primary key."""
    return _replacing(connection.dialect.name, table)


def _insert(dialect: str, table: Table) -> _Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _replacing(dialect: str, table: Table) -> _Insert:
    insert = _insert(dialect, table)
    others = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=others)


def pieces[T](items: Sequence[T], size: int = 2000) -> Iterator[Sequence[T]]:
    """The items in runs that fit an IN list on both databases."""
    return (items[start : start + size] for start in range(0, len(items), size))


def _address(url: str | None) -> URL:
    if not url:
        return URL.create("sqlite", database=str(user_data_path("ideasum") / "ideasum.sqlite3"))
    remedy = "DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///path/to/file."
    try:
        address = make_url(url)
    except ArgumentError, ValueError:
        raise SetupError(remedy) from None
    if address.get_backend_name() in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() == "sqlite" and address.database and address.database != ":memory:":
        return URL.create("sqlite", database=str(Path(address.database).expanduser().absolute()))
    raise SetupError(remedy)


def _postgresql_engine(address: URL) -> Engine:
    # Parameters are hidden so that no feedback text reaches a log inside an error.
    address = address.update_query_dict({"connect_timeout": address.query.get("connect_timeout", "10")})
    # A connection beyond the pool's size is closed after one use, and each new one costs the server a process.
    return create_engine(address, hide_parameters=True, pool_pre_ping=True, pool_size=25, max_overflow=5)


def _sqlite_engine(address: URL) -> Engine:
    # With no isolation level the driver begins no transaction, which leaves that to `read` and `write`.
    options = {"timeout": _BUSY_TIMEOUT, "isolation_level": None}
    engine = create_engine(address, hide_parameters=True, max_overflow=-1, connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")

    return engine


def _create_file(path: Path) -> None:
    """Make a file that only its owner can read, in the mode in which readers and the writer do not wait."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    deadline = time.monotonic() + _BUSY_TIMEOUT
    with closing(sqlite3.connect(path)) as connection:
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL").fetchall()
                return
            except sqlite3.OperationalError as error:
                # When two processes change the mode together, SQLite refuses one of them without waiting.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(_PAUSE)


def _migrate(database: Database) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    with _MIGRATING, as_file(files("migrations")) as folder, database.write() as connection:
        if not database.is_sqlite:  # replicas that start together take turns
            connection.execute(select(func.pg_advisory_xact_lock(fingerprint("migrations"))))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise SetupError(
                f"The database {database} belongs to a newer ideasum or to another program ({error}). "
                "Upgrade ideasum, or name another database in DATABASE_URL."
            ) from error
