"""The running service: Slack's connection, the web server and the jobs, from start to a clean stop."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from threading import Event
from typing import Any

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.adapter.wsgi import SlackRequestHandler
from slack_sdk.socket_mode import SocketModeClient

from bot.collecting.catching_up import expect_gaps
from bot.context import Bot, open_bot
from bot.jobs.scheduler import running_jobs
from bot.running.app import build_app
from bot.running.web import THREADS, serving, web_app
from bot.settings import Settings
from bot.slack.client import BOT_TOKEN_REMEDY, check_transport, socket_url
from bot.slack.manifest import EVENTS_PATH
from ideasum.errors import SetupError
from storage.database import open_database

logger = logging.getLogger(__name__)

# A dead connection is noticed at the next ping or two, and a silent one after four.
PING_SECONDS = 3
# Storing an event gives up the interpreter at each query. While a summary is computed, each would wait 5 ms for it.
SWITCH_SECONDS = 0.0002
# The SDK hands over no event until a read ends where one does, which in a burst its own small reads seldom do.
RECEIVE_BYTES = 2**16


def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C, or until Slack revokes a token."""
    check_transport(settings)
    sys.setswitchinterval(SWITCH_SECONDS)
    # Bolt reads these itself. Given a client id, it would set the bot token aside and wait for an OAuth installation.
    for name in ("SLACK_BOT_TOKEN", "SLACK_CLIENT_ID"):
        os.environ.pop(name, None)
    with ExitStack() as running:
        database = running.enter_context(open_database(settings.database_url))
        bot = running.enter_context(open_bot(settings, database))
        signalled = _stop_on_signals(bot)
        app = build_app(bot)
        gc.freeze()  # a collection holds up every thread, so it should not walk the libraries each time
        if settings.slack_app_token:
            socket = running.enter_context(_socket_mode(app, bot, settings.slack_app_token.get_secret_value()))
            web = web_app(bot, socket.is_connected, None)
        else:
            web = web_app(bot, lambda: True, SlackRequestHandler(app, EVENTS_PATH))
        running.enter_context(serving(web, settings.host, settings.port))
        expect_gaps(bot)
        running.enter_context(running_jobs(bot))
        mode = "Socket Mode" if settings.slack_app_token else f"HTTP, at {EVENTS_PATH}"
        logger.info(
            "Serving %s over %s. Health: http://%s:%d/healthz", bot.identity.url, mode, settings.host, settings.port
        )
        bot.stopping.wait()
        logger.info("Stopping.")
    if not signalled.is_set():
        raise SetupError(
            f"Slack no longer accepts a token, so I have stopped. Nothing was erased. {BOT_TOKEN_REMEDY} "
            "`ideasum doctor` checks both tokens."
        )


def _stop_on_signals(bot: Bot) -> Event:
    signalled = Event()

    def stop(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second one ends the process at once, which loses nothing either
        signalled.set()
        bot.stopping.set()

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    return signalled


@contextmanager
def _socket_mode(app: App, bot: Bot, app_token: str) -> Iterator[SocketModeClient]:
    url = socket_url(bot.slack, app_token)
    handler = SocketModeHandler(
        app,
        app_token,
        web_client=bot.slack,
        ping_interval=PING_SECONDS,
        receive_buffer_size=RECEIVE_BYTES,
        concurrency=THREADS,
    )
    with closing(handler):

        def catch_up_on_hello(_: object, message: dict[str, Any], __: object) -> None:
            # Slack replays nothing that happened while no connection was open.
            if message.get("type") == "hello":
                expect_gaps(bot)

        handler.client.message_listeners.append(catch_up_on_hello)
        handler.client.wss_uri = url
        handler.client.connect()
        yield handler.client
