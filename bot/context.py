"""The parts that every listener and job works with."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from threading import Event
from typing import Any

from slack_sdk import WebClient

from bot.analysing.analyst import Analyst
from bot.analysing.pool import Pool, local_worker
from bot.answering.summaries import Summaries
from bot.background import Background
from bot.failures import report
from bot.settings import Settings
from bot.slack.client import Identity, identify, slack_client
from ideasum.workers import Workers
from storage.database import Database


@dataclass(frozen=True)
class Bot:
    settings: Settings
    database: Database
    slack: WebClient
    identity: Identity
    now: Callable[[], datetime]
    background: Background
    stopping: Event  # set when long work should leave off at its next checkpoint
    analyst: Analyst
    request_worker: Pool  # apart from the analyst's, so that nobody waits for a regrouping
    summaries: Summaries

    def later(self, request: Mapping[str, Any], work: Callable[..., object], *arguments: object) -> None:
        """Do slow work off the listener's thread. If it fails, the person behind Slack's request is told."""

        def attempt() -> None:
            try:
                work(*arguments)
            except Exception as error:
                report(self.slack, request, error)

        self.background.submit(attempt)


def real_time() -> datetime:
    return datetime.now(UTC)


@contextmanager
def open_bot(
    settings: Settings, database: Database, now: Callable[[], datetime] = real_time, workers: Workers | None = None
) -> Iterator[Bot]:
    stopping = Event()
    slack = slack_client(settings, stopping)
    analyst = Analyst(database, workers or Workers(yielding=True), now, stopping)
    request_worker = Pool(workers or local_worker(), now)
    with closing(analyst), closing(request_worker), closing(Background()) as background:
        identity, summaries = identify(slack), Summaries(database)
        yield Bot(settings, database, slack, identity, now, background, stopping, analyst, request_worker, summaries)
