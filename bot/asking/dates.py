"""Stretches of the calendar by the names that people give them: "yesterday", "March", "Q1", "3 June 2024"."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from ideasum.errors import InputError

# In the order of `date.weekday()`. The `calendar` module's names would follow the machine's locale.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)"

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_ORDINALS = ("first", "second", "third", "fourth")
_DAY = r"(?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_ONE_DAY = timedelta(days=1)
_LENGTHS = {
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "year": relativedelta(years=1),
}


class Days(NamedTuple):
    start: date
    end: date  # exclusive


def weekday_number(name: str) -> int:
    return [day[:3].lower() for day in WEEKDAYS].index(name[:3].lower())


def containing(day: date, unit: str) -> Days:
    """The week, month, quarter or year that holds a day. Weeks start on Monday."""
    start = {
        "week": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "quarter": date(day.year, day.month - (day.month - 1) % 3, 1),
        "year": date(day.year, 1, 1),
    }[unit]
    return Days(start, start + _LENGTHS[unit])


def read_days(text: str, today: date) -> Days:
    """The days that a match of `NAMED_DAYS` stands for. Without a year, they are the latest that have begun."""
    text = text.lower()
    try:
        return next(read(match, today) for form, read in _FORMS if (match := re.fullmatch(form, text)))
    except ValueError:
        raise InputError(f"“{text}” is not a date. Try a form such as “March 1” or “2025-03-01”.") from None


def _one(day: date) -> Days:
    return Days(day, day + _ONE_DAY)


def _latest(year: str | None, month: int, day: int, today: date) -> date:
    return date(int(year) if year else today.year - ((month, day) > (today.month, today.day)), month, day)


def _month_number(match: re.Match[str]) -> int:
    return int(match["month"]) if match["month"].isdigit() else _MONTHS.index(match["month"][:3]) + 1


def _day(match: re.Match[str], today: date) -> Days:
    return _one(_latest(match["year"], _month_number(match), int(match["day"]), today))


def _day_in_figures(match: re.Match[str], today: date) -> Days:
    month, day = sorted((int(match["first"]), int(match["second"])))
    if month != day <= 12:
        raise InputError(f"“{match[0]}” could have the day or the month first. Write the month out, as in “March 1”.")
    return _one(_latest(match["year"], month, day, today))


def _month(match: re.Match[str], today: date) -> Days:
    return containing(_latest(match["year"], _month_number(match), 1, today), "month")


def _quarter(match: re.Match[str], today: date) -> Days:
    number = int(match["quarter"]) if match["quarter"].isdigit() else _ORDINALS.index(match["quarter"]) + 1
    return containing(_latest(match["year"], 3 * number - 2, 1, today), "quarter")


def _weekday(match: re.Match[str], today: date) -> Days:
    days_ago = (today.weekday() - weekday_number(match["weekday"])) % 7
    return _one(today - timedelta(days=days_ago or 7 * bool(match["last"])))


def _weekend(match: re.Match[str], today: date) -> Days:
    saturday = today - timedelta(days=(today.weekday() - 5) % 7)
    return Days(saturday, saturday + 2 * _ONE_DAY)


def _this_or_last(match: re.Match[str], today: date) -> Days:
    current = containing(today, match["unit"])
    return current if match["which"] in {"this", "current"} else containing(current.start - _ONE_DAY, match["unit"])


# Longer forms come before the forms that they start with.
_FORMS: tuple[tuple[str, Callable[[re.Match[str], date], Days]], ...] = (
    (r"today|this (?:morning|afternoon)", lambda _, today: _one(today)),
    (r"yesterday", lambda _, today: _one(today - _ONE_DAY)),
    (r"(?:the|this|last) weekend", _weekend),
    (r"(?:the )?(?P<which>this|current|last|previous) (?P<unit>week|month|quarter|year)", _this_or_last),
    (rf"(?P<last>last )?(?P<weekday>{WEEKDAY})", _weekday),
    (rf"{_YEAR}[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)", _day),
    (rf"{_YEAR}-(?P<month>\d\d)", _month),
    (rf"(?P<first>\d\d?)/(?P<second>\d\d?)(?:/{_YEAR})?", _day_in_figures),
    (rf"{_MONTH} {_DAY}(?:,? {_YEAR})?", _day),
    (rf"{_DAY} (?:of )?{_MONTH}(?:,? {_YEAR})?", _day),
    (rf"{_MONTH}(?: {_YEAR})?", _month),
    (rf"q(?P<quarter>[1-4])(?: {_YEAR})?", _quarter),
    (rf"(?:the )?(?P<quarter>{'|'.join(_ORDINALS)}) quarter(?: (?:of )?{_YEAR})?", _quarter),
    (_YEAR, lambda match, _: containing(date(int(match["year"]), 1, 1), "year")),
)

NAMED_DAYS = "(?:" + "|".join(re.sub(r"\(\?P<\w+>", "(?:", form) for form, _ in _FORMS) + ")"
