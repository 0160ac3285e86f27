from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from scipy.stats import fisher_exact

from ideasum.records import Kind
from ideasum.summary import Period, Scope, find_spikes, phrases
from ideasum.summary.records import Movement, Section
from ideasum.summary.significance import stands_out
from ideasum.summary.timeline import step_back
from tests.summary.channels import LAST_WEEK, NOW, Channel, movements


def steady_channel(weeks=8):
    return Channel().weekly("slow", [10] * weeks).weekly(None, [30] * weeks)


@pytest.mark.parametrize(
    ("counts", "movement", "label"),
    [
        ([0, 0, 0, 0, 0, 0, 0, 5], Movement.NEW, "new this week"),
        ([3, 4, 2, 3, 4, 3, 4, 18], Movement.RISING, "up from 4"),
        ([20, 22, 19, 21, 20, 23, 20, 3], Movement.FALLING, "down from 20"),
        ([5, 6, 5, 6, 5, 5, 6, 5], Movement.STEADY, "steady"),
        ([0, 0, 0, 0, 0, 0, 1, 2], Movement.STEADY, "steady"),
        ([2, 3, 1, 3, 2, 4, 2, 5], Movement.STEADY, "steady"),
        ([7, 9, 8, 9, 7, 8, 1, 9], Movement.STEADY, "was 1"),
        ([4, 4, 4, 4, 5, 5, 8, 11], Movement.STEADY, "was 8"),
        ([0, 0, 0, 0, 0, 0, 18, 19], Movement.STEADY, "steady"),
    ],
)
def test_a_week_is_compared_with_those_before_it(counts, movement, label):
    summary = steady_channel().weekly("crash", counts).summary(LAST_WEEK)
    idea = next(idea for idea in summary.ideas if idea.id == "crash")
    assert (idea.trend.movement, idea.trend.history) == (movement, tuple(counts))
    assert phrases.trend_label(idea, summary) == label
    assert (idea.section is Section.ATTENTION) == (movement in (Movement.NEW, Movement.RISING))


def test_a_busy_week_does_not_make_everything_rise():
    channel = Channel().weekly("slow", [10] * 7 + [50]).weekly("ads", [4] * 7 + [22]).weekly(None, [20] * 7 + [100])
    assert set(movements(channel.summary(LAST_WEEK)).values()) == {Movement.STEADY}


def test_an_import_of_other_feedback_makes_nothing_rise_or_fall():
    for week in (0, 1, 5):
        channel = steady_channel().weekly("ads", [6, 7, 6, 5, 7, 6, 5, 8])
        channel.say(count=600, week=week)
        assert set(movements(channel.summary(LAST_WEEK)).values()) == {Movement.STEADY}


def test_undated_feedback_takes_no_part_in_trends():
    channel = steady_channel()
    channel.say("slow", count=200, time=None)
    (idea,) = channel.summary().ideas
    assert (idea.mentions, idea.trend.movement, set(idea.trend.history)) == (280, Movement.STEADY, {10})


def test_one_person_repeating_themselves_is_no_trend():
    channel = steady_channel()
    channel.say("slow", count=40, author="ann", thread="t1")
    assert movements(channel.summary(LAST_WEEK)) == {"slow": Movement.STEADY}


def test_nothing_is_new_when_there_is_no_earlier_feedback():
    summary = Channel().weekly("crash", [30]).summary(LAST_WEEK)
    assert (summary.ideas[0].trend, summary.timeline, summary.headline.previous) == (None, (), None)


def test_an_idea_from_before_the_timeline_is_rising_not_new():
    channel = steady_channel().weekly("crash", [1] + [0] * 30 + [8])
    assert movements(channel.summary(LAST_WEEK))["crash"] is Movement.RISING


def test_without_a_period_the_latest_step_is_tested_whatever_a_stray_date_says():
    channel = steady_channel().weekly("crash", [8])
    channel.say(time=datetime(1970, 1, 1, tzinfo=UTC))
    channel.say(time=datetime(2099, 1, 1, tzinfo=UTC))
    summary = channel.summary()
    assert phrases.idea_facts(summary.ideas[0], summary) == "8 mentions · new in the latest week"
    assert phrases.headline_lines(summary)[1].startswith("Latest week (19–25 June 2026): 48 messages, up from 40")


def test_rising_praise_needs_no_attention():
    summary = steady_channel().idea("love", Kind.PRAISE).weekly("love", [9]).summary(LAST_WEEK)
    assert (summary.ideas[-1].trend.movement, summary.ideas[-1].section) == (Movement.NEW, Section.PRAISE)


