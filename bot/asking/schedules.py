"""When a digest is due, and the words that change that: `weekly friday 4pm to #product`."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from itertools import count
from zoneinfo import ZoneInfo

from bot.asking.dates import WEEKDAY, WEEKDAYS, weekday_number
from ideasum.errors import InputError

_TIME = re.compile(r"\b(?:at )?(\d\d?)(?:[:.](\d\d))? ?([ap])m\b|\b(?:at )?(\d\d?)[:.](\d\d)\b|\bat (\d\d?)\b")
_DAY_OF_MONTH = re.compile(r"\b(\d\d?)(?:st|nd|rd|th)?\b|\b(first|last)\b")
_CADENCE = re.compile(
    r"\b(?:(?P<daily>daily|(?:every|each) (?:day|morning))|(?P<weekly>weekly|(?:every|each) week)"
    r"|(?P<monthly>monthly|(?:every|each|the) month))\b"
)
_NOON = time(12)


class Cadence(StrEnum):
    DAILY = "daily"
    WEEKLY = "weekly"
    MONTHLY = "monthly"


@dataclass(frozen=True, slots=True)
class Schedule:
    zone: str
    cadence: Cadence = Cadence.WEEKLY
    day: int = 1  # of the week, where Monday is 1, or of the month; a short month uses its last
    at: time = time(9)

    def next_due(self, moment: datetime) -> datetime:
        """The first due time after a moment."""
        return next(due for due in self._due_times(moment, +1) if due > moment.astimezone(UTC))

    def last_due(self, moment: datetime) -> datetime:
        """The latest due time that is not after a moment."""
        return next(due for due in self._due_times(moment, -1) if due <= moment.astimezone(UTC))

    def cutoff(self, due: datetime) -> datetime:
        """Where a digest's period ends. One sent in the morning covers whole days, and a later one runs up to then."""
        local = due.astimezone(ZoneInfo(self.zone))
        return datetime.combine(local, time(), local.tzinfo) if self.at < _NOON else local

    def __str__(self) -> str:
        days = {
            Cadence.DAILY: "every day",
            Cadence.WEEKLY: f"every {WEEKDAYS[(self.day - 1) % 7]}",
            Cadence.MONTHLY: f"on {'the last day' if self.day == 31 else f'day {self.day}'} of each month",
        }
        return f"{days[self.cadence]} at {self.at:%H:%M} ({self.zone})"

    def _due_times(self, moment: datetime, direction: int) -> Iterator[datetime]:
        """In UTC. A time that the clocks repeat is due the first time; one that they skip is due an hour later."""
        zone = ZoneInfo(self.zone)
        for offset in count(-direction, direction):
            day = moment.astimezone(zone).date() + timedelta(days=offset)
            if self._falls_on(day):
                yield datetime.combine(day, self.at, zone).astimezone(UTC)

    def _falls_on(self, day: date) -> bool:
        if self.cadence is Cadence.MONTHLY:
            return day.day == min(self.day, calendar.monthrange(day.year, day.month)[1])
        return self.cadence is Cadence.DAILY or day.isoweekday() == self.day


def change_schedule(schedule: Schedule, text: str, zone: str) -> tuple[Schedule, str]:
    """The schedule as the words change it, and the words that are left. A time is meant in the writer's `zone`."""
    text = text.lower().replace("noon", "12pm")
    if match := _TIME.search(text):
        schedule, text = replace(schedule, at=_time(match), zone=zone), text.replace(match[0], " ")
    stated = None
    if match := _CADENCE.search(text):
        stated = Cadence(match.lastgroup or "")
        if stated is not schedule.cadence:
            schedule = replace(schedule, cadence=stated, day=1)
        text = text.replace(match[0], " ")

    if stated in {None, Cadence.WEEKLY} and (match := re.search(rf"\b{WEEKDAY}\b", text)):
        schedule = replace(schedule, cadence=Cadence.WEEKLY, day=weekday_number(match[0]) + 1)
        text = text.replace(match[0], " ", 1)
    elif schedule.cadence is Cadence.MONTHLY and (match := _DAY_OF_MONTH.search(text)):
        schedule, text = replace(schedule, day=_day_of_month(match)), text.replace(match[0], " ", 1)
    return schedule, text


def _time(match: re.Match[str]) -> time:
    hour, minute, half = int(match[1] or match[4] or match[6]), int(match[2] or match[5] or 0), match[3]
    if hour > (12 if half else 23) or minute > 59:
        raise InputError(f"“{match[0]}” is not a time of day. Try “9am” or “16:30”.")
    return time(hour % 12 + 12 * (half == "p") if half else hour, minute)


def _day_of_month(match: re.Match[str]) -> int:
    day = {"first": 1, "last": 31}.get(match[0]) or int(match[1])
    if not 1 <= day <= 31:
        raise InputError(f"No month has a day {day}. Choose one from 1 to 31, or “last”.")
    return day
