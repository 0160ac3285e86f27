"""`ideasum summarize`"""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.output import check_output, show
from bot.cli.reading import DayFirst, Files, TextColumns, name_of, read_files
from bot.cli.terminal import note, progress_bar
from ideasum.errors import InputError
from ideasum.records import Feedback, Method
from ideasum.reports import Format

if TYPE_CHECKING:
    from ideasum.summary.records import Period

_SUFFIXES = {
    ".json": Format.JSON,
    ".md": Format.MARKDOWN,
    ".csv": Format.CSV,
    ".html": Format.HTML,
    ".htm": Format.HTML,
}
_UNWRITTEN_SUFFIXES = {".xlsx", ".xls", ".ods", ".pdf", ".docx"}
_TOP = 15


def summarize(
    files: Files,
    format: Annotated[
        Format | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            case_sensitive=False,
            help="text, json, markdown, html, csv (a row for each idea) or feedback-csv (each piece of feedback with "
            "its ideas). By default, what the name after -o suggests, or text.",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PATH", readable=False, help="Write to this file.")
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help=f"How many ideas; 0 for all. By default, {_TOP} in text and Markdown."),
    ] = None,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="Count feedback from this day on.")] = None,
    until: Annotated[str | None, typer.Option(metavar="DATE", help="Count feedback up to this day, inclusive.")] = None,
    about: Annotated[str | None, typer.Option(metavar="TEXT", help="List only the ideas on this topic.")] = None,
    by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Show where each idea is over-represented, as by plan.")
    ] = None,
    method: Annotated[Method, typer.Option(case_sensitive=False, help="How clauses are grouped.")] = Method.SEMANTIC,
    text_columns: TextColumns = None,
    day_first: DayFirst = None,
) -> None:
    """List the ideas that recur in feedback files, ranked, with quotes."""
    format = format or _format_for(output)
    if output:
        check_output(output, files)
    if about is not None and not any(map(str.isalnum, about)):
        raise InputError('--about needs a topic in words, such as --about "delivery".')
    first, last = _day("--since", since, day_first), _day("--until", until, day_first)

    from ideasum.summarizing import build_source, period_between
    from ideasum.summary import Scope, build_summary, list_details

    period = period_between(first, last)
    feedback = read_files(files, text_columns, day_first)
    scope = Scope(period, about=about, by=None if by is None else _attribute(by, feedback))
    if (first or last) and not _has_feedback_in(period, feedback):
        feedback = []  # nothing would be counted, so nothing need be analysed
    with progress_bar() as progress:
        sources = [build_source(feedback, method, progress)]
        progress("Summarising", 0, 1)
        summary = build_summary(sources, scope)
        details = list_details(sources, summary) if format.needs_details else None

    if top is None:
        top = _TOP if format in (Format.TEXT, Format.MARKDOWN) else 0
    show(summary, output, format, top, _place(files), details)


def _format_for(output: Path | None) -> Format:
    suffix = output.suffix.lower() if output else ""
    if suffix in _UNWRITTEN_SUFFIXES:
        raise InputError(f"Cannot write {suffix} files. Use .csv for a spreadsheet, or .html for a page to print.")
    return _SUFFIXES.get(suffix, Format.TEXT)


def _day(option: str, typed: str | None, day_first: bool | None) -> date | None:
    """A whole day, or a moment if the time was given too."""
    if typed is None:
        return None
    from ideasum.readers.dates import is_day_first, parse_date

    try:
        moment = parse_date(typed.strip(), is_day_first([typed]) if day_first is None else day_first)
    except InputError as error:
        raise InputError(f"{option}: {error}") from None
    if moment is None:
        raise InputError(f'{option}: "{typed}" is not a date. Give a year, month and day, as in 2025-03-14.')
    return moment if ":" in typed else moment.date()


def _attribute(wanted: str, feedback: Sequence[Feedback]) -> str:
    from ideasum.readers.roles import match_name

    try:
        return match_name(wanted, list(dict.fromkeys(name for piece in feedback for name in piece.attributes)))
    except InputError as error:
        raise InputError(f"Cannot compare segments with --by: {error}") from None


def _has_feedback_in(period: Period, feedback: Sequence[Feedback]) -> bool:
    times = [piece.time for piece in feedback if piece.time]
    if not times:
        raise InputError("--since and --until need dates, and this feedback has none. Add a date column, or drop them.")
    if any((not period.since or period.since <= time) and (not period.until or time < period.until) for time in times):
        return True
    note(f"The feedback runs from {min(times):%Y-%m-%d} to {max(times):%Y-%m-%d}.")
    return False


def _place(files: Sequence[Path]) -> str | None:
    if len(files) > 2:
        return f"{len(files)} files"
    return " and ".join(name_of(file) for file in files if file.is_file()) or None
