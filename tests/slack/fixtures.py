"""The fake Slack, and the real app wired to it."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.context import open_bot
from bot.jobs import JOBS
from bot.running.app import build_app
from bot.settings import Settings
from storage.database import Database
from tests.slack.fake import FakeSlack
from tests.slack.transports import in_process
from tests.slack.workspace import BOT_TOKEN
from tests.storage.workers import InlineWorkers

# Slack's libraries read these themselves, and would send even loopback requests through a proxy.
NOT_FOR_LIBRARIES = ("SLACK_BOT_TOKEN", "SLACK_CLIENT_ID", "HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")


class Clock:
    """Stands still at noon on a Wednesday, until a test sets `time` or advances it."""

    def __init__(self):
        self.time = datetime(2026, 7, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.time

    def advance(self, **duration):
        self.time += timedelta(**duration)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def lone_slack(clock):
    """The fake with no app behind it."""
    fake = FakeSlack(clock)
    yield fake
    fake.close()


@pytest.fixture
def environment():
    """Settings by their names in the environment. Override or parametrize this fixture to change some."""
    return {}


@pytest.fixture
def settings(lone_slack, environment, monkeypatch):
    for name, field in Settings.model_fields.items():
        monkeypatch.delenv(field.alias or name.upper(), raising=False)
    for name, value in ({"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_API_URL": lone_slack.api_url} | environment).items():
        monkeypatch.setenv(name, str(value))
    settings = Settings()
    for name in NOT_FOR_LIBRARIES:
        monkeypatch.delenv(name, raising=False)
    return settings


@pytest.fixture
def bot_database_url(sqlite_url):
    """Override this fixture with one that returns `database_url` to run a module's tests on both databases."""
    return sqlite_url


@pytest.fixture
def bot(settings, bot_database_url, clock):
    with Database(bot_database_url) as database, open_bot(settings, database, clock, InlineWorkers()) as bot:
        yield bot


@pytest.fixture
def slack(lone_slack, bot):
    lone_slack.transport = in_process(build_app(bot), bot)
    return lone_slack


@pytest.fixture
def run_jobs(slack, bot):
    """Runs the given job functions, or else all, once each. Returns what the bot sent."""

    def run(*jobs):
        before = len(slack.sent)
        for job in jobs or [job.run for job in JOBS]:
            job(bot)
            bot.background.wait()
        return slack.sent[before:]

    return run
