import json
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.jobs.erasing import erase_expired_feedback
from ideasum.errors import InputError
from storage import channels, feedback, team
from tests.importing.samples import CRASH, SLOW, dated, held, statements, table
from tests.slack.workspace import ALICE, BOB, BOT_ID, BOT_TOKEN, BOT_USER, CAROL
from tests.storage.workers import InlineWorkers


@pytest.fixture
def bot_database_url(database_url):
    return database_url


@pytest.fixture
def ideasum(slack, bot, tmp_path, monkeypatch):
    """Runs a command beside the bot, on its database and by its clock."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SLACK_BOT_TOKEN", BOT_TOKEN)
    monkeypatch.setenv("DATABASE_URL", bot.database.url)
    monkeypatch.setattr("bot.cli.importing.Workers", InlineWorkers)
    for module in ("bot.cli.importing", "bot.context"):
        monkeypatch.setattr(f"{module}.real_time", bot.now)
    (tmp_path / "slow.csv").write_bytes(dated(SLOW))
    return lambda command: CliRunner().invoke(app, command, catch_exceptions=False).output


@pytest.fixture
def channel(slack):
    channel = slack.add_channel("feedback")
    slack.invite(channel)
    return channel


def export(slack, channel):
    place = slack.channels[channel]
    with ZipFile("export.zip", "w") as archive:
        archive.writestr("channels.json", json.dumps([{"id": channel, "name": place.name}]))
        archive.writestr(f"{place.name}/2026-07-01.json", json.dumps(list(place.messages.values())))


def test_a_file_goes_into_the_named_channel_and_counts_once(ideasum, slack, channel):
    assert "5 pieces of feedback added" in ideasum("import slow.csv --channel '#Feedback'")
    assert "0 pieces of feedback added, 5 already there" in ideasum(f"import slow.csv --channel {channel}")
    assert "5 mentions" in slack.command("summarize", channel)[-1].words


def test_identical_rows_of_one_file_each_count(ideasum, tmp_path, channel):
    (tmp_path / "same.csv").write_bytes(table(feedback=SLOW[:1] * 3))
    assert "3 pieces of feedback added" in ideasum("import same.csv --channel feedback")


def test_a_file_imported_before_the_invitation_is_there_after_it(ideasum, slack, bot):
    channel = slack.add_channel("later")
    assert "not yet in #later" in ideasum("import slow.csv --channel later")
    slack.invite(channel)
    bot.analyst.run()
    assert "5 mentions" in slack.command("summarize", channel)[-1].words
    with bot.database.read() as connection:
        assert [one.id for one in channels.every(connection)] == [channel]


def test_a_name_that_no_channel_has_is_refused_so_that_a_later_channel_of_that_name_gets_nothing(
    ideasum, slack, bot, channel
):
    with pytest.raises(InputError, match=r"no channel #fedback.*: #feedback"):
        ideasum("import slow.csv --channel fedback")
    namesake = slack.add_channel("fedback")
    slack.invite(namesake)
    assert held(bot.database, namesake) == []


def test_a_private_channel_that_the_bot_cannot_see_takes_an_import_by_its_id(ideasum, slack, bot):
    channel = slack.add_channel("secret", private=True, id="C0SECRET01")
    with pytest.raises(InputError, match="give its id"):
        ideasum("import slow.csv --channel secret")
    ideasum(f"import slow.csv --channel {channel}")
    slack.invite(channel)
    assert held(bot.database, channel) == sorted(SLOW)


def test_one_bad_file_or_a_missing_channel_stops_the_whole_import(ideasum, bot, tmp_path, channel):
    (tmp_path / "empty.csv").touch()
    with pytest.raises(InputError, match=r"empty\.csv"):
        ideasum("import slow.csv empty.csv --channel feedback")
    with pytest.raises(InputError, match="--channel"):
        ideasum("import slow.csv")
    assert held(bot.database, channel) == []


def test_an_export_is_read_as_live_collection_would_and_is_not_duplicated_by_it(ideasum, slack, bot, run_jobs):
    channel = slack.add_channel("support")
    for number, text in enumerate(SLOW):
        ts = slack.post(channel, text, slack.add_user(f"customer{number}"))
        slack.post(channel, "We will look into it and get back to you", CAROL, thread=ts)
        slack.post(channel, "The index is rebuilt nightly", CAROL, thread=ts)
    slack.post(channel, "Digest: the search is slow", BOT_USER, bot_id=BOT_ID)
    export(slack, channel)
    ideasum("import export.zip")
    with bot.database.read() as connection:
        assert team.get(connection, channel) == {CAROL}
        assert all(entry.feedback.link for entry in feedback.entries(connection, channel))
    imported = held(bot.database, channel)
    slack.invite(channel)
    run_jobs()
    assert held(bot.database, channel) == imported
    [source] = bot.summaries.sources([channel])
    assert len(source.ledger.feedback.id) == len(SLOW)


def test_forgetting_an_author_takes_their_words_for_good(ideasum, slack, bot, channel, run_jobs, clock):
    for slow, crash in zip(SLOW, CRASH, strict=True):
        slack.post(channel, slow, ALICE)
        slack.post(channel, crash, BOB)
    bot.analyst.run()
    clock.advance(minutes=1)
    assert f"Erased 5 pieces of feedback by {BOB}" in ideasum(f"forget --author {BOB} --yes")
    assert not any("crash" in statement for statement in statements(bot.database, channel))
    run_jobs()
    assert held(bot.database, channel) == sorted(SLOW)


def test_forgetting_a_channel_needs_a_yes_and_a_file_can_then_be_imported_again(ideasum, bot, channel):
    ideasum("import slow.csv --channel feedback")
    for command in ("forget --channel feedback", "forget --channel feedback --author '' --yes", "forget --yes"):
        with pytest.raises(InputError):
            ideasum(command)
    with pytest.raises(InputError, match="Its channels: #feedback"):
        ideasum("forget --channel fedback --yes")
    assert held(bot.database, channel) == sorted(SLOW)
    ideasum("forget --channel feedback --yes")
    assert held(bot.database, channel) == statements(bot.database, channel) == []
    assert "5 pieces of feedback added" in ideasum("import slow.csv --channel feedback")


@pytest.mark.parametrize("environment", [{"IDEASUM_RETENTION_DAYS": 10}])
def test_feedback_past_the_retention_period_is_not_imported_and_is_erased_in_time(ideasum, bot, channel, clock):
    assert "3 pieces of feedback added, 2 past the retention period" in ideasum("import slow.csv --channel feedback")
    clock.advance(days=2)
    erase_expired_feedback(bot)
    assert held(bot.database, channel) == SLOW[-1:]


@pytest.mark.parametrize("forgotten_first", [False, True])
def test_deleting_a_message_erases_all_that_an_export_held_of_it(ideasum, slack, bot, channel, clock, forgotten_first):
    shares = [{"is_share": True, "author_id": user, "text": text} for user, text in ((BOB, SLOW[0]), (CAROL, SLOW[1]))]
    with slack.app_down():
        ts = slack.post(channel, "", attachments=shares)
    clock.advance(days=1)
    if forgotten_first:
        ideasum("forget --channel feedback --yes")
    export(slack, channel)
    ideasum("import export.zip")
    assert held(bot.database, channel) == sorted(SLOW[:2])

    slack.delete(channel, ts)
    assert held(bot.database, channel) == []
