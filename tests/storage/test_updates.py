import random
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from ideasum.catalogue.records import Edits
from storage import catalogues, ideas, leases, placements, updates
from storage.archive import SqlArchive
from tests.storage.rig import NOW, analyse, group


def stored_placements(channel):
    return channel.read(lambda connection: connection.scalar(select(func.count()).select_from(placements.table)))


def test_the_archive_gives_back_the_clauses_that_were_saved(channel):
    channel.fill(a="Search hangs. Lonely words", b="Search fails")
    channel.fill(c="Newer words")
    expected = analyse(channel.entry("a", "Search hangs. Lonely words").feedback).clauses[1]
    with channel.database.read() as connection:
        archive = SqlArchive(connection, "C1", catalogues.get(connection, "C1"))
        assert {clause.text for clause in archive.members("C1-Search")} == {"Search hangs", "Search fails"}
        assert len(archive.members("C1-Search", 1)) == 1
        assert [clause.text for clause in archive.ungrouped(1)] == ["Newer words"]
        found = archive.ungrouped(5)[0]
    assert (found.id, found.end, found.parse, found.mention_keys) == (
        expected.id,
        expected.end,
        expected.parse,
        expected.mention_keys,
    )
    assert (found.vector == expected.vector).all()


def test_an_update_gets_only_the_new_clauses_and_rewrites_only_what_changed(channel):
    def revisions(connection):
        return {row.id: row.revision for row in connection.execute(select(ideas.table))}

    channel.fill(a="Search hangs", b="Search fails", c="Login fails", d="Login loops")
    before, seen = channel.read(revisions), []
    channel.put("e", "Login is slow")
    channel.analyse()
    updates.run_update(channel.database, "C1", lambda work: seen.extend(work.added) or group(work))
    assert [clause.text for clause in seen] == ["Login is slow"]
    assert [idea for idea, revision in channel.read(revisions).items() if revision != before[idea]] == ["C1-Login"]


def test_an_edit_made_during_an_update_survives_it(channel):
    channel.fill(a="Search hangs", b="Search fails")
    channel.put("c", "Search is slow")
    channel.analyse()
    wanted = Edits("Slow search", True, "other", frozenset(["C1/a"]), NOW, "https://example.com/1")
    channel.update(meanwhile=lambda: channel.write(ideas.edit, "C1-Search", lambda _: wanted))
    assert channel.write(ideas.edit, "C1-Search", lambda edits: replace(edits, muted=False)) == wanted
    assert channel.write(ideas.edit, "gone", lambda edits: edits) is None


def test_an_update_does_not_drop_an_idea_that_was_edited_while_it_ran(channel):
    channel.fill(a="Search hangs", b="Search fails")
    channel.delete("b")
    assert channel.update(meanwhile=lambda: channel.write(ideas.edit, "C1-Search", lambda _: Edits("Mine"))) is None
    assert channel.read(ideas.get, "C1-Search").edits.name == "Mine"
    assert channel.read(catalogues.needs_update, "C1")


def test_an_update_whose_lease_lapsed_cannot_overwrite_the_next_one(channel):
    channel.put("a", "Search hangs")
    channel.put("b", "Search fails")
    channel.analyse()
    assert channel.update(meanwhile=lambda: channel.fill(c="Search is slow")) is None
    assert channel.ideas() == {"Search hangs": 3}


@pytest.mark.parametrize("text", ["Search is slow. Print fails", "Search is slow. Login loops"], ids=["joins", "moves"])
def test_a_crash_while_an_update_is_saved_changes_nothing_and_the_next_one_clears_up(channel, text, monkeypatch):
    monkeypatch.setattr(updates, "PLACEMENTS_AT_ONCE", 0)
    channel.fill(a="Search hangs", b="Search fails. Login fails")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(updates, "_save_ideas", lambda *_: 1 / 0)
        channel.fill(c=text)
    assert (channel.counted(), channel.ideas()) == ({"a", "b"}, {"Search hangs": 2})
    assert channel.read(catalogues.is_behind, "C1")
    channel.update()
    assert (channel.counted(), channel.ideas()["Search hangs"]) == ({"a", "b", "c"}, 3)
    assert stored_placements(channel) == 5


@pytest.mark.parametrize("at_once", [0, 3])
def test_any_interleaving_of_changes_ends_with_the_ideas_of_the_surviving_texts(channel, at_once, monkeypatch):
    monkeypatch.setattr(updates, "PLACEMENTS_AT_ONCE", at_once)
    chance, expected, deleted = random.Random(at_once), {}, set()

    def change():
        key = str(chance.randrange(20))
        if chance.random() < 0.1:
            deleted.add(key)
            channel.delete(key)
        else:
            expected[key] = ". ".join(chance.choices(["Search", "Login", "Export", "Print"], k=chance.randrange(3)))
            channel.put(key, expected[key] or "!")

    for _ in range(80):
        chance.choice([change, change, change, channel.analyse, channel.update, lambda: channel.update(change)])()
        channel.counted()
    channel.settle()
    assert channel.counted() == expected.keys() - deleted
    sizes = Counter(word for key in expected.keys() - deleted for word in expected[key].split(". ") if word)
    assert channel.ideas() == {word: size for word, size in sizes.items() if size > 1}
    assert stored_placements(channel) == sizes.total()


def test_a_lease_has_one_holder_until_it_is_released(database):
    with leases.hold(database, "work", lambda: NOW) as first, leases.hold(database, "work", lambda: NOW) as second:
        assert (first, second) == (True, False)
    with leases.hold(database, "work", lambda: NOW) as third:
        assert third


def test_a_dead_holders_lease_lapses(channel):
    assert channel.write(leases.take, "work", "dead", NOW)
    assert not channel.write(leases.take, "work", "alive", NOW + leases.TERM - timedelta(seconds=1))
    assert channel.write(leases.take, "work", "alive", NOW + leases.TERM)
    assert not channel.write(leases.take, "work", "dead", NOW + leases.TERM)
