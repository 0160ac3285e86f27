"""Notes and progress, which go to standard error so that results can be piped."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from ideasum.printable import printable
from ideasum.records import Progress


def note(message: str) -> None:
    typer.echo(printable(message), err=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """One bar, which shows the current stage, and only in a terminal."""
    from rich.console import Console
    from rich.progress import Progress as Bars

    console = Console(stderr=True)
    with Bars(console=console, transient=True, disable=not console.is_terminal) as bars:
        bar = bars.add_task("Starting", total=None)
        yield lambda stage, done, total: bars.update(bar, description=stage, completed=done, total=total)
