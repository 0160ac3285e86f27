from datetime import UTC, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.asking.schedules import Cadence, Schedule, change_schedule
from ideasum.errors import InputError

NEW_YORK = "America/New_York"


def due_times(schedule, start, number):
    moment, found = datetime.fromisoformat(start).replace(tzinfo=UTC), []
    for _ in range(number):
        moment = schedule.next_due(moment)
        found.append(moment.astimezone(ZoneInfo(schedule.zone)))
    return found


@pytest.mark.parametrize("day", ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"])
def test_a_weekly_digest_falls_on_the_day_that_was_named(day):
    schedule, _ = change_schedule(Schedule("Pacific/Auckland"), day, "UTC")
    assert {f"{due:%A %H:%M}" for due in due_times(schedule, "2026-03-01", 8)} == {f"{day} 09:00"}
    assert day in str(schedule)


def test_a_time_that_the_clocks_repeat_is_due_once():
    found = due_times(Schedule(NEW_YORK, Cadence.DAILY, at=time(1, 30)), "2026-10-31", 3)
    assert [f"{due:%d %H:%M}" for due in found] == ["31 01:30", "01 01:30", "02 01:30"]


def test_a_time_that_the_clocks_skip_is_due_an_hour_later():
    found = due_times(Schedule(NEW_YORK, Cadence.DAILY, at=time(2, 30)), "2026-03-07", 3)
    assert [f"{due:%d %H:%M}" for due in found] == ["07 02:30", "08 03:30", "09 02:30"]


def test_a_short_month_uses_its_last_day():
    found = due_times(Schedule("UTC", Cadence.MONTHLY, day=31), "2028-01-01", 4)
    assert [due.day for due in found] == [31, 29, 31, 30]


def test_a_morning_digest_covers_whole_days_and_an_evening_one_includes_its_own():
    morning, evening = Schedule(NEW_YORK), Schedule(NEW_YORK, day=5, at=time(17))
    ends = [schedule.cutoff(due_times(schedule, "2026-07-01", 1)[0]) for schedule in (morning, evening)]
    assert [end.isoformat() for end in ends] == ["2026-07-06T00:00:00-04:00", "2026-07-03T17:00:00-04:00"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("daily", "every day at 09:00 (Europe/Paris)"),
        ("every day at 5pm", "every day at 17:00 (Asia/Tokyo)"),
        ("fridays 16:30", "every Friday at 16:30 (Asia/Tokyo)"),
        ("12am", "every Monday at 00:00 (Asia/Tokyo)"),
        ("weekly sun noon", "every Sunday at 12:00 (Asia/Tokyo)"),
        ("monthly", "on day 1 of each month at 09:00 (Europe/Paris)"),
        ("monthly 15th 8.15am", "on day 15 of each month at 08:15 (Asia/Tokyo)"),
        ("monthly last", "on the last day of each month at 09:00 (Europe/Paris)"),
    ],
)
def test_words_change_only_what_they_name(typed, meant):
    schedule, rest = change_schedule(Schedule("Europe/Paris"), typed, "Asia/Tokyo")
    assert (str(schedule), rest.strip()) == (meant, "")


@pytest.mark.parametrize("typed", ["25:00", "13pm", "9:75", "monthly 32"])
def test_a_time_or_day_that_does_not_exist_is_refused(typed):
    with pytest.raises(InputError):
        change_schedule(Schedule("UTC"), typed, "UTC")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.builds(
        Schedule,
        st.sampled_from([NEW_YORK, "Australia/Lord_Howe", "America/Santiago", "America/Nuuk", "Asia/Kathmandu"]),
        st.sampled_from(Cadence),
        st.integers(1, 7),
        st.times().map(lambda at: time(at.hour, at.minute)),
    ),
    st.sampled_from(["2026-03-05", "2026-03-25", "2026-04-01", "2026-09-01", "2026-10-22"]),
)
def test_due_times_divide_time_without_a_gap_or_an_overlap(schedule, start):
    for earlier, later in pairwise(due.astimezone(UTC) for due in due_times(schedule, start, 12)):
        assert schedule.last_due(later) == later
        assert schedule.last_due(later - timedelta(seconds=1)) == earlier
        assert schedule.cutoff(earlier) < schedule.cutoff(later) <= later.astimezone(ZoneInfo(schedule.zone))
