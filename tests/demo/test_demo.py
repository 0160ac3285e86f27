import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.demo import summarize_sample
from ideasum.records import Harm
from ideasum.summary.records import Movement
from storage.feedback import key_of
from tests.storage.workers import InlineWorkers

PLANTED = {row["idea"]: row for row in csv.DictReader(Path(__file__).with_name("planted.csv").read_text().splitlines())}


@pytest.fixture(scope="module")
def outcome():
    return summarize_sample(InlineWorkers())


@pytest.fixture(scope="module")
def listed(outcome):
    return [idea for idea in outcome[0].ideas if not idea.general]


def is_planted(idea, name):
    """Whether at least four in five of the messages on either side are on the other."""
    found, planted = set(map(key_of, idea.feedback_ids)), set(PLANTED[name]["messages"].split())
    return len(found & planted) >= 0.8 * max(len(found), len(planted))


@pytest.mark.parametrize("name", PLANTED)
def test_each_planted_idea_is_found_with_the_right_kind(listed, name):
    assert [idea.kind for idea in listed if is_planted(idea, name)] == [PLANTED[name]["kind"]]


def test_nothing_is_listed_that_was_not_planted(listed):
    assert [idea.statement for idea in listed if not any(is_planted(idea, name) for name in PLANTED)] == []


def test_only_the_problem_of_the_last_week_is_new_and_it_comes_first(listed):
    assert is_planted(listed[0], "Apple Pay fails")
    assert [idea for idea in listed if idea.trend.movement in (Movement.NEW, Movement.RISING)] == listed[:1]


def test_the_one_report_of_exposed_data_is_shown(outcome):
    assert [quote.harm for quote in outcome[0].serious] == [Harm.EXPOSED_DATA]


def test_the_command_prints_the_digest_as_made_up_and_writes_the_report(outcome, listed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.demo.summarize_sample", lambda *_: outcome)
    result = CliRunner().invoke(app, ["demo"], catch_exceptions=False)
    for page in (result.stdout, (tmp_path / "ideasum-demo.html").read_text()):
        assert "made-up" in page
        assert "Apple Pay" in page
    assert all(idea.statement in result.stdout for idea in listed)
