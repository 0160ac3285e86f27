"""A pytest plugin: `database` and `database_url` give a test a fresh database, once on each engine."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import psycopg
import pytest

from storage.database import Database, open_database
from storage.schema import declared_schema

NO_POSTGRESQL = "PostgreSQL's programs (initdb, pg_ctl) are not installed, so its tests were skipped."
QUICK_AND_UNSAFE = "-c fsync=off -c synchronous_commit=off -c full_page_writes=off"


def postgresql_programs():
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    # Debian keeps them off the path.
    return max((initdb.parent for initdb in Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None)


@contextmanager
def running_postgresql(settings=""):
    """Start a server of our own on loopback, and yield its URL without a database name."""
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with TemporaryDirectory(prefix="ideasum-postgresql-") as folder:

        def run(program, *arguments):
            command = [postgresql_programs() / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        run("initdb", "--username=ideasum", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--log", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' {settings}")
        try:
            yield f"postgresql://ideasum@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


def create_database(server, template="template0"):
    name = f"ideasum_{uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{server}/{name}"


def pytest_terminal_summary(terminalreporter):
    if postgresql_programs() is None:
        terminalreporter.write_line(NO_POSTGRESQL, yellow=True)


@pytest.fixture(scope="session")
def postgresql_server():
    if postgresql_programs() is None:
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail("CI must test on PostgreSQL, but its programs (initdb, pg_ctl) are not installed.")
        pytest.skip(NO_POSTGRESQL)
    with running_postgresql(QUICK_AND_UNSAFE) as server:
        yield server


@pytest.fixture(scope="session")
def _postgresql_database(postgresql_server):
    with open_database(create_database(postgresql_server)) as database:
        yield database


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "ideasum.sqlite3"
    open_database(f"sqlite:///{path}").close()
    return path


@pytest.fixture
def sqlite_url(_sqlite_template, tmp_path):
    """A migrated, empty SQLite database, for tests in which the engine makes no difference."""
    return f"sqlite:///{shutil.copy(_sqlite_template, tmp_path)}"


@pytest.fixture
def postgresql_url(_postgresql_database):
    # Emptying the tables is ten times as quick as making a database.
    with _postgresql_database.write() as connection:
        for table in reversed(declared_schema().sorted_tables):
            connection.execute(table.delete())
    return _postgresql_database.url.replace("+psycopg", "")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def database(database_url):
    with Database(database_url) as database:
        yield database
