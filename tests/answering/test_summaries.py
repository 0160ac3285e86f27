"""The command, its buttons, questions and exports, through real Bolt."""

import csv
import io
from datetime import timedelta

import pytest

from bot.collecting.catching_up import catch_up
from bot.listeners.commands import SUBCOMMANDS
from tests.answering.shop import DARK_MODE, SEARCH, listed, open_idea, say
from tests.slack.workspace import ALICE, BOB, BOT_USER, walk


def test_a_summary_is_private_ranked_and_links_its_quotes(slack, channel):
    [answer] = slack.command("summarize", channel)
    assert answer.visible_to == ALICE
    first, second, third = (label.lower() for label in listed(answer))
    assert "slow" in first and "dark mode" in second and "editor" in third
    assert "4 mentions" in answer.words and "10 of 10 messages" in answer.words
    assert answer.words.count(f"<https://acme.example/archives/{channel}/p") == 3
    assert answer.payload["unfurl_links"] is False and answer.payload["unfurl_media"] is False


def test_every_form_of_a_channel_argument_works(slack, collect_channel):
    collect_channel("other", DARK_MODE)
    channel = collect_channel("feedback", SEARCH, private=True, id="G0FEEDBACK")
    for form in (f"<#{channel}|feedback>", f"<#{channel}|>", f"<#{channel}>", "#feedback", "Feedback"):
        [answer] = slack.command(f"summarize {form} all")
        assert "slow" in answer.words and "dark" not in answer.words


def test_outside_a_collected_channel_all_channels_are_summarised_as_one(slack, channel, collect_channel):
    collect_channel("support", SEARCH)
    [answer] = slack.command("summarize")
    assert "#feedback, #support" in answer.words and "8 mentions" in answer.words


def test_kinds_and_topics_narrow_a_summary_and_nothing_is_invented(slack, channel):
    assert ["dark mode" in label for label in listed(*slack.command("summarize requests", channel))] == [True]
    assert ["slow" in label for label in listed(*slack.command("summarize about searching", channel))] == [True]
    [nothing] = slack.command("summarize about delivery vans", channel)
    assert "Found nothing about delivery vans" in nothing.words and not listed(nothing)


def test_typos_get_a_suggestion(slack, channel):
    for typed, meant in [
        ("sumarize", "summarize"),
        ("summarize #feedbak", "#feedback"),
        ("summarize problms", "problems"),
        ("summarize last wek", "last week"),
        ("summarize pricing", "about pricing"),
        ("digest wekly", "weekly"),
    ]:
        [answer] = slack.command(typed, channel)
        assert f"“{meant}”" in answer.words and not listed(answer)


def test_the_bare_command_lists_every_subcommand(slack):
    [answer] = slack.command("")
    assert all(f"/ideas {subcommand.name}" in answer.words for subcommand in SUBCOMMANDS)


def test_the_command_also_takes_a_question_or_just_a_channel(slack, channel):
    assert len(listed(*slack.command("what are people asking for?", channel))) == 1
    assert len(listed(*slack.command("#feedback last 7 days"))) == 3


def test_before_any_invitation_the_answer_says_how_to_start(slack):
    assert "Invite me" in slack.command("summarize")[0].words
    assert "Invite me" in slack.command(f"summarize <#{slack.add_channel('general')}|general>")[0].words


def test_an_empty_default_period_widens_and_says_so_but_a_named_one_does_not(slack, collect_channel):
    channel = collect_channel("feedback", SEARCH, ago=timedelta(days=100))
    [widened] = slack.command("summarize", channel)
    assert "nothing in the last 30 days" in widened.words and listed(widened)
    assert "no feedback in this period" in slack.command("summarize 30d", channel)[0].words


def test_today_is_the_requesters_today(slack, collect_channel):
    channel = collect_channel("feedback", SEARCH, ago=timedelta(hours=6))  # at 06:00 UTC
    slack.users[BOB]["tz"] = "America/Los_Angeles"
    assert listed(*slack.command("summarize today", channel, ALICE))
    assert not listed(*slack.command("summarize today", channel, BOB))
    assert listed(*slack.command("summarize yesterday", channel, BOB))


def test_a_period_button_replaces_a_private_summary_and_keeps_its_topic(slack, channel, run_jobs):
    say(slack, channel, SEARCH, timedelta(days=50))
    run_jobs()
    [answer] = slack.command("summarize about search", channel)
    [wider] = slack.click(answer, "90 days")
    assert wider.method == "response_url.replace" and "8 mentions" in wider.words and len(listed(wider)) == 1
    assert [node["text"]["text"] for node in walk(wider.blocks) if node.get("style") == "primary"] == ["90 days"]


def test_a_period_button_leaves_a_shared_summary_as_it_is(slack, channel):
    [shared] = slack.click(*slack.command("summarize", channel), "Share")
    assert shared.visible_to is None and f"Shared by <@{ALICE}>" in shared.words
    [own] = slack.click(shared, "7 days", BOB)
    assert (own.method, own.visible_to) == ("response_url", BOB)


def test_sharing_works_where_the_bot_is_absent_and_leaves_out_what_was_deleted(slack, channel, run_jobs):
    general = slack.add_channel("general")
    [answer] = slack.command("summarize #feedback", general)
    for ts, message in list(slack.channels[channel].messages.items()):
        if message["text"] in SEARCH:
            slack.delete(channel, ts)
    [shared] = slack.click(answer, "Share")
    assert (shared.channel, shared.visible_to) == (general, None)
    assert "dark mode" in shared.words and "slow" not in shared.words


