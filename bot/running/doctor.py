"""Checks of an installation. Each returns what it found, or raises an error that says how to fix it."""

from collections.abc import Callable, Iterator
from threading import Event
from typing import NamedTuple

from slack_sdk import WebClient

from bot.failures import SLACK_FAILURES, slack_error
from bot.settings import Settings
from bot.slack.client import check_transport, identify, joined_channels, slack_client, socket_url
from bot.slack.manifest import EVENTS_PATH, SCOPES
from ideasum.errors import IdeasumError, ModelError, SetupError
from ideasum.models import missing_models, models_folder
from ideasum.records import Feedback
from storage import analyses, channels
from storage.database import open_database


class Finding(NamedTuple):
    subject: str
    passed: bool
    detail: str


def examine(settings: Settings) -> Iterator[Finding]:
    token = _check("Bot token", _bot_token, settings)
    yield token
    if token.passed:
        yield _check("Scopes", _scopes, settings)
        yield _check("Channels", _channels, settings)
    yield _check("Connection", _connection, settings)
    yield _check("Database", _database, settings)
    yield _check("Models", _models, settings)


def _check(subject: str, check: Callable[[Settings], str], settings: Settings) -> Finding:
    try:
        return Finding(subject, True, check(settings))
    except IdeasumError as error:
        return Finding(subject, False, str(error))
    except SLACK_FAILURES as error:
        return Finding(subject, False, f"Slack did not say ({slack_error(error) or error}). Fix the above and retry.")


def _bot_token(settings: Settings) -> str:
    return f"accepted by {identify(slack_client(settings, Event())).url}"


def _scopes(settings: Settings) -> str:
    headers = {name.lower(): value for name, value in slack_client(settings, Event()).auth_test().headers.items()}
    if "x-oauth-scopes" not in headers:
        return "not checked, as this server does not list them"
    granted = {scope.strip() for scope in headers["x-oauth-scopes"].split(",")}
    if missing := [f"{scope} (to {purpose})" for scope, purpose in SCOPES.items() if scope not in granted]:
        raise SetupError(
            f"The app lacks {', '.join(missing)}. Paste the output of `ideasum manifest` into its App Manifest page, "
            "and reinstall it."
        )
    return f"all {len(SCOPES)} granted"


def _channels(settings: Settings) -> str:
    count = len(joined_channels(slack_client(settings, Event())))
    return f"the bot is in {count}" if count else "the bot is in none yet; type /invite @ideasum in one"


def _connection(settings: Settings) -> str:
    check_transport(settings)
    if settings.slack_app_token is None:
        return f"HTTP on {settings.host}:{settings.port}{EVENTS_PATH}; only a request from Slack can prove the secret"
    socket_url(WebClient(base_url=settings.api_url), settings.slack_app_token.get_secret_value())
    return "Socket Mode, and the app token is accepted"


def _database(settings: Settings) -> str:
    with open_database(settings.database_url) as database, database.read() as connection:
        return f"{database}; channels: {len(channels.every(connection))}, texts waiting: {analyses.backlog(connection)}"


def _models(_: Settings) -> str:
    if missing := missing_models():
        raise ModelError(f"{' and '.join(missing)} not found in {models_folder()}. Run `ideasum models`.")
    from ideasum.analysis import analyse

    try:
        analyse([Feedback("check", "The search is slow.")])
    except Exception as error:  # each library has errors of its own for a damaged file
        raise ModelError(f"They do not load ({error}). Delete {models_folder()} and run `ideasum models`.") from error
    return f"working, from {models_folder()}"