@pytest.mark.parametrize(("hits", "total", "part", "whole"), [(6, 6, 200, 900), (9, 30, 40, 400), (3, 50, 3, 60)])
def test_one_thing_alone_gets_fishers_exact_test(hits, total, part, whole):
    table = [[hits, part - hits], [total - hits, whole - part - total + hits]]
    chance = fisher_exact(table, alternative="greater").pvalue
    flagged = [stands_out(np.array([hits]), np.array([total]), part, whole, chance * by)[0] for by in (0.99, 1.01)]
    assert flagged == [False, True]


def test_the_risk_holds_for_hundreds_of_ideas_together():
    random = np.random.default_rng(0)
    totals = 400 // np.arange(1, 301) + 2
    alarms = [stands_out(random.hypergeometric(totals, 4000 - totals, 200), totals, 200, 4000, 0.1) for _ in range(500)]
    assert 0.05 < np.mean([flagged.any() for flagged in alarms]) < 0.13


def test_weeks_start_at_midnight_across_daylight_saving_and_months_follow_the_calendar():
    monday = datetime(2026, 4, 6, tzinfo=ZoneInfo("Europe/London"))
    assert {(edge.weekday(), edge.hour) for edge in step_back(monday, monday + timedelta(7), 8)} == {(0, 0)}
    march, april = (datetime(2026, month, 1, tzinfo=UTC) for month in (3, 4))
    assert [f"{edge:%m-%d}" for edge in step_back(march, april, 4)] == ["12-01", "01-01", "02-01", "03-01", "04-01"]


@pytest.mark.parametrize(
    "period",
    [
        Period(datetime.min.replace(tzinfo=UTC)),
        Period(datetime(1900, 1, 1, tzinfo=UTC), datetime.max.replace(tzinfo=UTC)),
        Period(until=datetime.max.replace(tzinfo=UTC)),
    ],
)
def test_the_longest_periods_hold_everything(period):
    assert steady_channel(2).summary(Scope(period)).coverage.read == 80


def test_a_period_in_the_future_is_empty():
    summary = steady_channel(2).summary(Scope(Period(NOW + timedelta(9))))
    assert phrases.notice(summary) == "There is no feedback in this period."


def test_a_problem_that_spikes_today_is_found_and_old_or_steady_ones_are_not():
    channel = steady_channel().idea("love", Kind.PRAISE)
    channel.say("last month's outage", count=40, week=4)
    assert find_spikes([channel.source()], NOW) == ()
    for key in ("outage", "love"):
        channel.say(key, count=5, time=NOW - timedelta(minutes=10))
    (spike,) = find_spikes([channel.source()], NOW)
    assert (spike.statement, spike.mentions, spike.trend.movement, len(spike.quotes)) == ("outage", 5, Movement.NEW, 3)


def test_the_headline_tells_of_clear_changes_in_mood_rating_and_words():
    channel = Channel().idea("good", Kind.PRAISE).weekly("good", [30, 30, 30, 15], rating=5, text="fine app")
    channel.weekly("bad", [10, 10, 10, 0], rating=2, text="broken app")
    channel.say("bad", count=20, rating=1, text="homework constantly")
    channel.say("bad", count=15, rating=1, text="Teachers bullshit homework")
    assert phrases.headline_lines(channel.summary(LAST_WEEK)) == [
        "50 messages, up from 40 · mood fell: 70% negative, from 25% · rating fell to 2.2, from 4.2",
        "Newly common words: homework, Teachers",
    ]


def test_words_that_a_flagged_idea_already_shows_are_not_repeated():
    channel = steady_channel().weekly("checkout fails", [12], text="checkout vouchers")
    assert channel.summary(LAST_WEEK).headline.new_words == ("vouchers",)


def test_the_headline_does_not_call_chance_a_change():
    channel = (
        Channel().idea("good", Kind.PRAISE).weekly("good", [9, 10, 8], rating=5).weekly("bad", [5, 5, 7], rating=1)
    )
    assert phrases.headline_lines(channel.summary(LAST_WEEK)) == ["15 messages, as before · 47% negative · rated 3.1"]


def test_volume_is_not_compared_with_a_period_that_history_barely_covers():
    channel = Channel().weekly("crash", [30])
    channel.say("crash", count=2, time=LAST_WEEK.period.since - timedelta(hours=5))
    assert channel.summary(LAST_WEEK).headline.previous is None
