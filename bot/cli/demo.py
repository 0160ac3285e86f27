"""`ideasum demo`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import check_output, show
from bot.cli.terminal import note, progress_bar
from ideasum.reports import Format


def demo(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="PATH", readable=False, help="Where to write the HTML report.")
    ] = Path("ideasum-demo.html"),
) -> None:
    """See a digest of made-up feedback. This needs no Slack account, and stores nothing."""
    check_output(output, [])

    from bot.demo import PLACE, summarize_sample
    from ideasum.workers import Workers

    note("This is made-up feedback: eight weeks of it, for an imaginary shop that sells coffee and bed sheets.\n")
    with Workers() as workers, progress_bar() as progress:
        summary, details = summarize_sample(workers, progress)
    show(summary, None, Format.TEXT, 0, PLACE, None)
    show(summary, output, Format.HTML, 0, PLACE, details)
