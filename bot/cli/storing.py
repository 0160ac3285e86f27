"""`ideasum import` and `ideasum forget`"""

import sys
from typing import Annotated

import typer

from bot.cli.reading import DayFirst, Files, TextColumns
from ideasum.errors import InputError


def import_files(
    files: Files,
    channel: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="The channel's name or id. A Slack export needs none; with one, only that channel is taken from it.",
        ),
    ] = None,
    text_columns: TextColumns = None,
    day_first: DayFirst = None,
) -> None:
    """Load files into one of the bot's channels, or a Slack export into its channels."""
    from bot.cli.importing import run_import

    run_import(files, channel, text_columns, day_first)


def forget(
    author: Annotated[
        str | None, typer.Option(metavar="ID", help="A Slack member ID, or the author as a file or a form named them.")
    ] = None,
    channel: Annotated[
        str | None, typer.Option(metavar="NAME", help="A channel's name or id. With --author, look only there.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Erase one author's feedback, or a whole channel's, with all that was derived from it."""
    # An empty shell variable must not widen the erasure.
    if (author is None and channel is None) or any(
        value is not None and not value.strip() for value in (author, channel)
    ):
        raise InputError("Say what to erase: --author ID, --channel NAME, or both. Neither may be empty.")

    from bot.context import real_time
    from bot.settings import load_settings
    from ideasum.printable import printable
    from ideasum.summary.phrases import plural
    from storage import channels, erasure
    from storage.database import open_database

    author = author and author.strip()
    with open_database(load_settings().database_url) as database:
        with database.read() as connection:
            place = channels.require(connection, channel) if channel else None
            count = erasure.count(connection, place.id if place else None, author)
        what = f"{plural(count, 'piece')} of feedback"
        what = printable(what + (f" by {author}" if author else "") + (f" in #{place.name}" if place else ""))
        if not yes and not sys.stdin.isatty():
            raise InputError(f"This would erase {what} from {database}. Add --yes to go ahead.")
        if not yes:
            typer.confirm(f"Erase {what} from {database}? This cannot be undone.", abort=True, err=True)
        if author:
            erasure.erase_author(database, author, real_time(), place.id if place else None)
        elif place:
            with database.write() as connection:
                erasure.erase_channel(connection, place.id, real_time())
        erasure.finish(database, real_time())
        database.scrub()
    typer.echo(f"Erased {what}. Messages in Slack, and digests already posted, stay as they are.")
    if author and not count:
        typer.echo("For a person in Slack, give the member ID from their profile, such as U012AB3CD.", err=True)
