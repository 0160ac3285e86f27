from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from pathlib import Path

import pytest

from storage import catalogues, erasure, intake, updates
from storage.database import Database
from tests.storage.rig import NOW, YESTERDAY, Rig

LONG_AGO = NOW - timedelta(days=100)

ERASURES = {
    "edit": lambda channel: channel.put("a", "Never mind", version=1),
    "delete": lambda channel: channel.delete("a"),
    "file": lambda channel: channel.write(erasure.erase_file, "F1", NOW),
    "author": lambda channel: erasure.erase_author(channel.database, "ann@example.com", NOW),
    "retention": lambda channel: erasure.erase_before(channel.database, "C1", NOW - timedelta(days=30)),
}


def post_secret(channel):
    channel.put("a", "Search leaks hunter2", author="Ann@example.com", time=LONG_AGO, file_id="F1")


def fill(channel):
    post_secret(channel)
    channel.fill(b="Search hangs", c="Search fails")
    assert channel.ideas() == {"Search leaks hunter2": 3}
    assert channel.counted() == {"a", "b", "c"}


@pytest.mark.parametrize("erase", ERASURES.values(), ids=ERASURES)
def test_an_erasure_takes_the_text_and_its_statement_at_once_and_for_good(channel, erase):
    fill(channel)
    erase(channel)
    assert "hunter2" not in channel.dump() and "Ann@" not in channel.dump()
    assert channel.counted() == {"b", "c"}
    post_secret(channel)
    channel.settle()
    assert "hunter2" not in channel.dump()
    assert channel.ideas() == {"Search hangs": 2}
    assert not channel.read(catalogues.is_behind, "C1")


@pytest.mark.parametrize("at_once", [0, 1000], ids=["staged", "direct"])
@pytest.mark.parametrize("erase", ["delete", "retention"])
def test_what_is_erased_during_an_update_is_not_saved_by_it(channel, erase, at_once, monkeypatch):
    monkeypatch.setattr(updates, "PLACEMENTS_AT_ONCE", at_once)
    post_secret(channel)
    for key, text in {"b": "Search hangs", "c": "Search fails", "d": "Login fails", "e": "Login loops"}.items():
        channel.put(key, text)
    channel.put("f", "Login is slow")
    channel.analyse()
    channel.update(meanwhile=lambda: (ERASURES[erase](channel), channel.delete("f")))
    assert "hunter2" not in channel.dump()
    assert channel.counted() == {"b", "c", "d", "e"}
    channel.update()
    assert channel.ideas() == {"Search hangs": 2, "Login fails": 2}


def test_a_deletion_that_arrives_before_its_message_still_holds(channel):
    channel.delete("a")
    channel.put("a", "Search is slow", version=9)
    assert channel.texts() == {}
    assert channel.import_rows(a="Search is slow").refused == 1


def test_a_forgotten_channel_shows_nothing_at_once_and_takes_only_new_messages(channel):
    fill(channel)
    other = Rig(channel.database, "C2")
    other.fill(a="Login fails", b="Login loops")
    channel.write(erasure.erase_channel, "C1", NOW)
    assert (channel.counted(), channel.ideas()) == (set(), {})
    channel.put("late", "Search hangs", time=YESTERDAY)
    channel.put("new", "Search is back", time=NOW + timedelta(seconds=1))
    channel.settle()
    assert channel.counted() == set(channel.texts()) == {"new"}
    assert "hunter2" not in channel.dump()
    assert other.ideas() == {"Login fails": 2}


def test_an_update_cannot_save_into_a_channel_that_was_forgotten_meanwhile(channel):
    post_secret(channel)
    channel.put("b", "Search hangs")
    channel.analyse()
    assert channel.update(meanwhile=lambda: channel.write(erasure.erase_channel, "C1", NOW)) is None
    assert channel.ideas() == {}


def test_a_forgotten_author_stays_out_of_a_later_backfill_but_may_write_again(channel):
    other = Rig(channel.database, "C2")
    erasure.erase_author(channel.database, "U1", NOW, "C1")
    channel.put("old", "Search hangs", author="U1")
    channel.put("relayed", "Search fails", poster="U1")
    channel.put("new", "Search is back", author="U1", time=NOW + timedelta(seconds=1))
    other.put("old", "Search hangs", author="U1")
    assert (set(channel.texts()), set(other.texts())) == ({"new"}, {"old"})


def test_a_deleted_file_takes_its_import_and_cannot_be_imported_by_a_late_retry(channel):
    channel.import_rows("F1", a="Search hangs")
    channel.write(erasure.erase_file, "F1", NOW)
    channel.import_rows("F1", a="Search hangs")
    channel.settle()
    assert channel.texts() == {}


def test_undated_feedback_expires_by_the_day_it_was_stored(channel):
    intake.import_entries(channel.database, "C1", [channel.entry("old", "Search hangs", time=None)], LONG_AGO)
    intake.import_entries(channel.database, "C1", [channel.entry("new", "Search fails", time=None)], NOW)
    erasure.erase_before(channel.database, "C1", YESTERDAY)
    assert set(channel.texts()) == {"new"}


def test_erased_text_is_gone_from_the_bytes_of_sqlites_files(sqlite_url):
    def on_disk():
        return b"".join(path.read_bytes() for path in Path(database.engine.url.database).parent.glob("*.sqlite3*"))

    with Database(sqlite_url) as database:
        channel = Rig(database)
        fill(channel)
        assert b"hunter2" in on_disk()
        channel.delete("a")
        database.scrub()
        assert b"hunter2" not in on_disk()


def test_forgetting_an_author_takes_the_message_that_is_being_stored_at_that_moment(channel):
    with ThreadPoolExecutor(1) as other, channel.database.write() as connection:
        intake.put(connection, "C1", [channel.entry("a", "Search leaks hunter2", author="Ann")], NOW)
        forgetting = other.submit(erasure.erase_author, channel.database, "Ann", NOW)
        wait([forgetting], timeout=0.3)
    assert forgetting.result() == 1
    assert "hunter2" not in channel.dump()
