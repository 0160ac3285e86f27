from datetime import UTC, datetime

import pytest

from ideasum.errors import InputError
from ideasum.readers import AmbiguousDatesError
from tests.readers.samples import read, with_column

DAY = datetime(2024, 3, 14, tzinfo=UTC)
MOMENT = DAY.replace(hour=15, minute=30)


def times(*cells, name="date", **options):
    return [piece.time for piece in read(with_column(name, cells), **options).feedback]


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-14", "2024/3/14", "2024.03.14", "20240314", "14/03/2024", "3/14/24", "14.03.2024", "14-03-24"),
        *("14 March 2024", "March 14th, 2024", "14-Mar-24", "Thu, 14 Mar 2024", "14MAR2024", "Mar. 14, 2024", "45365"),
    ],
)
def test_a_day_is_read_in_any_common_spelling(cell):
    assert times(cell) == [DAY]


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-14 15:30", "2024-03-14T15:30:00.000Z", "2024-03-14T17:30:00+02:00", "2024-03-14 15:30:00 UTC"),
        *("2024/03/14 4:30:00 pm CET", "2024/03/14 4:30:00 pm GMT+1", "3/14/2024 8:30 AM PDT", "14.03.2024, 15:30"),
        *("Thu Mar 14 15:30:00 +0000 2024", "Thu Mar 14 2024 16:30:00 GMT+0100 (Central European Standard Time)"),
        *("March 14, 2024 at 3:30 PM", "14/Mar/24 3:30 PM", "1710430200", "1710430200000", "45365.6458333"),
    ],
)
def test_a_time_is_read_with_its_zone(cell):
    assert times(cell) == [MOMENT]


def test_one_date_settles_the_order_of_its_whole_column():
    assert [time.month for time in times("01/02/2024", "13/02/2024")] == [2, 2]
    assert [time.month for time in times("01/02/2024", "01/13/2024")] == [1, 1]


def test_another_column_of_dates_settles_the_order():
    [piece] = read([["created", "updated", "text"], ["01/02/2024", "01/20/2024", "It crashed"]]).feedback
    assert piece.time.month == 1


def test_dates_with_dots_are_day_first():
    assert times("01.02.2024")[0].month == 2


def test_ambiguous_dates_are_refused_with_the_option_that_settles_them():
    with pytest.raises(AmbiguousDatesError, match=r'"01/02/2024".*--day-first or --month-first'):
        times("01/02/2024", "03/04/2024")
    assert times("01/02/2024", day_first=True)[0].month == 2
    assert times("01/02/2024", day_first=False)[0].month == 1


def test_day_first_does_not_turn_round_a_date_that_starts_with_its_year():
    assert times("2024/01/02", day_first=True)[0].month == 1


def test_a_column_in_both_orders_is_refused():
    with pytest.raises(InputError, match=r'day first \("13/01/2024"\) and month first \("01/13/2024"\)'):
        times("13/01/2024", "01/13/2024")


@pytest.mark.parametrize("cell", ["last week", "March 14", "March 14 10:30", "2024-02-31", "0001-01-01", "1970-01-01"])
def test_an_unreadable_date_is_noted_and_its_row_kept(cell):
    reading = read(with_column("date", ["2024-03-14", cell, "2024-03-14"]))
    assert [piece.time for piece in reading.feedback] == [DAY, None, DAY]
    assert "row 2" in reading.notes[-1]


def test_a_date_column_that_cannot_be_read_at_all_is_noted():
    assert 'No date could be read in "date"' in read(with_column("date", ["last week", "March"])).notes[-1]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("Date of birth", "1990-03-14"), ("version", "10.11.12"), ("build", "2.1.10"), ("amount", "45365")],
)
def test_other_dates_and_numbers_do_not_date_the_feedback(name, cell):
    assert times(cell, name=name) == [None]
