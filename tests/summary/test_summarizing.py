"""The library's one call, on the real models."""

import random
from datetime import UTC, date, datetime

import pytest

from ideasum import Feedback, IdeasumError, Kind, summarize
from ideasum.analysis import analyse
from ideasum.reports import render
from ideasum.summary import phrases
from ideasum.workers import Workers

CRASHES = [
    "The app crashes when I open a file",
    "App crashed as soon as I opened a file",
    "It keeps crashing whenever I open files",
    "Opening any file crashes the app",
]
DARK_MODE = ["Please add a dark mode", "I would love a dark mode", "Could you add a dark theme?", "We need dark mode"]


@pytest.fixture
def in_process(monkeypatch):
    """Starting a worker takes seconds, so one test does that and the others analyse here."""
    monkeypatch.setattr(Workers, "analyse", lambda self, feedback, progress: analyse(feedback))


def test_texts_become_ranked_ideas_with_their_positions_as_ids():
    summary = summarize([*CRASHES, "Thanks!", *DARK_MODE])
    assert {idea.kind: idea.feedback_ids for idea in summary.ideas} == {
        Kind.PROBLEM: ("1", "2", "3", "4"),
        Kind.REQUEST: ("6", "7", "8", "9"),
    }
    assert sum(summary.coverage.skipped.values()) == 1


@pytest.mark.usefixtures("in_process")
class TestSummarize:
    def test_any_order_gives_the_same_digest(self):
        texts = [*CRASHES, *DARK_MODE, *CRASHES[:2], "The invoice has the wrong address", "Search ignores accents"]
        assert len({render(summarize(random.Random(seed).sample(texts, len(texts)))) for seed in range(3)}) == 1

    @pytest.mark.parametrize(
        ("texts", "notice"),
        [([], "There is no feedback yet."), (["👍", "🔥🔥", "😡"], "There is nothing here to summarise")],
    )
    def test_no_words_give_no_ideas_and_a_reason(self, texts, notice):
        assert notice in render(summarize(texts))

    @pytest.mark.parametrize("count", [1, 2, 5])
    def test_a_few_unrelated_messages_are_shown_as_they_are(self, count):
        texts = [
            "The update broke notification sounds",
            "Please let me export invoices as PDF",
            "The courier left my parcel in the rain",
            "Search ignores accented letters",
            "The trial should last longer than a week",
        ][:count]
        summary = summarize(texts)
        assert sorted(quote.text for quote in summary.one_offs) == sorted(texts)
        assert phrases.notice(summary) == "No specific point has come up often enough to be an idea."

    def test_identical_messages_are_one_idea(self):
        assert [idea.mentions for idea in summarize(CRASHES[:1] * 51).ideas] == [51]

    def test_dates_stand_for_whole_days_and_times_without_a_zone_are_in_utc(self):
        times = [datetime(2026, 3, day, 23, 30, tzinfo=UTC).replace(tzinfo=None) for day in (1, 2, 3, 4)]
        feedback = [Feedback(str(time.day), CRASHES[0], time) for time in times]
        (idea,) = summarize(feedback, since=date(2026, 3, 2), until=date(2026, 3, 3)).ideas
        assert idea.feedback_ids == ("2", "3")

    @pytest.mark.parametrize(
        ("feedback", "options", "cause"),
        [
            ("one string", {}, "list of texts"),
            (["fine", None], {}, "Item 2 is a NoneType"),
            ([Feedback("a", "one"), Feedback("a", "two")], {}, "the id “a”"),
            ([], {"method": "magic"}, "Choose semantic or classic"),
            ([], {"since": date(2026, 2, 1), "until": date(2026, 1, 1)}, "ends before it starts"),
            ([], {"since": "last week"}, "is not a date"),
        ],
    )
    def test_bad_input_is_refused_with_its_cause(self, feedback, options, cause):
        with pytest.raises(IdeasumError, match=cause):
            summarize(feedback, **options)
