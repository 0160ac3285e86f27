"""The real process, over a real WebSocket and over HTTP."""

import subprocess
from datetime import timedelta

import pytest

from bot.context import real_time
from storage.database import Database
from tests.collecting.held import held, in_slack
from tests.service.kills import stream_with_kills
from tests.service.process import COMMAND, Service, environment_for
from tests.slack.fake import wait_for
from tests.slack.transports import signed_http
from tests.slack.workspace import ALICE, APP_TOKEN, BOB, BOT_TOKEN, BOT_USER, CAROL, SIGNING_SECRET

REPORTS = [
    "The CSV export hangs",
    "CSV export hangs every time",
    "Our CSV export hangs at the end",
    "The export to CSV hangs",
    "My CSV export just hangs",
    "The CSV export keeps hanging",
]
EITHER = pytest.mark.parametrize(
    ("mode", "url_fixture"), [("socket", "sqlite_url"), ("http", "postgresql_url")], ids=["socket", "http"]
)


@pytest.fixture
def clock():
    return real_time


@pytest.fixture
def slack(lone_slack):
    return lone_slack


@pytest.fixture
def channel(slack):
    channel = slack.add_channel("feedback")
    for number, text in enumerate(REPORTS):
        slack.post(channel, text, (ALICE, BOB, CAROL)[number % 3], ago=timedelta(days=2))
    return channel


def connect(slack, service):
    slack.transport = service.transport(slack)
    wait_for(lambda: service.mode == "http" or slack.socket_mode.connections)


@EITHER
def test_from_an_invitation_to_a_summary_and_a_clean_stop(request, slack, channel, mode, url_fixture):
    # People paste every credential that Slack shows them.
    extra = {"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "unused"}
    with Service(slack.api_url, request.getfixturevalue(url_fixture), mode, **extra) as service:
        connect(slack, service)
        slack.invite(channel)
        slack.post(channel, "CSV export hangs again")
        service.wait_until_idle()
        slack.command("summarize", channel)
        [summary] = wait_for(lambda: [sent for sent in slack.sent if sent.method == "response_url"])

        assert "7 messages" in summary.words
        assert "hang" in summary.words
        assert service.health()["connection"] == mode
        assert service.terminate() == 0
        assert [line.split()[2] for line in service.log.splitlines()] == ["INFO", "INFO"], service.log
        assert not any(secret in service.log for secret in ("hang", BOT_TOKEN, APP_TOKEN, SIGNING_SECRET))


def test_http_takes_only_fresh_requests_signed_by_slack_and_ends_when_revoked(slack, sqlite_url):
    channel = slack.add_channel("feedback")
    slack.fail("conversations.history", "fatal_error")
    slack.invite(channel)
    slack.post(channel, "Forged")
    with Service(slack.api_url, sqlite_url, "http") as service, Database(sqlite_url) as database:
        assert signed_http(service.events_url, secret="a guess")(slack.events[-1]) is None
        assert signed_http(service.events_url, age=600)(slack.events[-1]) is None
        assert held(database, channel) == {}

        connect(slack, service)
        assert slack.transport({"type": "url_verification", "challenge": "c"}) == {"challenge": "c"}
        ts = slack.post(channel, "Genuine")
        slack.revoked = True
        slack.transport(slack.envelope({"type": "tokens_revoked", "tokens": {"bot": [BOT_USER]}}))
        assert service.wait() == 1
        assert "Nothing was erased" in service.log
        assert "Forged" not in service.log
        assert held(database, channel) == {ts: "Genuine"}


def test_a_dropped_socket_shows_in_health_and_catch_up_fills_the_gap(slack, sqlite_url):
    channel = slack.add_channel("feedback")
    slack.invite(channel)
    with Service(slack.api_url, sqlite_url, "socket") as service, Database(sqlite_url) as database:
        wait_for(lambda: slack.sent and service.health()["backlog"]["backfills"] == 0)
        assert signed_http(service.events_url)(slack.events[0]) is None
        slack.fail("apps.connections.open", "service_unavailable")
        slack.socket_mode.drop()
        wait_for(lambda: service.health().get("status") == 503)
        assert service.health()["connection"] == "down"

        missed = slack.post(channel, "Said while the socket was down")
        slack.fail("apps.connections.open", None)
        wait_for(lambda: missed in held(database, channel))
        connect(slack, service)
        later = slack.post(channel, "Said afterwards")
        service.wait_for_empty_inbox()
        assert later in held(database, channel)


def test_two_replicas_announce_read_and_answer_once(slack, channel, postgresql_url):
    with Service(slack.api_url, postgresql_url, "http") as one, Service(slack.api_url, postgresql_url, "http") as two:

        def to_both(payload):
            one.transport(slack)(payload)
            return two.transport(slack)(payload)

        slack.transport = to_both
        slack.invite(channel)
        one.wait_until_idle()
        slack.mention("help", channel)
        wait_for(lambda: len(slack.sent) >= 2)
        assert (one.terminate(), two.terminate()) == (0, 0)

    assert len(slack.sent) == 2
    assert len(slack.calls_to("conversations.history")) == 2  # the recent sweep's one page, and the backfill's


@EITHER
def test_no_acknowledged_event_is_lost_to_sigkill(request, slack, mode, url_fixture):
    url, channel = request.getfixturevalue(url_fixture), slack.add_channel("feedback")
    slack.invite(channel)
    for method in ("conversations.history", "conversations.replies"):  # or catch-up would hide a loss
        slack.fail(method, "fatal_error")
    with Service(slack.api_url, url, mode) as service, Database(url) as database:
        connect(slack, service)
        tally = stream_with_kills(slack, service, channel, events=200, kills=2, lossy=False)

        assert tally["kills"] == 2
        assert held(database, channel) == in_slack(slack, channel)


@pytest.mark.parametrize("wrong", ["SLACK_APP_TOKEN", "IDEASUM_PORT"])
def test_a_service_that_cannot_start_names_the_setting_and_exits(slack, sqlite_url, tmp_path, wrong):
    value = {"SLACK_APP_TOKEN": "xapp-mistyped", "IDEASUM_PORT": slack.url.rpartition(":")[2]}[wrong]
    environment = environment_for(slack.api_url, sqlite_url, "http") | {wrong: value}
    result = subprocess.run(
        [COMMAND, "serve"], env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=60
    )

    assert result.returncode == 1
    assert wrong in result.stderr
    assert "Traceback" not in result.stderr
    assert "mistyped" not in result.stderr
