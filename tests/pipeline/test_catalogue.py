import random
from dataclasses import replace

import pytest

from ideasum.catalogue.records import Edits
from ideasum.catalogue.splitting import split
from ideasum.errors import InputError
from ideasum.records import Kind, MentionKeys
from tests.pipeline.samples import DARK_MODE, EXPORT, PASSWORD, UNRELATED, Channel, clauses_of


@pytest.fixture
def channel():
    return Channel(clauses_of("export", EXPORT), clauses_of("dark", DARK_MODE), clauses_of("other", UNRELATED))


def ids(name, texts):
    return {f"{name}{number}" for number in range(len(texts))}


def edit(channel, idea, edits):
    ideas = tuple(replace(one, edits=edits) if one is idea else one for one in channel.catalogue.ideas)
    channel.catalogue = replace(channel.catalogue, ideas=ideas)


def test_paraphrases_form_ideas_and_one_offs_form_none(channel):
    found = {idea.kind: channel.members(idea) for idea in channel.catalogue.ideas}
    assert found == {Kind.PROBLEM: ids("export", EXPORT), Kind.REQUEST: ids("dark", DARK_MODE)}


@pytest.mark.parametrize("count", [0, 1, 2])
def test_fewer_than_three_mentions_are_no_idea(count):
    assert Channel(clauses_of("export", EXPORT[:count])).catalogue.ideas == ()


def test_identical_texts_are_one_idea():
    assert [idea.size for idea in Channel(clauses_of("same", ("Login is broken",) * 51)).catalogue.ideas] == [51]


def test_one_person_repeating_themselves_is_no_idea():
    clauses = [replace(c, mention_keys=MentionKeys(1, n)) for n, c in enumerate(clauses_of("export", EXPORT))]
    assert Channel(clauses).catalogue.ideas == ()


@pytest.mark.parametrize(("copies", "listed"), [(4, False), (30, True)])
def test_an_unsigned_passage_that_is_posted_a_few_times_is_one_person(copies, listed):
    passage = "The export fails. The export always fails. My export failed again."
    assert bool(Channel(clauses_of("again", (passage,) * copies)).catalogue.ideas) is listed


def test_a_long_sentence_that_a_form_repeats_is_an_idea():
    ticket = "The export to my accountant's old spreadsheet program fails on every invoice from the last two tax years"
    assert [idea.size for idea in Channel(clauses_of("form", (ticket,) * 4)).catalogue.ideas] == [4]


def test_a_claim_and_its_negation_are_two_ideas():
    channel = Channel(clauses_of("yes", ("search is fast",) * 10), clauses_of("no", ("search is not fast",) * 10))
    assert sorted((idea.kind, idea.size) for idea in channel.catalogue.ideas) == [(Kind.PRAISE, 10), (Kind.PROBLEM, 10)]


def test_one_text_counts_toward_two_ideas():
    editor = ("I love the editor", "The editor is great", "Really love your editor")
    billing = ("Billing is confusing", "The billing is so confusing", "I find billing confusing")
    both = ("Love the editor but billing is confusing",)
    channel = Channel(clauses_of("editor", editor), clauses_of("billing", billing), clauses_of("both", both))
    members = sorted(map(channel.members, channel.catalogue.ideas), key=max)
    assert members == [ids("billing", billing) | {"both0"}, ids("editor", editor) | {"both0"}]


def test_answers_to_different_questions_never_share_an_idea():
    answers = [[replace(c, question=name) for c in clauses_of(name, EXPORT)] for name in ("first", "second")]
    channel = Channel(*answers)
    assert {idea.question: channel.members(idea) for idea in channel.catalogue.ideas} == {
        "first": ids("first", EXPORT),
        "second": ids("second", EXPORT),
    }


@pytest.mark.parametrize("seed", range(3))
def test_any_order_gives_the_same_catalogue(channel, seed):
    clauses = [placed.clause for placed in channel.archive.everything()]
    random.Random(seed).shuffle(clauses)
    shuffled = Channel(clauses)
    assert [(i.id, i.statement, shuffled.members(i)) for i in shuffled.catalogue.ideas] == [
        (i.id, i.statement, channel.members(i)) for i in channel.catalogue.ideas
    ]


