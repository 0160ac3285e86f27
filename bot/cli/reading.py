"""The arguments and options of every command that reads feedback files."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import note
from ideasum.errors import InputError
from ideasum.records import Feedback

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...",
        help="CSV, TSV, XLSX, XLS, ODS, JSON, JSON Lines, plain text or a Slack export zip; - for standard input.",
        show_default=False,
    ),
]
TextColumns = Annotated[
    list[str] | None,
    typer.Option("--text-column", metavar="NAME", help="The column that holds the feedback. Repeat it for several."),
]
DayFirst = Annotated[
    bool | None,
    typer.Option("--day-first/--month-first", help="How to read 03/04/2025, where the file does not show it."),
]

_STANDARD_INPUT = Path("-")


def name_of(path: Path) -> str:
    return "standard input" if path == _STANDARD_INPUT else path.name


def read_bytes(path: Path) -> bytes:
    """A file's contents, or those of standard input for "-", within the size limit."""
    from ideasum.readers import limits, naming

    with naming(name_of(path) if path == _STANDARD_INPUT else str(path)):
        if path.is_dir():
            raise InputError("it is a folder. Give the files in it.")
        try:
            with sys.stdin.buffer if path == _STANDARD_INPUT else path.open("rb") as file:
                data = file.read(limits.FILE_SIZE.most + 1)
        except OSError as error:
            raise InputError(f"{error.strerror}. Check its name and permissions.") from None
        limits.FILE_SIZE.check(len(data))
    return data


def read_files(paths: Sequence[Path], text_columns: Sequence[str] | None, day_first: bool | None) -> list[Feedback]:
    """The feedback in all the files, with a note on how each was read.

    With several files, each id starts with its file's name, which is also the attribute "file".
    """
    from ideasum.readers import ReadOptions, read_feedback
    from ideasum.readers.unique import numbered

    options = ReadOptions(tuple(text_columns or ()), day_first)
    distinct = list({path.resolve(): path for path in paths}.values())
    feedback: list[Feedback] = []
    for path, label in zip(distinct, numbered([name_of(path) for path in distinct]), strict=True):
        reading = read_feedback(read_bytes(path), name_of(path), options)
        count = len(reading.feedback)
        note("\n  ".join([f"{label}: {count:,} {'piece' if count == 1 else 'pieces'} of feedback.", *reading.notes]))
        feedback += reading.feedback if len(distinct) == 1 else (_from_file(piece, label) for piece in reading.feedback)
    return feedback


def _from_file(piece: Feedback, label: str) -> Feedback:
    thread = piece.thread and f"{label}:{piece.thread}"
    return replace(piece, id=f"{label}:{piece.id}", thread=thread, attributes={"file": label, **piece.attributes})
