"""The `ideasum` command. Each command imports its heavy libraries itself, so that `--help` answers at once."""

import sys

import typer
from dotenv import find_dotenv, load_dotenv

from bot.cli.demo import demo
from bot.cli.models import models
from bot.cli.service import doctor, manifest, serve
from bot.cli.storing import forget, import_files
from bot.cli.summarize import summarize
from bot.cli.terminal import note
from bot.cli.terms import terms
from bot.cli.tldr import tldr
from ideasum.errors import IdeasumError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(demo)
app.command()(summarize)
app.command()(tldr)
app.command()(terms)
app.command()(serve)
app.command()(doctor)
app.command()(manifest)
app.command("import")(import_files)
app.command()(forget)
app.command()(models)


@app.callback()
def _load_settings() -> None:
    """Find out what customers are telling you."""
    load_dotenv(find_dotenv(usecwd=True))


def main() -> None:
    try:
        app()
    except IdeasumError as error:
        note(f"Error: {error}")
        sys.exit(1)
