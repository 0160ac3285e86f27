import stat
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, text
from sqlalchemy.exc import IntegrityError

from ideasum.errors import SetupError
from storage import channels, feedback
from storage.channels import Channel
from storage.database import open_database
from storage.schema import declared_schema
from tests.storage.databases import create_database


def test_the_migrated_schema_is_the_declared_one(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), declared_schema()) == []


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_replicas_that_start_together_both_open_an_empty_database(engine, request, tmp_path):
    url = f"sqlite:///{tmp_path}/new/ideasum.sqlite3"
    if engine == "postgresql":
        url = create_database(request.getfixturevalue("postgresql_server")).replace("postgresql:", "postgres:")
    script = f"import alembic.command, storage.database as d; print(flush=True); input(); d.open_database({url!r})"
    command = [sys.executable, "-c", script]
    replicas = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) for _ in range(2)]
    for replica in replicas:
        replica.stdout.readline()
    for replica in replicas:
        replica.stdin.write(b"\n")
    for replica in replicas:
        replica.communicate()
    assert [replica.returncode for replica in replicas] == [0, 0]


def test_a_new_sqlite_file_is_private_and_in_wal_mode(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/db") as database, database.read() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
    assert stat.S_IMODE((tmp_path / "db").stat().st_mode) == 0o600


def test_a_failed_write_leaves_nothing(database):
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        channels.add(connection, Channel("C1", "feedback"))
        raise ZeroDivisionError
    with database.read() as connection:
        assert channels.every(connection) == []


def test_a_reader_keeps_one_view_while_others_write(database):
    with database.read() as reader:
        assert channels.every(reader) == []
        with database.write() as writer:
            channels.add(writer, Channel("C1", "feedback"))
        assert channels.every(reader) == []


def test_a_database_error_does_not_quote_feedback(database):
    with pytest.raises(IntegrityError) as error, database.write() as connection:
        row = {"channel_id": "unknown", "key": "1", "state": "pending", "version": 0, "text": "private words"}
        connection.execute(insert(feedback.table).values(stored_at=text("0"), **row))
    assert "private words" not in str(error.value)


@pytest.mark.parametrize("url", ["nonsense", "mysql://host/name", "sqlite://", "postgres://host:port/name"])
def test_an_unusable_url_says_what_one_looks_like(url):
    with pytest.raises(SetupError, match="must look like"):
        open_database(url)


def test_a_missing_database_is_named_without_its_password(postgresql_server):
    with pytest.raises(SetupError, match="does not exist") as error:
        open_database(postgresql_server.replace("ideasum@", "ideasum:hunter2@") + "/missing?password=hunter2")
    assert "hunter2" not in str(error.value)


def test_a_file_that_is_not_a_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("not a database " * 100)
    with pytest.raises(SetupError, match="not a database"):
        open_database(f"sqlite:///{tmp_path}/notes")
    assert (tmp_path / "notes").read_text() == "not a database " * 100


def test_a_database_from_a_newer_version_is_refused(sqlite_url):
    with open_database(sqlite_url) as database, database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer ideasum"):
        open_database(sqlite_url)
