"""Reading one page of a channel's history or of a thread, and bringing the store into line with it."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from slack_sdk.errors import SlackApiError
from slack_sdk.web import SlackResponse
from sqlalchemy import Connection

from bot.collecting.intake import THREAD_RECHECK, Intake
from bot.collecting.stamps import END_OF_TIME
from bot.context import Bot
from bot.failures import slack_error
from ideasum.readers.slack.layouts import Json
from storage import messages, sweeps, threads
from storage.channels import State
from storage.sweeps import Sweep

# Slack's advice, and few enough that storing a page does not keep an event waiting.
PAGE_SIZE = 200


class _Page(NamedTuple):
    messages: list[Json]
    is_last: bool
    is_limited: bool = False  # the workspace's plan hides what is older


def read_history(bot: Bot, sweep: Sweep, oldest: str, latest: str) -> None:
    """Read the newest page between two stamps, and move the sweep back past it."""
    asked_at, channel_id = bot.now(), sweep.channel_id
    page = _fetch(bot.slack.conversations_history, channel_id, oldest, latest)
    reached = min((message["ts"] for message in page.messages), default=latest)
    with bot.database.write() as connection:
        if not (intake := _collecting(bot, connection, channel_id)):
            return
        shown_from = oldest if page.is_last and not page.is_limited else reached
        expected = messages.between(connection, channel_id, shown_from, latest, thread=None)
        intake.take_page(page.messages, expected, asked_at)
        changed = _changed_threads(connection, channel_id, page.messages, [seen.ts for seen in expected])
        threads.queue(connection, channel_id, changed, asked_at)
        sweeps.advance(connection, sweep, oldest if page.is_last else reached)


def read_thread(bot: Bot, channel_id: str, thread: threads.Queued) -> None:
    """Read a queued thread's next page."""
    asked_at = bot.now()
    try:
        page = _fetch(bot.slack.conversations_replies, channel_id, thread.position, END_OF_TIME, ts=thread.ts)
    except SlackApiError as error:
        if slack_error(error) != "thread_not_found":
            raise
        page = None
    with bot.database.write() as connection:
        if not (intake := _collecting(bot, connection, channel_id)):
            return
        if page is None:
            _take_lost_thread(connection, intake, thread.ts, asked_at)
            return
        reached = None if page.is_last else max(message["ts"] for message in page.messages)
        expected = messages.between(connection, channel_id, thread.position, reached or END_OF_TIME, thread.ts)
        intake.take_page(page.messages, expected, asked_at)
        threads.advance(connection, channel_id, thread.ts, reached, asked_at + THREAD_RECHECK)


def _fetch(method: Callable[..., SlackResponse], channel_id: str, oldest: str, latest: str, **thread: str) -> _Page:
    """The first page with anything between the stamps. A short or empty page is not the end, and cursors go stale."""
    cursor = None
    while True:
        response = method(channel=channel_id, oldest=oldest, latest=latest, limit=PAGE_SIZE, cursor=cursor, **thread)
        found = {message["ts"]: message for message in response["messages"] if oldest < message["ts"] < latest}
        cursor = (response["response_metadata"] or {}).get("next_cursor")
        if found or not cursor:
            has_more = bool(found and (cursor or response["has_more"]))
            return _Page(list(found.values()), not has_more, bool(response["is_limited"]))


def _collecting(bot: Bot, connection: Connection, channel_id: str) -> Intake | None:
    """Nothing if someone stopped collection while the page was on its way."""
    intake = Intake.of(bot, connection, channel_id)
    return intake if intake and intake.channel.state is State.COLLECTING else None


def _changed_threads(connection: Connection, channel_id: str, page: list[Json], expected: Iterable[str]) -> set[str]:
    """History leaves replies out, but each first message says how many it has and when the last came."""
    shown = {
        message["ts"]: (message["reply_count"], message.get("latest_reply"))
        for message in page
        if message.get("reply_count")
    }
    held = messages.reply_counts(connection, channel_id, {*expected, *(message["ts"] for message in page)})
    return {ts for ts in shown.keys() | held.keys() if shown.get(ts) != held.get(ts)}


def _take_lost_thread(connection: Connection, intake: Intake, ts: str, asked_at: datetime) -> None:
    """A thread that is not found was deleted if its first message was. Otherwise the plan only hides it."""
    channel_id = intake.channel.id
    first = messages.get(connection, channel_id, [ts]).get(ts)
    if first and first.gone:
        intake.take_page([], messages.between(connection, channel_id, ts, END_OF_TIME, ts), asked_at)
    threads.drop(connection, channel_id, ts)
