"""`ideasum terms` and `/ideas terms`."""

import json
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.listeners import terms as listener
from ideasum import workers
from ideasum.errors import InputError
from tests.answering.shop import say
from tests.slack.workspace import ALICE, BOB
from tests.storage.workers import InlineWorkers
from tests.terms.samples import TEXTS


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "Workers", InlineWorkers)

    def run(*options, texts=TEXTS):
        (tmp_path / "a.txt").write_text("\n".join(texts))
        return CliRunner().invoke(app, ["terms", str(tmp_path / "a.txt"), *options], catch_exceptions=False)

    return run


@pytest.fixture
def channel(slack, run_jobs):
    channel = slack.add_channel("feedback", (ALICE,), private=True)
    say(slack, channel, TEXTS[:16], timedelta(days=9))
    say(slack, channel, TEXTS[16:], timedelta(days=2))
    slack.invite(channel)
    run_jobs()
    return channel


def test_json_lists_each_term_with_its_count_and_variants(run):
    terms = {term["term"]: term for term in json.loads(run("--format", "json").stdout)["terms"]}
    assert terms["smell"]["count"] == 5 and terms["smell"]["variants"] == ["smell", "aroma"]


def test_text_lists_related_terms_and_says_how_many_are_left_out(run):
    result = run("--like", "shipping", "--unlike", "price")
    assert result.stdout.splitlines()[1].split() == ["2", "delivery"]
    shortened = run("--top", "3")
    assert len(shortened.stdout.splitlines()) == 4 and "3 of" in shortened.stderr


def test_a_file_without_recurring_terms_says_so(run):
    result = run(texts=["The kettle leaks", "Parking was scarce"])
    assert result.stdout == "" and "No term is used more than once" in result.stderr


def test_a_counter_example_needs_an_example(run):
    with pytest.raises(InputError, match="--like price"):
        run("--unlike", "price")


def test_slack_lists_terms_privately_and_only_to_members(slack, channel):
    for typed in ("terms #feedback", "terms feedback", f"terms <#{channel}>"):
        [answer] = slack.command(typed)
        assert answer.visible_to == ALICE and "also aroma" in answer.words and "latest" not in answer.words
    [refusal] = slack.command(f"terms <#{channel}>", user=BOB)
    assert "aroma" not in refusal.words


def test_slack_lists_related_terms_and_explains_other_words(slack, channel):
    [answer] = slack.command("terms like price unlike shipping", channel)
    assert "fee" in answer.words and "delivery" not in answer.words
    [hint] = slack.command("terms #feedback something else", channel)
    assert "like price" in hint.words


def test_slack_reads_the_latest_of_a_large_channel_and_says_so(slack, channel, monkeypatch):
    monkeypatch.setattr(listener, "CLAUSES_READ", 25)
    [answer] = slack.command("terms", channel)
    assert "the latest 25 messages" in answer.words and "price" in answer.words and "aroma" not in answer.words
