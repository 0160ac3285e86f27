"""The Web API client, and who its token says we are."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry import ConnectionErrorRetryHandler, HttpRequest, HttpResponse, RetryHandler, RetryState
from slack_sdk.web import SlackResponse

from bot.failures import SLACK_FAILURES, slack_error
from bot.settings import Settings
from ideasum.errors import SetupError

REVOKED = {"account_inactive", "invalid_auth", "token_expired", "token_revoked"}
BOT_TOKEN_REMEDY = (
    "Install the app to your workspace, and set SLACK_BOT_TOKEN to the Bot User OAuth Token (xoxb-…) "
    "from its OAuth & Permissions page."
)
APP_TOKEN_REMEDY = (
    "On the app’s Basic Information page, generate an app-level token with the scope connections:write, "
    "and set SLACK_APP_TOKEN to it (xapp-…)."
)


@dataclass(frozen=True, slots=True)
class Identity:
    user_id: str
    bot_id: str | None
    team_id: str
    enterprise_id: str | None
    url: str  # the workspace's, with a final slash


class _WaitOutRateLimit(RetryHandler):
    """Unlike the SDK's own handler, this one does not sleep through a shutdown."""

    def __init__(self, stopping: Event) -> None:
        super().__init__(max_retry_count=3)
        self._stopping = stopping

    def _can_retry(
        self,
        *,
        state: RetryState,
        request: HttpRequest,
        response: HttpResponse | None = None,
        error: Exception | None = None,
    ) -> bool:
        return response is not None and response.status_code == 429

    def prepare_for_next_attempt(
        self,
        *,
        state: RetryState,
        request: HttpRequest,
        response: HttpResponse | None = None,
        error: Exception | None = None,
    ) -> None:
        assert response is not None
        headers = {name.lower(): values[0] for name, values in response.headers.items()}
        state.next_attempt_requested = not self._stopping.wait(int(headers.get("retry-after", 1)))
        state.increment_current_attempt()


class _Client(WebClient):
    """Stops the service as soon as any call shows that a token is no longer good."""

    def __init__(self, token: str, base_url: str, stopping: Event) -> None:
        super().__init__(token, base_url, retry_handlers=[ConnectionErrorRetryHandler(), _WaitOutRateLimit(stopping)])
        self._stopping = stopping

    def api_call(self, api_method: str, **options: Any) -> SlackResponse:
        try:
            return super().api_call(api_method, **options)
        except SlackApiError as error:
            if slack_error(error) in REVOKED:
                self._stopping.set()
            raise


def slack_client(settings: Settings, stopping: Event) -> WebClient:
    if settings.slack_bot_token is None:
        raise SetupError(f"SLACK_BOT_TOKEN is not set. {BOT_TOKEN_REMEDY}")
    token = settings.slack_bot_token.get_secret_value()
    # A person's token would read all that they can, and post in their name.
    if token.startswith(("xoxp-", "xapp-")):
        raise SetupError(f"SLACK_BOT_TOKEN holds another kind of token. {BOT_TOKEN_REMEDY}")
    return _Client(token, settings.api_url, stopping)


def identify(slack: WebClient) -> Identity:
    with _explaining_refusal(slack, "SLACK_BOT_TOKEN", BOT_TOKEN_REMEDY):
        me = slack.auth_test()
    return Identity(me["user_id"], me["bot_id"], me["team_id"], me["enterprise_id"], me["url"].rstrip("/") + "/")


def joined_channels(slack: WebClient) -> dict[str, dict[str, Any]]:
    """Slack's description of each channel that the bot is in, by id."""
    pages = slack.users_conversations(types="public_channel,private_channel", exclude_archived=True, limit=200)
    return {channel["id"]: channel for page in pages for channel in page["channels"]}


def find_channel(slack: WebClient, name: str) -> dict[str, Any] | None:
    """Slack's description of the channel of that name, if it is public or the bot is in it."""
    with _explaining_refusal(slack, "SLACK_BOT_TOKEN", BOT_TOKEN_REMEDY):
        pages = slack.conversations_list(types="public_channel,private_channel", exclude_archived=True, limit=1000)
        return next((one for page in pages for one in page["channels"] if one["name"] == name.lower()), None)


def check_transport(settings: Settings) -> None:
    if not (settings.slack_app_token or settings.slack_signing_secret):
        raise SetupError(f"SLACK_APP_TOKEN is not set. {APP_TOKEN_REMEDY} For HTTP, set SLACK_SIGNING_SECRET instead.")


def socket_url(slack: WebClient, app_token: str) -> str:
    """An address for one Socket Mode connection."""
    with _explaining_refusal(slack, "SLACK_APP_TOKEN", APP_TOKEN_REMEDY):
        return str(slack.apps_connections_open(app_token=app_token)["url"])


@contextmanager
def _explaining_refusal(slack: WebClient, token_name: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except SLACK_FAILURES as error:
        if (code := slack_error(error)) and code.isidentifier():
            raise SetupError(f"Slack refused {token_name} ({code}). {remedy}") from None
        cause = "it does not answer as Slack does" if isinstance(error, SlackApiError) else error
        raise SetupError(f"Could not reach {slack.base_url}: {cause}. Check the network and SLACK_API_URL.") from None
