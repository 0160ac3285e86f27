import json
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.jobs.alerting import raise_alerts
from bot.jobs.analysing import analyse_new_feedback
from bot.jobs.erasing import finish_erasures
from ideasum.records import Feedback
from storage import channels, intake
from storage.feedback import Entry, feedback_id
from tests.answering.shop import OLD_NEWS, OUTAGE, listed, open_idea, say
from tests.slack.workspace import ALICE, BOB


@pytest.fixture
def quiet_history(slack):
    channel = slack.add_channel("feedback")
    for days in (3, 10, 17, 24):
        say(slack, channel, OLD_NEWS, timedelta(days=days))
    return channel


@pytest.fixture
def channel(slack, quiet_history, run_jobs):
    slack.invite(quiet_history)
    run_jobs()
    return quiet_history


@pytest.fixture
def report(slack, channel, clock, run_jobs):
    def run(texts, **later):
        clock.advance(**later or {"minutes": 5})
        say(slack, channel, texts)
        return run_jobs(analyse_new_feedback, raise_alerts)

    return run


class TestOnBothDatabases:
    @pytest.fixture
    def bot_database_url(self, database_url):
        return database_url

    def test_a_new_problem_raises_one_alert_that_is_updated_in_place(self, report):
        assert report(OLD_NEWS[:2]) == []
        [alert] = report(OUTAGE[:6])
        assert alert.visible_to == ALICE and "New problem" in alert.words and "6 mentions" in alert.words
        assert report([]) == report(OLD_NEWS[-1:]) == []
        [update] = report(OUTAGE[6:])
        assert (update.method, update.ts) == ("chat.update", alert.ts) and "8 mentions" in update.words

    def test_alerts_can_be_moved_and_turned_off(self, slack, channel, report):
        assert "go to you" in slack.command("alerts", channel)[0].words
        slack.command("alerts to here", channel, BOB)
        [alert] = report(OUTAGE[:6])
        assert (alert.channel, alert.visible_to) == (channel, None)
        assert "are off" in slack.click(alert, "Turn alerts off")[0].words
        assert report(OUTAGE[6:]) == []

    @pytest.mark.parametrize("setting", ["alerts", "alerts off"])
    def test_an_alert_loses_a_quote_that_is_deleted(self, slack, channel, report, setting):
        [alert] = report(OUTAGE)
        slack.command(setting, channel)
        ts, text = first_quoted(slack, channel, alert)
        slack.delete(channel, ts)
        [update] = report([])
        assert (update.method, update.ts) == ("chat.update", alert.ts) and f"“{text}”" not in update.words
        assert ("erased" if "off" in setting else "7 mentions") in update.words
        assert report([]) == []

    def test_an_alert_is_blanked_when_its_channel_is_deleted(self, slack, channel, report, run_jobs):
        [alert] = report(OUTAGE)
        slack.delete_channel(channel)
        [update] = run_jobs(finish_erasures, raise_alerts)
        assert update.ts == alert.ts and "heckout" not in json.dumps(update.payload)


def first_quoted(slack, channel, alert):
    messages = slack.channels[channel].messages
    return next((ts, one["text"]) for ts, one in messages.items() if f"“{one['text']}”" in alert.words)


def test_an_alert_that_closed_weeks_ago_is_blanked_when_a_quote_is_edited(slack, channel, report):
    [alert] = report(OUTAGE)
    for _ in range(3):
        report(OLD_NEWS, days=8)
    slack.edit(channel, first_quoted(slack, channel, alert)[0], "Never mind")
    [update] = report([])
    assert update.ts == alert.ts and "heckout" not in update.words


def test_an_open_alert_that_was_blanked_before_analysis_caught_up_is_filled_in_again(slack, channel, report, run_jobs):
    [alert] = report(OUTAGE)
    slack.delete(channel, first_quoted(slack, channel, alert)[0])
    assert "erased" in run_jobs(raise_alerts)[0].words
    assert "7 mentions" in report([])[0].words


def test_a_problem_that_spikes_again_weeks_later_raises_a_new_alert(report):
    report(OUTAGE[:6])
    for _ in range(3):
        report(OLD_NEWS, days=8)
    [again] = report(OUTAGE * 2, days=2)
    assert again.method == "chat.postMessage" and "Spiking problem" in again.words


def test_an_alert_says_when_the_first_report_came(report, clock):
    [alert] = report(OUTAGE)
    assert f"since <!date^{clock().timestamp():.0f}^" in alert.words


def test_whats_new_lists_the_new_problem_alone(slack, channel, report, clock):
    report(OUTAGE + OLD_NEWS)
    clock.advance(minutes=1)
    assert ["heckout" in label for label in listed(*slack.mention("what's new?", channel))] == [True]


def test_with_no_known_inviter_alerts_go_to_the_channel(slack, channel, bot, report):
    with bot.database.write() as connection:
        channels.change(connection, channel, inviter=None)
    assert [alert.channel for alert in report(OUTAGE)] == [channel]


def test_a_backfilled_spike_raises_no_alert(slack, quiet_history, run_jobs):
    say(slack, quiet_history, OUTAGE, timedelta(hours=2))
    slack.invite(quiet_history)
    assert run_jobs() == []
    assert "NEEDS ATTENTION" in slack.command("summarize 24h", quiet_history)[0].words


def test_an_imported_spike_raises_no_alert(slack, channel, bot, clock, report):
    clock.advance(hours=2)
    rows = [Feedback(str(number), text, clock() - timedelta(hours=1)) for number, text in enumerate(OUTAGE)]
    entries = [Entry(replace(row, id=feedback_id(channel, row.id))) for row in rows]
    intake.import_entries(bot.database, channel, entries, clock())
    assert report([]) == []
    assert "NEEDS ATTENTION" in slack.command("summarize 24h", channel)[0].words


def test_an_alert_that_slack_refused_is_sent_at_the_next_run(slack, report):
    slack.fail("chat.postMessage", "internal_error", times=1)
    assert report(OUTAGE) == []
    assert len(report([])) == 1


def test_an_alert_is_not_updated_for_someone_who_has_lost_access(slack, channel, report):
    report(OUTAGE[:6])
    slack.channels[channel].private = True
    slack.channels[channel].members.remove(ALICE)
    assert report(OUTAGE[6:]) == []


def test_a_muted_problem_raises_no_alert(slack, channel, report):
    slack.click(open_idea(slack, *slack.command("summarize", channel), "slow"), "Mute")
    assert report(OLD_NEWS[:4] * 5) == []
