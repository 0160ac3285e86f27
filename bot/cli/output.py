"""Where a summary goes: the terminal, a pipe or a file."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bot.cli.terminal import note
from ideasum.errors import InputError
from ideasum.reports import Format, render

if TYPE_CHECKING:
    from ideasum.summary.records import Details, Summary

_WIDEST = 120


def check_output(output: Path, files: Sequence[Path]) -> None:
    if output.is_dir():
        raise InputError(f"Cannot write {output}: it is a folder. Give a file's name.")
    if not output.parent.is_dir():
        raise InputError(f"Cannot write {output}: there is no folder {output.parent}. Create it first.")
    if output.exists() and any(file.exists() and output.samefile(file) for file in files):
        raise InputError(f"Cannot write {output}: it would replace the feedback. Choose another name.")
    if not os.access(output if output.exists() else output.parent, os.W_OK):
        raise InputError(f"Cannot write {output}: permission denied. Choose another place.")


def show(
    summary: Summary, output: Path | None, format: Format, top: int, place: str | None, details: Details | None
) -> None:
    in_terminal = output is None and sys.stdout.isatty()
    page = render(
        summary,
        format,
        top,
        place=place,
        details=details,
        colour=in_terminal and not os.environ.get("NO_COLOR"),
        width=min(shutil.get_terminal_size().columns, _WIDEST) if in_terminal else _WIDEST,
    )
    _write(page, output, format)


def _write(page: str, output: Path | None, format: Format) -> None:
    if output is None:
        typer.echo(page.encode(errors="replace"), nl=False)  # UTF-8, whatever the locale
        return
    try:
        output.write_bytes(page.encode(format.encoding, errors="replace"))
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror}. Choose another place.") from None
    note(f"Wrote {output}")
