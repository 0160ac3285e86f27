"""The service's HTTP side: `/healthz`, and Slack's requests when there is no Socket Mode."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from sqlalchemy.exc import SQLAlchemyError
from waitress import wasyncore
from waitress.server import create_server

from bot.context import Bot
from ideasum.errors import SetupError
from storage import analyses, catalogues, channels, inbox, sweeps

# Slack's largest payload, a full App Home sent back with a click, is under a tenth of this.
LARGEST_REQUEST = 8 * 2**20
THREADS = 32  # for Slack's requests, by either transport; events that wait in them are committed together


def health(bot: Bot, connected: bool) -> dict[str, Any]:
    try:
        with bot.database.read() as connection:
            backlog = {
                "events": inbox.count(connection),
                "backfills": sweeps.count_backfills(connection),
                "texts": analyses.backlog(connection),
                "updates": sum(catalogues.needs_update(connection, one.id) for one in channels.every(connection)),
            }
    except SQLAlchemyError:
        backlog = None
    mode = "socket" if bot.settings.slack_app_token else "http"
    return {
        "ok": connected and backlog is not None and not bot.stopping.is_set(),
        "connection": mode if connected else "down",
        "database": "ok" if backlog else "down",
        "backlog": backlog,
    }


def web_app(bot: Bot, is_connected: Callable[[], bool], slack_requests: WSGIApplication | None) -> WSGIApplication:
    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/healthz":
            report = health(bot, is_connected())
            status = "200 OK" if report["ok"] else "503 Service Unavailable"
            start_response(status, [("Content-Type", "application/json")])
            return [json.dumps(report).encode()]
        if slack_requests:
            return slack_requests(environ, start_response)
        start_response("404 Not Found", [("Content-Type", "text/plain")])
        return [b"Not Found"]

    return respond


@contextmanager
def serving(app: WSGIApplication, host: str, port: int) -> Iterator[None]:
    sockets: dict[int, Any] = {}
    try:
        server = create_server(
            app, sockets, host=host, port=port, threads=THREADS, max_request_body_size=LARGEST_REQUEST
        )
    except (OSError, ValueError) as error:
        raise SetupError(f"Could not listen on {host}:{port}: {error}. Change IDEASUM_HOST or IDEASUM_PORT.") from None
    done = Event()

    def run() -> None:
        while not done.is_set():
            wasyncore.poll2(0.1, sockets)

    loop = Thread(target=run, name="http", daemon=True)
    loop.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()  # lets the requests that are under way finish
        done.set()
        loop.join()
        wasyncore.close_all(sockets)
