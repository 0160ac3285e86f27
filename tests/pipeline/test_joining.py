"""What happens between regroupings must not make an old point look new or rising."""

from dataclasses import replace

import pytest

from ideasum.catalogue import updating
from ideasum.catalogue.joining import fair_reaches, place, stands_apart
from ideasum.catalogue.updating import clauses_between_regroupings
from tests.pipeline.samples import DARK_MODE, EXPORT, PASSWORD, UNRELATED, Channel, clauses_of


@pytest.fixture
def channel():
    """Far from its next regrouping."""
    channel = Channel(clauses_of("export", EXPORT), clauses_of("dark", DARK_MODE))
    channel.catalogue = replace(channel.catalogue, regrouped=50_000)
    return channel


def enlarged(channel):
    return [replace(idea, size=100) for idea in channel.catalogue.ideas]


def test_reports_that_arrive_one_by_one_become_an_idea(channel):
    for clause in clauses_of("password", PASSWORD):
        channel.add([clause])
    assert len(channel.members(channel.idea_of("password0"))) == len(PASSWORD)
    assert channel.catalogue.regrouped == 50_000


def test_a_new_idea_takes_in_a_mention_from_before_the_latest_leftovers(channel, monkeypatch):
    monkeypatch.setattr(updating, "LEFTOVERS", len(UNRELATED))
    channel.add(clauses_of("early", PASSWORD[:1]))
    channel.add(clauses_of("other", UNRELATED))
    channel.add(clauses_of("late", PASSWORD[1:]))
    assert "early0" in channel.members(channel.idea_of("late0"))


def test_the_fringe_of_an_idea_is_no_new_point(channel):
    fringe = ("Saving as PDF drags on", "Exports are sluggish", "I wait ages for my PDF")
    assert not stands_apart(clauses_of("fringe", fringe), enlarged(channel))
    assert stands_apart(clauses_of("password", PASSWORD), enlarged(channel))


def test_a_complaint_stands_apart_from_praise_of_the_same_thing():
    praise = Channel(clauses_of("good", ("Search is fast", "The search is very fast", "Search is so quick")))
    complaints = clauses_of("bad", ("Search is slow", "The search takes ages", "Searching is not fast"))
    assert stands_apart(complaints, enlarged(praise))


def test_an_idea_takes_no_more_of_the_grouped_clauses_than_it_was_given(channel):
    clauses, idea = clauses_of("export", EXPORT), replace(channel.idea_of("export0"), size=3, reach=0)
    reach = fair_reaches(clauses, [idea])[idea.id]
    assert (
        sum(placement.idea_id == idea.id for _, placement in place(clauses, [replace(idea, reach=reach + 0.001)])) == 3
    )


@pytest.mark.parametrize("size", [10, 1000, 10_000, 1_000_000])
def test_each_new_clause_pays_for_regrouping_only_a_few(size):
    growth = clauses_between_regroupings(size)
    assert 3 <= (size + growth) / growth < 8
