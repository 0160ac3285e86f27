"""`ideasum serve`, `ideasum doctor` and `ideasum manifest`"""

import json
from typing import Annotated

import typer

from ideasum.errors import InputError
from ideasum.printable import printable


def serve() -> None:
    """Run the Slack bot."""
    from bot.running import service
    from bot.running.logs import start_logging
    from bot.settings import load_settings

    start_logging()
    service.serve(load_settings())


def doctor() -> None:
    """Check the tokens, scopes, database and models, and say how to fix what is wrong."""
    from bot.running.doctor import examine
    from bot.settings import load_settings

    passed = []
    for finding in examine(load_settings()):
        mark = typer.style("ok  ", fg="green") if finding.passed else typer.style("FAIL", fg="red")
        typer.echo(f"{mark} {finding.subject}: {printable(finding.detail)}")
        passed.append(finding.passed)
    if not all(passed):
        raise typer.Exit(1)


def manifest(
    url: Annotated[
        str | None, typer.Option(help="The service's public address, for HTTP in place of Socket Mode.")
    ] = None,
) -> None:
    """Print the manifest from which Slack creates the app."""
    from bot.settings import load_settings
    from bot.slack.manifest import app_manifest

    if url is not None and not url.startswith("https://"):
        raise InputError("Slack sends requests only to an address that starts with https://.")
    typer.echo(json.dumps(app_manifest(load_settings().command, url), indent=2))
