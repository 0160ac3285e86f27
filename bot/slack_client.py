"""The Web API client, and who its token says we are."""

from dataclasses import dataclass
from threading import Event
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry import ConnectionErrorRetryHandler, HttpRequest, HttpResponse, RetryHandler, RetryState
from slack_sdk.web import SlackResponse

from bot.failures import slack_error
from bot.settings import Settings
from ideasum.errors import SetupError

REVOKED = {"account_inactive", "invalid_auth", "token_expired", "token_revoked"}
BOT_TOKEN_REMEDY = (
    "Install the app to your workspace, and set SLACK_BOT_TOKEN to the Bot User OAuth Token (xoxb-…) "
    "from its OAuth & Permissions page."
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
    return _Client(settings.slack_bot_token.get_secret_value(), settings.slack_api_url.rstrip("/") + "/", stopping)


def identify(slack: WebClient) -> Identity:
    try:
        me = slack.auth_test()
    except SlackApiError as error:
        raise SetupError(f"Slack refused SLACK_BOT_TOKEN ({slack_error(error)}). {BOT_TOKEN_REMEDY}") from None
    except OSError as error:
        raise SetupError(f"Could not reach {slack.base_url}: {error}. Check the network and SLACK_API_URL.") from None
    return Identity(me["user_id"], me["bot_id"], me["team_id"], me["enterprise_id"], me["url"].rstrip("/") + "/")
