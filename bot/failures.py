"""The one handler for errors in the Slack service: tell whoever asked, and log without anybody's words."""

import logging
import secrets
import traceback
from collections.abc import Mapping
from http.client import HTTPException
from typing import Any

from slack_sdk import WebClient, WebhookClient
from slack_sdk.errors import SlackApiError, SlackClientError

from bot.blocks.elements import clip, escape, plain_section
from ideasum.errors import IdeasumError, ModelError, SetupError

logger = logging.getLogger(__name__)

# Slack said no, or did not answer.
SLACK_FAILURES = (SlackClientError, OSError, HTTPException)


def slack_error(error: BaseException) -> str | None:
    """Slack's name for what went wrong, such as `not_in_channel`."""
    if isinstance(error, SlackApiError) and isinstance(error.response.data, dict):
        return error.response.data.get("error")
    return None


def describe(error: BaseException) -> str:
    """What went wrong and where. Most errors' own messages are left out: they quote SQL values and payloads."""
    if isinstance(error, SetupError | ModelError):
        return str(error)
    cause = slack_error(error) or getattr(error, "strerror", None)
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    return f"{type(error).__name__}{f' ({cause})' if cause else ''}\n{frames}"


def report(slack: WebClient, request: Mapping[str, Any], error: Exception) -> None:
    """Explain a known error to the person behind the request, and give any other a reference to the log."""
    if isinstance(error, IdeasumError):
        message = str(error)
    else:
        reference = secrets.token_hex(4)
        logger.error("Request failed, reference %s: %s", reference, describe(error))
        message = f"Something went wrong on my side. Please try again. My log has the details under {reference}."
    try:
        tell(slack, request, message)
    except SLACK_FAILURES as undelivered:
        logger.warning("Could not tell the requester: %s", describe(undelivered))


def tell(slack: WebClient, request: Mapping[str, Any], message: str) -> None:
    """Say a few plain words, which only the person behind a command, click, mention or direct message sees."""
    content: dict[str, Any] = {"text": clip(escape(message), 3000), "blocks": [plain_section(message)]}
    if url := request.get("response_url"):
        reply = WebhookClient(url).send(**content, response_type="ephemeral", replace_original=False)
        if reply.status_code == 200:
            return
    event = request.get("event", {})
    if event.get("type") == "app_mention" and "user" in event:
        slack.chat_postEphemeral(
            channel=event["channel"], user=event["user"], thread_ts=event.get("thread_ts"), **content
        )
    elif event.get("channel_type") == "im" and "user" in event:
        slack.chat_postMessage(channel=event["channel"], thread_ts=event.get("thread_ts"), **content)
    elif user := request.get("user_id") or request.get("user", {}).get("id"):
        slack.chat_postMessage(channel=user, **content)
