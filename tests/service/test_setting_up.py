import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.listeners.events import HANDLERS
from bot.settings import Settings, load_settings
from bot.slack.manifest import EVENTS, SCOPES
from ideasum.errors import InputError, SetupError
from tests.slack.workspace import APP_TOKEN, BOT_TOKEN


@pytest.fixture
def run(settings, sqlite_url, tmp_path, monkeypatch):
    """Runs the command with a set-up that works, but for the given changes."""
    monkeypatch.chdir(tmp_path)
    working = {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_APP_TOKEN": APP_TOKEN, "DATABASE_URL": sqlite_url}
    return lambda *arguments, **changes: CliRunner().invoke(app, arguments, env=working | changes)


def failures(result):
    return [line for line in result.stdout.splitlines() if line.startswith("FAIL")]


def test_doctor_passes_a_working_set_up(run, lone_slack):
    lone_slack.invite(lone_slack.add_channel("feedback"))
    result = run("doctor")

    assert (result.exit_code, failures(result)) == (0, [])
    assert "the bot is in 1" in result.stdout


@pytest.mark.parametrize(
    ("changes", "remedy"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "Bot User OAuth Token"),
        ({"SLACK_BOT_TOKEN": "xoxb-hush"}, "(invalid_auth)"),
        ({"SLACK_BOT_TOKEN": "xoxp-hush"}, "another kind of token"),
        ({"SLACK_APP_TOKEN": ""}, "SLACK_SIGNING_SECRET"),
        ({"SLACK_APP_TOKEN": "xapp-hush"}, "connections:write"),
        ({"DATABASE_URL": "mysql://root:hush@127.0.0.1/x"}, "DATABASE_URL"),
    ],
)
def test_doctor_names_each_fault_and_its_remedy_and_no_secret(run, changes, remedy):
    result = run("doctor", **changes)
    [failure] = failures(result)

    assert result.exit_code == 1
    assert remedy in failure
    assert "hush" not in result.output


def test_doctor_says_what_a_missing_scope_is_for(run, lone_slack):
    lone_slack.scopes.remove("files:read")
    [failure] = failures(run("doctor"))

    assert "files:read (to import uploaded files" in failure


def test_doctor_says_how_to_get_missing_models(run, tmp_path):
    [failure] = failures(run("doctor", IDEASUM_MODELS_DIR=str(tmp_path / "none")))
    assert "ideasum models" in failure


def test_the_manifest_is_for_socket_mode_with_the_chosen_command(run):
    manifest = json.loads(run("manifest", IDEASUM_COMMAND="/voice").stdout)
    [command] = manifest["features"]["slash_commands"]

    assert (command["command"], command["should_escape"]) == ("/voice", True)
    assert manifest["settings"]["socket_mode_enabled"]
    assert manifest["oauth_config"]["scopes"] == {"bot": list(SCOPES)}
    assert "url" not in json.dumps(manifest)
    # Slack's limits
    assert len(manifest["display_information"]["description"]) <= 140
    assert all(len(one["name"]) <= 24 and len(one["description"]) <= 50 for one in manifest["features"]["shortcuts"])


@pytest.mark.parametrize("url", ["https://ideas.example", "https://ideas.example/slack/events/"])
def test_with_an_address_the_manifest_sends_everything_there(run, url):
    printed = run("manifest", "--url", url).stdout

    assert printed.count('"https://ideas.example/slack/events"') == 3
    assert not json.loads(printed)["settings"]["socket_mode_enabled"]


def test_an_address_that_slack_would_refuse_is_refused(run):
    assert isinstance(run("manifest", "--url", "ideas.example").exception, InputError)


def test_the_manifest_subscribes_to_exactly_the_events_that_are_handled():
    assert {name.partition(".")[0] for name in EVENTS} == {*HANDLERS, "message", "app_mention", "app_home_opened"}


def test_the_defaults_are_safe_and_an_empty_setting_is_unset(settings, monkeypatch):
    monkeypatch.setenv("IDEASUM_RETENTION_DAYS", "")
    monkeypatch.setenv("HOST", "0.0.0.0")
    defaults = Settings()

    assert (defaults.host, defaults.retention_days, defaults.backfill_days) == ("127.0.0.1", None, 180)
    assert BOT_TOKEN not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [("IDEASUM_PORT", "eighty"), ("IDEASUM_RETENTION_DAYS", "0"), ("IDEASUM_COMMAND", "ideas"), ("SLACK_API_URL", "x")],
)
def test_a_wrong_setting_is_named(settings, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=name):
        load_settings()
