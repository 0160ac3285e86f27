from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.asking.arguments import parse_arguments
from bot.asking.periods import take_period
from bot.asking.questions import parse_question
from ideasum.errors import InputError
from ideasum.records import Kind

NOW = datetime(2026, 4, 15, 10, 30, tzinfo=ZoneInfo("America/New_York"))  # a Wednesday


def spelt(period):
    return "..".join(f"{end:%y-%m-%d %H}".removesuffix(" 00") if end else "" for end in (period.since, period.until))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("all", ".."),
        ("all time", ".."),
        ("today", "26-04-15.."),
        ("Yesterday", "26-04-14..26-04-15"),
        ("this week", "26-04-13.."),
        ("last week", "26-04-06..26-04-13"),
        ("in the last week", "26-04-08 10.."),
        ("past month", "26-03-15 10.."),
        ("last month", "26-03-01..26-04-01"),
        ("last quarter", "26-01-01..26-04-01"),
        ("last year", "25-01-01..26-01-01"),
        ("30d", "26-03-16 10.."),
        ("24h", "26-04-14 10.."),
        ("2w", "26-04-01 10.."),
        ("6mo", "25-10-15 10.."),
        ("last 90 days", "26-01-15 10.."),
        ("over the last couple of weeks", "26-04-01 10.."),
        ("since March 1", "26-03-01.."),
        ("since 1st of March 2025", "25-03-01.."),
        ("since December", "25-12-01.."),
        ("since Monday", "26-04-13.."),
        ("since last Wednesday", "26-04-08.."),
        ("since last week", "26-04-06.."),
        ("since the start of the year", "26-01-01.."),
        ("since 3 days ago", "26-04-12 10.."),
        ("ytd", "26-01-01.."),
        ("before March", "..26-03-01"),
        ("until March 3", "..26-03-04"),
        ("after March 3", "26-03-04.."),
        ("May", "25-05-01..25-06-01"),
        ("2025", "25-01-01..26-01-01"),
        ("2026-02", "26-02-01..26-03-01"),
        ("Q4", "25-10-01..26-01-01"),
        ("the first quarter of 2025", "25-01-01..25-04-01"),
        ("the month of March", "26-03-01..26-04-01"),
        ("overnight", "26-04-14 10.."),
        ("week of April 8", "26-04-06..26-04-13"),
        ("2026-03-01..2026-03-07", "26-03-01..26-03-08"),
        ("from Dec 20 to Jan 5", "25-12-20..26-01-06"),
        ("March to June", "26-03-01.."),
        ("since 3/25", "26-03-25.."),
        ("since 25/3/2025", "25-03-25.."),
    ],
)
def test_periods_are_read_as_people_type_them(typed, meant):
    period, rest = take_period(typed, NOW)
    assert (spelt(period), rest.strip()) == (meant, "")


def test_days_start_at_the_requesters_midnight_on_either_side_of_a_clock_change():
    period, _ = take_period("March", NOW)
    assert (period.since.isoformat(), period.until.isoformat()) == (
        "2026-03-01T00:00:00-05:00",
        "2026-04-01T00:00:00-04:00",
    )


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("since 3/4", "day or the month"),
        ("since February 30", "not a date"),
        ("since 2031", "future"),
        ("0d", "future"),
    ],
)
def test_a_period_that_cannot_be_meant_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        take_period(typed, NOW)


def test_arguments_may_come_in_any_order():
    usual = parse_arguments("<#C1|a> last week about late delivery problems", NOW)
    assert (usual.channels, usual.about, usual.kinds) == (("<#C1|a>",), "late delivery", {Kind.PROBLEM})
    assert parse_arguments("problems about late delivery last week in <#C1|a>", NOW) == usual
    assert parse_arguments("about “late delivery” problems last week <#C1|a>", NOW) == usual


@pytest.mark.parametrize(
    "topic", ["the March update", "Office 2019", "select all", "Black Friday", "3d", "our 3/4 sleeves", "R&D", "#42"]
)
def test_a_topic_that_looks_like_a_period_or_a_channel_stays_a_topic(topic):
    query = parse_arguments(f"about {topic.replace('&', '&amp;')}", NOW)
    assert (query.about, query.period, query.channels) == (topic, None, ())


def test_a_channels_name_is_not_searched_for_a_period():
    query = parse_arguments("#feedback-2025 all-hands march-launch 7d", NOW)
    assert (query.channels, spelt(query.period)) == (("#feedback-2025", "all-hands", "march-launch"), "26-04-08 10..")


WORDS = 'since to about last the 999 0 29 feb 1900 2099 q4 years 12/12 2026-13 new like # <#C1|> " ſun K İ ٣ , ? ..'


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=8).map(" ".join))
def test_any_words_give_a_reading_or_a_message(text):
    for parse in (parse_arguments, parse_question):
        try:
            period = getattr(parse(text, NOW), "period", None)
        except InputError:
            continue
        assert period is None or period.since is None or period.since < (period.until or NOW)
