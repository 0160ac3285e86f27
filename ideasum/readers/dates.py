"""Dates as people and programs spell them. A time without a zone is taken as UTC."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from dateutil import parser

from ideasum.errors import InputError
from ideasum.readers.records import AmbiguousDatesError

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
_YEAR_FIRST = re.compile(r"(?:19|20)\d\d(?:([-/.]) ?\d\d?\1 ?\d\d?|[01]\d[0-3]\dT)")
_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:(?:19|20)\d\d|\d\d)(?![\d./-])")
_MONTH_NAMED = re.compile(
    rf"\b(?:{_DAY}[-/ ]?(?:of )?{_MONTH}[-/, ]*\d{{2,4}}|{_MONTH}[-/ ]{_DAY}\b.*\d\d|\d{{4}}[-/ ]{_MONTH}[-/ ]\d)", re.I
)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
# dateutil reads "GMT+1" as POSIX does, an hour behind; and it stops at "(Central European Time)" or "[Europe/Rome]".
_MISREAD = re.compile(r"(?:GMT|UTC) ?(?=[+-]\d)|[(\[][\w /]+[)\]]$")
_HOURS_FROM_UTC = {
    "WET": 0,
    "WEST": 1,
    "BST": 1,
    "CET": 1,
    "CEST": 2,
    "MEZ": 1,
    "MESZ": 2,
    "EET": 2,
    "EEST": 3,
    "MSK": 3,
    "IST": 5.5,
    "SGT": 8,
    "HKT": 8,
    "AWST": 8,
    "JST": 9,
    "KST": 9,
    "AEST": 10,
    "AEDT": 11,
    "NZST": 12,
    "NZDT": 13,
    "BRT": -3,
    "AST": -4,
    "EDT": -4,
    "EST": -5,
    "CDT": -5,
    "CST": -6,
    "MDT": -6,
    "MST": -7,
    "PDT": -7,
    "PST": -8,
}
_LONGEST = 80
_YEARS = range(1971, 2100)  # programs write 1970 for "no date"
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_SPREADSHEET_DAYS = range(30_000, 70_000)
_UNIX_SECONDS = range(500_000_000, 4_000_000_000)


def is_date(cell: str) -> bool:
    """Whether the cell is a date in either order. A bare number is not, since only its column's name can tell."""
    return not _NUMBER.fullmatch(cell) and parse_date(cell, day_first=False) is not None


def parse_date(cell: str, day_first: bool) -> datetime | None:
    """The moment that the cell names, or None if it does not give a day, month and year."""
    if len(cell) > _LONGEST:
        return None
    try:
        time = _from_number(cell) if _NUMBER.fullmatch(cell) else _from_words(cell, day_first)
        if time is None or time.year not in _YEARS:
            return None
        return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC)
    except ValueError, OverflowError:
        return None


def is_day_first(cells: Iterable[str], neighbours: Iterable[str] = ()) -> bool:
    """The order of a whole column's dates. The table's other dates settle it where its own do not."""
    day_first, month_first, either = _examples(cells)
    if day_first and month_first:
        raise InputError(
            f'its dates mix day first ("{day_first}") and month first ("{month_first}"). '
            "Write them all one way, or choose with --day-first or --month-first."
        )
    if either and not (day_first or month_first):
        day_first, month_first, _ = _examples(neighbours)
        # No country that writes dates with dots puts the month first.
        if bool(day_first) == bool(month_first) and not re.search(r"\d\. ?\d\d?\.", either):
            raise AmbiguousDatesError(
                f'dates such as "{either}" could be day first or month first. Choose with --day-first or --month-first.'
            )
    return not month_first


def _examples(cells: Iterable[str]) -> tuple[str, str, str]:
    """A date that must be day first, one that must be month first, and one that depends on the order; or ""."""
    day_first = month_first = either = ""
    for cell in cells:
        if len(cell) <= _LONGEST and (date := _YEAR_LAST.search(cell)):
            first, second = int(date[1]), int(date[3])
            if second <= 12 < first <= 31:
                day_first = day_first or cell
            elif first <= 12 < second <= 31:
                month_first = month_first or cell
            elif first != second and max(first, second) <= 12:
                either = either or cell
    return day_first, month_first, either


def _from_number(cell: str) -> datetime | None:
    number = float(cell.replace(",", "."))
    if int(number) in _SPREADSHEET_DAYS:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    if cell.isdigit() and len(cell) in (8, 14):
        return parser.parse(cell)
    for per_second in (1, 1e3, 1e6, 1e9):
        if int(number / per_second) in _UNIX_SECONDS:
            return datetime.fromtimestamp(number / per_second, UTC)
    return None


def _from_words(cell: str, day_first: bool) -> datetime | None:
    if _YEAR_FIRST.match(cell):
        try:
            return datetime.fromisoformat(cell)  # a hundred times as fast as dateutil
        except ValueError:
            day_first = False
    elif not _YEAR_LAST.search(cell) and not _MONTH_NAMED.search(cell):
        return None
    # A date without a year gets the default's, which is out of range.
    return parser.parse(_MISREAD.sub("", cell), default=datetime.min, dayfirst=day_first, tzinfos=_offset)  # noqa: DTZ901


def _offset(zone: str | None, seconds: int | None) -> int:
    return int(_HOURS_FROM_UTC.get(zone or "", 0) * 3600) if seconds is None else seconds