def test_a_new_clause_joins_its_idea_without_a_regrouping(channel):
    before, untouched = channel.idea_of("export0"), channel.idea_of("dark0")
    channel.archive.everything = None
    result = channel.add(clauses_of("late", ("Exporting a PDF is so slow",)))
    assert [placement.idea_id for placement in result.placements.values()] == [before.id]
    assert {(idea.statement, idea.size) for idea in result.catalogue.ideas if idea is not untouched} == {
        (before.statement, before.size + 1)
    }


def test_reports_that_arrive_one_by_one_become_a_new_idea(channel):
    for clause in clauses_of("password", PASSWORD):
        channel.add([clause])
    assert channel.members(channel.idea_of("password0")) == ids("password", PASSWORD)


def test_a_regrouping_keeps_ids_statements_and_edits(channel):
    edit(channel, channel.idea_of("dark0"), Edits(name="Dark mode"))
    before = {(idea.id, idea.statement, idea.edits) for idea in channel.catalogue.ideas}
    channel.add(clauses_of("password", PASSWORD), clauses_of("again", DARK_MODE))
    assert channel.catalogue.added == 0
    assert before < {(idea.id, idea.statement, idea.edits) for idea in channel.catalogue.ideas}
    assert channel.members(channel.idea_of("dark0")) == ids("dark", DARK_MODE) | ids("again", DARK_MODE)


def test_an_idea_is_restated_once_its_source_is_erased(channel):
    before = channel.idea_of("export0")
    erased = min(before.sources)
    channel.add(shrunk=channel.archive.erase({erased}))
    [after] = [idea for idea in channel.catalogue.ideas if idea.id == before.id]
    assert after.statement
    assert after.size == before.size - 1
    assert after.sources <= channel.members(after) == ids("export", EXPORT) - {erased}


def test_an_idea_goes_when_too_few_mentions_are_left(channel):
    channel.add(shrunk=channel.archive.erase(ids("export", EXPORT[:4])))
    assert [idea.kind for idea in channel.catalogue.ideas] == [Kind.REQUEST]
    assert {p.idea_id for _, p in channel.archive.everything()} == {None, channel.catalogue.ideas[0].id}


def test_a_split_parts_the_two_points_and_outlasts_a_regrouping():
    pdf, csv = ("The PDF export is slow",) * 4, ("The PDF export is very slow on Mondays",) * 3
    channel = Channel(clauses_of("any", pdf), clauses_of("monday", csv))
    [whole] = channel.catalogue.ideas
    channel.apply(split(channel.catalogue, whole.id, channel.archive))
    channel.add(clauses_of("dark", DARK_MODE))
    assert channel.idea_of("any0").id == whole.id
    assert channel.members(channel.idea_of("monday0")) == ids("monday", csv)


def test_identical_texts_cannot_be_split():
    channel = Channel(clauses_of("same", ("Login is broken",) * 6))
    with pytest.raises(InputError, match="too alike"):
        split(channel.catalogue, channel.catalogue.ideas[0].id, channel.archive)


@pytest.mark.parametrize("seed", range(5))
def test_every_clause_is_placed_in_a_living_idea_or_in_none_whatever_happens(seed):
    chance = random.Random(seed)
    samples = {"export": EXPORT, "dark": DARK_MODE, "password": PASSWORD, "other": UNRELATED}
    waiting = [clause for name, texts in samples.items() for clause in clauses_of(name, texts)]
    chance.shuffle(waiting)
    channel = Channel()
    while waiting:
        erased = {clause.feedback_id for clause, _ in channel.archive.everything() if chance.random() < 0.08}
        size = chance.randint(1, 6)
        channel.add(waiting[:size], shrunk=channel.archive.erase(erased))
        assert all(clause.id in channel.archive.placed for clause in waiting[:size])
        del waiting[:size]
        ideas = channel.catalogue.ideas
        assert {p.idea_id for _, p in channel.archive.everything()} - {None} == {idea.id for idea in ideas}
        assert all(idea.size == len(channel.archive.members(idea.id)) for idea in ideas)
        assert all(idea.sources <= channel.members(idea) for idea in ideas)