def test_a_summary_says_how_far_reading_and_analysis_have_got(slack, run_jobs):
    channel = slack.add_channel("feedback")
    say(slack, channel, SEARCH, timedelta(days=3))
    slack.invite(channel)
    assert "still reading the history" in slack.command("summarize", channel)[0].words
    run_jobs(catch_up)
    assert "0 of 4 messages so far" in slack.command("summarize", channel)[0].words
    run_jobs()
    assert "still" not in slack.command("summarize", channel)[0].words


def test_a_mention_is_answered_in_its_thread_once_however_often_it_arrives(slack, channel):
    [answer] = slack.mention("top complaints?", channel)
    mention = slack.events[-1]
    assert (answer.thread, answer.visible_to) == (mention["event"]["ts"], None)
    assert slack.deliver(mention) == []
    assert slack.emit(mention["event"] | {"edited": {"ts": slack.new_ts()}}) == []


def test_a_direct_message_is_answered_and_its_edits_and_thanks_are_not(slack, channel):
    [answer] = slack.direct_message("what do people love?")
    assert ["editor" in label for label in listed(answer)] == [True]
    assert slack.edit(answer.channel, answer.thread, "what do people hate?") == []
    assert slack.direct_message("thanks!") == []
    assert "/ideas summarize" in slack.direct_message("hi")[0].words


def test_whats_new_says_when_nothing_is(slack, channel):
    assert "Nothing is new or rising" in slack.mention("what's new?", channel)[0].words


def test_another_app_gets_no_answer(slack, channel):
    before = len(slack.sent)
    slack.post(channel, f"<@{BOT_USER}> what's new?", slack.add_user("relay", is_bot=True), bot_id="B0RELAY")
    assert slack.sent[before:] == []


def test_home_shows_each_channels_ideas_which_open(slack, channel, collect_channel):
    collect_channel("support", SEARCH)
    [home] = slack.open_home()
    assert len(listed(home)) == 4 and "10 of 10 messages" in home.words and "#support" in home.words
    assert "4 mentions in all" in open_idea(slack, home, "slow").words


def test_exports_arrive_as_files_in_a_direct_message(slack, channel):
    def export(arguments):
        file, note = slack.command(f"export {arguments}", channel)
        assert file.visible_to == note.visible_to == ALICE
        return file.payload["filename"], file.payload["content"].decode("utf-8-sig")

    assert len(list(csv.DictReader(io.StringIO(export("")[1])))) == 3
    assert len(list(csv.DictReader(io.StringIO(export("messages all")[1])))) == 10
    name, markdown = export("Markdown problems")
    assert name == "ideas-2026-07-01.md" and "slow" in markdown and "dark" not in markdown
    name, html = export("html")
    assert name.endswith(".html") and "Your search is far too slow" in html
    assert export("about html pages")[0].endswith(".csv")


def test_peoples_text_neither_pings_nor_links_nor_formats(slack, collect_channel):
    tricks = ["&lt;!channel&gt;", "@here", "&lt;https://evil.example|the docs&gt;", f"&lt;@{BOB}&gt;"]
    channel = collect_channel("feedback", [f"The {trick} button is slow to load" for trick in tricks * 2])
    [answer] = slack.command("summarize", channel)
    [echo] = slack.mention('what about "&lt;!everyone&gt; and @here"?', channel)
    idea = slack.click(answer, listed(answer)[0])[-1]
    assert "<!channel>" in idea.words
    for sent in (answer, echo, idea, *slack.open_home()):
        parsed = [node for node in walk(sent.blocks) if node.get("type") == "mrkdwn"]
        assert all(node["verbatim"] for node in parsed)
        markup = sent.payload.get("text", "") + "".join(node["text"] for node in parsed)
        assert not any(trick in markup for trick in ("<!", "@here", "<https://evil", "<@"))


@pytest.mark.parametrize("in_channel", [True, False])
def test_an_answer_arrives_when_its_response_url_does_not_work(slack, channel, in_channel):
    slack.fail("response_url", "expired_url")
    [answer] = slack.command("summarize #feedback", channel if in_channel else slack.add_channel("general"))
    assert answer.visible_to == ALICE and listed(answer)
    assert answer.method == ("chat.postEphemeral" if in_channel else "chat.postMessage")


def test_a_message_that_slack_finds_too_long_arrives_whole_in_parts(slack, channel, monkeypatch):
    [whole] = slack.mention("summary please", channel)
    monkeypatch.setattr("tests.slack.block_limits.MESSAGE_CHARACTERS", 1600)
    parts = slack.mention("summary please", channel)
    assert len(parts) > 1 and len({part.thread for part in parts}) == 1
    assert [block for part in parts for block in part.blocks] == whole.blocks


def test_a_message_whose_blocks_slack_refuses_arrives_as_text(slack, channel, monkeypatch):
    monkeypatch.setattr("tests.slack.block_limits.BLOCKS", {"section"})
    [answer] = slack.mention("summary please", channel)
    assert not answer.blocks and "4 mentions" in answer.payload["text"] and answer.payload["mrkdwn"] in (False, "0")
