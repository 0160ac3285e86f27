import json
from datetime import UTC, date, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.errors import InputError
from tests.readers.samples import ROWS, as_csv, as_zip, read, texts, with_column

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

words = st.sampled_from(
    ["it", "is", "slow,", "café", '"fast"', "a;b", "x|y", "won’t", "id", "text", "5", "😀", "a\nb", "\\"]
)
sentences = st.lists(words, max_size=8).map(lambda some: " ".join(["The app", *some]))
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | sentences | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*ROWS[0], "0", "label", ""]), inner),
    max_leaves=12,
)


def read_or_refuse(content, name):
    """Any other exception fails the test."""
    try:
        feedback = read(content, name).feedback
    except InputError as error:
        assert str(error).startswith(f"Cannot read {name}: ")
    else:
        assert len({piece.id for piece in feedback}) == len(feedback) > 0
        assert all(piece.text.strip().encode() for piece in feedback)
        assert all(piece.time is None or piece.time.tzinfo for piece in feedback)


@seeded
@given(
    written=st.lists(sentences, min_size=1, max_size=12),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8-sig", "utf-16"]),
    order=st.permutations(range(3)),
)
def test_every_text_comes_back_as_it_was_written(written, separator, line_end, encoding, order):
    rows = [["id", "stars", "text"], *([number % 3, 4, text] for number, text in enumerate(written))]
    saved = as_csv([[row[index] for index in order] for row in rows], delimiter=separator, lineterminator=line_end)
    assert texts(saved.encode(encoding)) == written


@seeded
@given(
    days=st.lists(st.dates(date(2001, 1, 1), date(2035, 1, 1)), max_size=8),
    spelling=st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%y", "%Y/%m/%d", "%d %b %Y", "%B %d, %Y"]),
)
def test_a_column_of_dates_is_read_in_one_order(days, spelling):
    days = [*days, date(2024, 3, 25)]
    feedback = read(with_column("date", [day.strftime(spelling) for day in days])).feedback
    assert [piece.time for piece in feedback] == [datetime(d.year, d.month, d.day, tzinfo=UTC) for d in days]


@seeded
@given(
    original=st.sampled_from([as_csv(ROWS).encode(), json.dumps(ROWS).encode(), as_zip({"a.csv": as_csv(ROWS)})]),
    start=st.integers(0, 700),
    length=st.integers(0, 700),
    patch=st.binary(max_size=4),
    name=st.sampled_from(["a.csv", "a.txt", "a.json"]),
)
def test_a_damaged_file_is_read_or_refused(original, start, length, patch, name):
    read_or_refuse(original[:start] + patch + original[start + length :], name)


@seeded
@given(
    st.lists(
        st.lists(st.sampled_from(["", "-", "3", "Q1", "Why?", "<p></p>", *ROWS[0], *ROWS[1]]), max_size=5), max_size=6
    )
)
def test_any_grid_is_read_or_refused(rows):
    read_or_refuse(rows, "a.csv")


@seeded
@given(values)
def test_any_json_is_read_or_refused(value):
    read_or_refuse(json.dumps(value), "a.json")
