"""The kind that an idea gets from its clauses and its statement together."""

from dataclasses import replace

import pytest

from ideasum.catalogue.forming import form_idea, form_ideas
from ideasum.condensing.background import Background
from ideasum.records import Kind
from tests.condensing.groups import clauses_of

ACME = Background(capitals={"acme": "Acme", "trello": "Trello", "ui": "UI"}, names=frozenset({"acme"}))


def judged(texts, judgements):
    pairs = zip(clauses_of(texts), judgements, strict=True)
    return [replace(clause, kind=kind, polarity=polarity) for clause, (kind, polarity) in pairs]


def test_praise_does_not_win_because_the_complaints_are_of_several_kinds():
    praise, problem, request = (Kind.PRAISE, 0.5), (Kind.PROBLEM, -0.6), (Kind.REQUEST, -0.4)
    idea = form_idea(judged(["Night shifts"] * 7, [praise] * 3 + [problem] * 2 + [request] * 2)).idea
    assert idea.kind is Kind.PROBLEM
    assert not idea.statement.startswith("People like")


def test_a_lukewarm_group_whose_statement_praises_nothing_is_not_what_people_like():
    idea = form_idea(judged(["The desks are in rows"] * 4, [(Kind.PRAISE, 0.2)] * 4)).idea
    assert (idea.statement, idea.kind) == ("The desks are in rows", Kind.NEUTRAL)


@pytest.mark.parametrize(("name", "kind"), [("Trello", Kind.PROBLEM), ("Acme", Kind.PRAISE), ("The UI", Kind.PRAISE)])
@pytest.mark.parametrize("ahead", ["better", "superior", "faster"])
def test_praise_of_a_rival_is_a_complaint(name, kind, ahead):
    texts = [f"{name} is {ahead}", f"{name} is far {ahead}", f"{name} is much {ahead}"]
    [formed] = form_ideas([judged(texts, [(Kind.PRAISE, 0.8)] * 3)], ACME)
    assert formed.idea.kind is kind
    assert (formed.idea.polarity > 0) == (kind is Kind.PRAISE)


def test_a_comparison_that_the_rival_loses_stays_praise():
    texts = ["Trello is slower", "Trello is far slower", "Trello is much slower"]
    [formed] = form_ideas([judged(texts, [(Kind.PRAISE, 0.8)] * 3)], ACME)
    assert formed.idea.kind is Kind.PRAISE


def test_a_rival_may_be_a_word_that_only_this_group_writes_as_a_name():
    texts = ["Honestly Notion is better", "I think Notion is better", "Notion is better"]
    [formed] = form_ideas([judged(texts, [(Kind.PRAISE, 0.8)] * 3)], ACME)
    assert formed.idea.kind is Kind.PROBLEM
