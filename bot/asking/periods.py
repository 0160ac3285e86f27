"""Periods as people type them: "last week", "30d", "since March 1", "all"."""

import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from bot.asking.dates import NAMED_DAYS, containing, read_days
from ideasum.errors import InputError
from ideasum.summary.records import Period

_NUMBERS = (
    {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
    | {"twelve": 12, "fourteen": 14, "thirty": 30, "sixty": 60, "ninety": 90}
    | {"a": 1, "couple of": 2, "couple": 2, "few": 3, "several": 4}
)
_UNITS = {
    "h": relativedelta(hours=1),
    "d": relativedelta(days=1),
    "w": relativedelta(weeks=1),
    "f": relativedelta(weeks=2),
    "m": relativedelta(months=1),
    "q": relativedelta(months=3),
    "y": relativedelta(years=1),
}
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(_NUMBERS)})"
_UNIT = r"(?P<unit>hour|hr|day|week|wk|fortnight|month|quarter|year|yr)s?"
_SHORT_LENGTH = r"(?P<count>\d{1,3}) ?(?P<unit>h|d|w|mos?|m|y)"
_START_OF = r"(?:the )?(?:start|beginning) of "
_LEAD_IN = r"(?:(?:in|on|over|during|for|from|within|of) )?(?:the month of )?"
_MOST_WORDS = 12  # in a period

# Alone, these are more often part of a topic ("Office 2019", "24/7", "Black Friday") than a period.
_DOUBTFUL = re.compile(
    r"(?:\w+ )?(?:all|everything)|\d{4}|\d+/\d+|(?!.td)[a-z]{3}|(?!to|yester)[a-z]+days?", re.IGNORECASE
)


def last(length: timedelta | relativedelta, now: datetime) -> Period:
    return Period(now - length)


def take_period(text: str, now: datetime, *, in_prose: bool = False) -> tuple[Period | None, str]:
    """The first period that the text names, in the zone of `now`, and the text without it."""
    for form, read in _FORMS:
        for match in re.finditer(rf"(?<![\w#/.-]){_LEAD_IN}(?a:{form})(?:'s)?(?![\w/-])", text, re.IGNORECASE):
            if not (in_prose and _DOUBTFUL.fullmatch(match[0])):
                return _checked(read(match, now), match[0], now), f"{text[: match.start()]} {text[match.end() :]}"
    return None, text


def take_final_period(text: str, now: datetime) -> tuple[Period | None, str]:
    """As `take_period`, for a topic: "pricing last week" names a period, and "the March update" does not."""
    for gap in list(re.finditer(" ", text))[-_MOST_WORDS:]:
        period, rest = take_period(text[gap.end() :], now, in_prose=True)
        if period and not rest.strip():
            return period, text[: gap.start()]
    return None, text


def _checked(period: Period, typed: str, now: datetime) -> Period:
    if period.since and period.since >= min(period.until or now, now):
        raise InputError(f"“{typed}” is in the future or ends before it starts. Try “last week” or “since March 1”.")
    return Period(period.since) if period.until and period.until > now else period


def _midnight(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo)


def _whole_days(start: date, end: date, now: datetime) -> Period:
    return Period(_midnight(start, now), _midnight(end, now))


def _rolling(match: re.Match[str], now: datetime) -> Period:
    typed = (match["count"] or "1").lower()
    return last(_UNITS[match["unit"][0].lower()] * (_NUMBERS.get(typed) or int(typed)), now)


def _range(match: re.Match[str], now: datetime) -> Period:
    start = read_days(match["first"], now.date()).start
    end = read_days(match["last"], now.date()).end
    if end <= start:  # "December to February", asked in January
        end = read_days(match["last"], now.date() + relativedelta(years=1)).end
    return _whole_days(start, end, now)


def _open_ended(match: re.Match[str], now: datetime) -> Period:
    start, end = (_midnight(day, now) for day in read_days(match["days"], now.date()))
    bounds = {"after": Period(end), "before": Period(until=start), "until": Period(until=end)}
    return bounds.get(match["side"].lower(), Period(start))


def _to_date(match: re.Match[str], now: datetime) -> Period:
    unit = {"w": "week", "m": "month", "q": "quarter", "y": "year"}[match["unit"][0].lower()]
    return Period(_midnight(containing(now.date(), unit).start, now))


def _week_of(match: re.Match[str], now: datetime) -> Period:
    return _whole_days(*containing(read_days(match["days"], now.date()).start, "week"), now)


def _named(match: re.Match[str], now: datetime) -> Period:
    return _whole_days(*read_days(match["days"], now.date()), now)


# The first form that occurs anywhere in the text wins, so each comes before those that it contains.
_FORMS: tuple[tuple[str, Callable[[re.Match[str], datetime], Period]], ...] = (
    (
        rf"(?:(?:between|since) )?(?P<first>{NAMED_DAYS})(?: (?:to|and|until|till|through|[-–]) |\.\.|–)"
        rf"(?P<last>{NAMED_DAYS})",
        _range,
    ),
    (rf"(?P<side>since|starting|after|before|until) (?:{_START_OF})?(?P<days>{NAMED_DAYS})", _open_ended),
    (rf"(?P<side>from) (?P<days>{NAMED_DAYS}) (?:on|onwards?|(?:to|until) now)", _open_ended),
    (rf"since {_START_OF}the (?P<unit>week|month|quarter|year)", _to_date),
    (r"(?P<unit>[wmqy])(?:td|(?:eek|onth|uarter|ear)[ -]to[ -]date)", _to_date),
    (rf"(?:the )?week of (?P<days>{NAMED_DAYS})", _week_of),
    # "Last week" is the one on the calendar. "The last week" and "past week" end now.
    (rf"(?:(?:the|this|these) (?:last|past)|past) (?:{_COUNT} )?{_UNIT}", _rolling),
    (rf"(?:(?:last|since) )?(?:a )?{_COUNT} ?{_UNIT}(?: ago)?", _rolling),
    (rf"(?:(?:the )?(?:last|past) )?{_SHORT_LENGTH}", _rolling),
    (r"last (?P<count>)(?P<unit>hour|day|fortnight)", _rolling),
    (r"overnight|last night", lambda _, now: last(timedelta(days=1), now)),
    (rf"(?P<days>{NAMED_DAYS})", _named),
    (
        r"all[ -]time|ever|(?:the )?(?:whole|entire|full) history|since (?:the (?:start|beginning)|day one)"
        r"|all|everything",
        lambda *_: Period(),
    ),
)
