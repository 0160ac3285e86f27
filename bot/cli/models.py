"""`ideasum models`"""

import typer

from bot.cli.terminal import progress_bar


def models() -> None:
    """Download the language models ahead of time, and print their folder."""
    from ideasum.models import fetch_models, models_folder

    with progress_bar() as progress:
        fetch_models(progress)
    typer.echo(models_folder())
