"""What a reader is asked, and what it answers."""

from dataclasses import dataclass

from ideasum.errors import InputError
from ideasum.records import Feedback


class NoFeedbackError(InputError):
    """The file holds no written feedback: it is empty, an image, a log, or a table of numbers and choices."""


class NoSuchColumnError(InputError):
    """The user named a column that the table does not have."""


class AmbiguousDatesError(InputError):
    """A column's dates can be read day first or month first. `ReadOptions.day_first` settles it."""


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """What a reader works out for itself unless it is told."""

    text_columns: tuple[str, ...] = ()
    day_first: bool | None = None


@dataclass(frozen=True, slots=True)
class Columns:
    """The name of the column that plays each part. Without an id column, ids are row numbers."""

    text: tuple[str, ...]
    title: str | None = None
    question: str | None = None
    date: str | None = None
    rating: str | None = None
    id: str | None = None
    author: str | None = None
    link: str | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """One file's feedback, each piece with an id of its own."""

    feedback: tuple[Feedback, ...]
    notes: tuple[str, ...] = ()  # sentences for the user, on what was used and what was left out
    columns: Columns | None = None  # None unless the file is a table
    other_text_columns: tuple[str, ...] = ()  # what else `ReadOptions.text_columns` might name
