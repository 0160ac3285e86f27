from dataclasses import replace
from datetime import datetime, timedelta, timezone
from itertools import permutations

import pytest

from ideasum.records import Feedback
from storage import analyses, channels, erasure, feedback, ideas, imports, intake, rekeying, team
from storage.feedback import Entry
from tests.storage.rig import NOW, Rig, analyse


def test_feedback_comes_back_as_it_was_stored(channel):
    time = datetime(1969, 3, 4, 5, 6, 7, 891011, timezone(timedelta(hours=9)))
    record = Feedback(
        "C1/1", "'); DROP TABLE é 😀 %s", time, "U1", "https://example.com", 4.5, {"plan": "pro"}, "1", "Why?"
    )
    channel.write(intake.put, "C1", [Entry(record)], NOW)
    assert channel.read(feedback.get, "C1", ["C1/1", "C1/2"]) == {"C1/1": record}


def test_characters_that_a_database_refuses_are_dropped(channel):
    channel.put("1", "nul\x00 and half\ud83d", author="U\x001")
    assert channel.texts() == {"1": "nul and half"}


def test_the_newest_version_wins_in_any_order_and_retries_count_once(channel):
    for key, order in enumerate(permutations([1, 2, 3])):
        for version in order * 2:
            channel.put(str(key), f"version {version}", version)
    assert list(channel.texts().values()) == ["version 3"] * 6


def test_an_edit_can_empty_a_message_and_a_later_one_restore_it(channel):
    channel.put("1", "", version=2)
    channel.put("1", "first", version=1)
    assert channel.texts() == {}
    channel.put("1", "third", version=3)
    assert channel.texts() == {"1": "third"}


def test_a_new_version_with_the_same_words_is_not_analysed_again(channel):
    channel.fill(a="Search is slow")
    channel.put("a", "Search is slow", version=5, link="https://example.com")
    assert channel.read(analyses.backlog) == 0
    assert channel.counted() == {"a"}


def test_an_analysis_is_dropped_if_its_text_was_edited_or_deleted_meanwhile(channel):
    for key in "abc":
        channel.put(key, f"secret-{key}")
    read = channel.read(analyses.waiting, "C1", 10)
    channel.put("a", "edited", version=1)
    channel.delete("b")
    for _replica in range(2):
        channel.write(analyses.save, "C1", [(piece, analyse(piece)) for piece in read])
    assert [piece.text for piece in channel.read(analyses.waiting, "C1", 10)] == ["edited"]
    assert "secret-a" not in channel.dump() and "secret-b" not in channel.dump()


def test_replies_are_left_out_while_their_poster_is_on_the_team(channel):
    channel.put("relayed", "Search is slow", poster="U1")
    channel.put("early", "Search will be checked", poster="U1", reply=True)
    channel.put("customer", "Search fails here too", poster="U2", reply=True)
    channel.settle()
    channel.write(team.replace, "C1", {"U1"})
    channel.put("late", "Search is being fixed", poster="U1", reply=True)
    channel.settle()
    assert channel.counted() == {"relayed", "customer"}
    channel.write(team.replace, "C1", set())
    channel.settle()
    assert channel.counted() == {"relayed", "customer", "early", "late"}


def test_rows_imported_again_count_once_and_stay_until_both_imports_are_undone(channel):
    first = channel.import_rows(a="Search is slow", b="Search hangs")
    second = channel.import_rows(b="Search hangs", c="Search fails")
    assert (second.added, second.repeated) == (1, 1)
    channel.settle()
    assert channel.counted() == {"a", "b", "c"}
    channel.write(imports.undo, first.import_id)
    channel.settle()
    assert (channel.counted(), channel.ideas()) == ({"b", "c"}, {"Search hangs": 2})
    channel.write(imports.undo, second.import_id)
    assert channel.import_rows(b="Search hangs").added == 1


def test_an_import_is_invisible_until_it_is_whole_and_a_broken_one_leaves_nothing(channel):
    def interrupt(stage, done, total):
        assert 0 < done < total
        assert channel.read(analyses.backlog) == 0
        raise KeyboardInterrupt

    entries = [channel.entry(str(row), "Search is slow") for row in range(201)]
    with pytest.raises(KeyboardInterrupt):
        intake.import_entries(channel.database, "C1", entries, NOW, progress=interrupt)
    channel.settle()
    assert channel.texts() == {}


def test_an_import_whose_process_died_is_cleared_away(channel, monkeypatch):
    monkeypatch.setattr(imports, "publish", lambda *_: None)
    channel.import_rows(a="Search is slow", b="Search hangs")
    monkeypatch.undo()
    assert channel.import_rows(b="Search hangs").added == 1
    erasure.finish(channel.database, NOW + timedelta(days=1))
    assert set(channel.texts()) == {"b"}


def test_a_message_that_is_imported_and_collected_counts_once_and_outlives_the_import(channel):
    receipt = channel.import_rows(a="Search is slow")
    channel.put("a", "Search is slow")
    channel.write(imports.undo, receipt.import_id)
    channel.settle()
    assert channel.counted() == {"a"}


def test_a_channel_keeps_its_ideas_and_edits_under_a_new_id(channel):
    channel.put("a", "Search is slow", link="https://example.com/archives/C1/p1")
    channel.fill(b="Search hangs", c="Login fails", d="Login loops")
    channel.write(ideas.edit, "C1-Search", lambda edits: replace(edits, excluded=frozenset(["C1/b"])))
    moved = Rig(channel.database, "C2")
    moved.fill(b="Search hangs", e="Came early")
    moved.delete("c")
    assert moved.counted() == {"b", "e"}
    for _retry in range(2):
        channel.write(rekeying.rekey, "C1", "C2")
    assert [(one.id, one.name) for one in channel.read(channels.every)] == [("C2", "name-C1")]
    assert moved.counted() == {"a", "b", "d"}
    assert set(moved.texts()) == {"a", "b", "d", "e"}
    idea = moved.read(ideas.get, "C1-Search")
    assert (idea.sources, idea.edits.excluded) == ({"C2/a"}, {"C2/b"})
    assert moved.read(feedback.get, "C2", ["C2/a"])["C2/a"].link == "https://example.com/archives/C2/p1"
