import pytest

from ideasum.readers.slack.messages import permalink
from tests.slack.workspace import ALICE, BOB, BOT_USER, CAROL, GUEST, OUTSIDER, walk
from tests.tldr.texts import INCIDENT

PROBLEM = "Checkout is failing"


@pytest.fixture
def start_thread(slack):
    """Returns the channel and each message's ts. Alice starts; Bob and Carol reply in turn."""

    def start(texts=INCIDENT, members=(ALICE, BOB, CAROL, BOT_USER), **kind):
        channel = slack.add_channel(f"team{len(slack.channels)}", members, **kind)
        if BOT_USER in members:
            slack.invite(channel)
        with slack.app_down():
            first = slack.post(channel, texts[0])
            replies = [slack.post(channel, text, (BOB, CAROL)[n % 2], thread=first) for n, text in enumerate(texts[1:])]
        return channel, [first, *replies]

    return start


@pytest.fixture
def link(bot):
    return lambda channel, ts, thread=None: (
        f"<{permalink(bot.identity.url, channel, ts, thread).replace('&', '&amp;')}>"
    )


def lines(sent):
    """Who said each line, what they said, and where it links to."""
    quotes = [node["elements"] for node in walk(sent.blocks) if node.get("type") == "rich_text_quote"]
    return [(parts[0]["text"], parts[1]["text"], parts[-1]["url"]) for parts in quotes]


def test_the_shortcut_privately_names_who_said_each_line_and_links_to_it(slack, bot, start_thread):
    channel, stamps = start_thread()
    [answer] = slack.shortcut(channel, stamps[0], BOB)
    assert (answer.visible_to, answer.thread) == (BOB, None)
    assert lines(answer) == [
        ("carol: ", INCIDENT[8], permalink(bot.identity.url, channel, stamps[8], stamps[0])),
        ("alice: ", INCIDENT[0].removeprefix("Hey all! "), permalink(bot.identity.url, channel, stamps[0])),
        ("carol: ", INCIDENT[6], permalink(bot.identity.url, channel, stamps[6], stamps[0])),
    ]


def test_the_shortcut_on_a_reply_reads_the_whole_thread_and_answers_in_it(slack, start_thread):
    channel, stamps = start_thread()
    [answer] = slack.shortcut(channel, stamps[3])
    assert (answer.visible_to, answer.thread) == (ALICE, stamps[0])
    assert PROBLEM in answer.words


@pytest.mark.parametrize(("message", "names_thread"), [(0, False), (3, True), (3, False)])
def test_a_link_to_any_message_finds_its_thread(slack, start_thread, link, message, names_thread):
    channel, stamps = start_thread()
    [answer] = slack.command(f"tldr {link(channel, stamps[message], stamps[0] if names_thread else None)}")
    assert answer.visible_to == ALICE
    assert "From 9 messages" in answer.words


def test_every_page_is_read_through_short_pages_and_a_rate_limit(slack, start_thread):
    channel, stamps = start_thread([INCIDENT[0], *(f"Ticket {n} is about this too." for n in range(40)), INCIDENT[6]])
    slack.limit_pages(15, 2)
    slack.fail("conversations.replies", "ratelimited", times=1, after=2)
    [answer] = slack.shortcut(channel, stamps[0])
    assert "From 42 messages" in answer.words
    assert INCIDENT[6] in answer.words


def test_a_mention_is_answered_in_the_thread_and_never_summarizes_the_bot_or_the_asking(slack, start_thread):
    channel, stamps = start_thread()
    [first] = slack.mention("tldr please, by tomorrow", channel, thread=stamps[0])
    [second] = slack.mention("TL;DR?", channel, thread=stamps[0])
    assert (first.visible_to, first.thread) == (None, stamps[0])
    assert first.blocks == second.blocks
    assert "From 9 messages" in first.words


def test_a_mention_in_a_shared_channel_is_answered_privately(slack, start_thread):
    channel, stamps = start_thread(shared=True)
    [answer] = slack.mention("tldr", channel, thread=stamps[0])
    assert answer.visible_to == ALICE
    assert PROBLEM in answer.words


def test_a_mention_with_a_link_does_not_show_that_thread_to_the_channel(slack, start_thread, link):
    secret, stamps = start_thread(private=True)
    public, _ = start_thread(["Good morning"])
    [answer] = slack.mention(f"tldr {link(secret, stamps[0])}", public)
    assert answer.visible_to == ALICE
    [refusal] = slack.click(answer, "Share")
    assert refusal.visible_to == ALICE
    assert "can’t share" in refusal.words


def test_sharing_posts_the_thread_as_it_is_now(slack, start_thread):
    channel, stamps = start_thread()
    [answer] = slack.shortcut(channel, stamps[0])
    slack.delete(channel, stamps[8])
    [shared] = [sent for sent in slack.click(answer, "Share") if sent.visible_to is None]
    assert PROBLEM in shared.words
    assert INCIDENT[8] not in shared.words


@pytest.mark.parametrize(("user", "private"), [(CAROL, True), (GUEST, False)])
def test_nobody_gets_a_thread_from_a_channel_that_they_may_not_read(slack, start_thread, link, user, private):
    channel, stamps = start_thread(members=(ALICE, BOB, BOT_USER), private=private)
    [refusal] = slack.command(f"tldr {link(channel, stamps[0])}", user=user)
    [unknown] = slack.command(f"tldr {link('C0NOWHERE', stamps[0])}", user=user)
    assert refusal.words == unknown.words
    assert not slack.calls_to("conversations.replies")


def test_an_outsider_gets_nothing(slack, start_thread):
    channel, stamps = start_thread(members=(ALICE, OUTSIDER, BOT_USER), shared=True)
    [refusal] = slack.mention("tldr", channel, OUTSIDER, thread=stamps[0])
    assert refusal.visible_to == OUTSIDER
    assert PROBLEM not in refusal.words


def test_access_is_denied_when_slack_cannot_confirm_it(slack, start_thread):
    channel, stamps = start_thread()
    slack.fail("conversations.info", "fatal_error")
    [refusal] = slack.shortcut(channel, stamps[0])
    assert "can’t read that thread" in refusal.words


@pytest.mark.parametrize("private", [False, True])
def test_a_channel_without_the_bot_asks_for_an_invitation(slack, start_thread, private):
    channel, stamps = start_thread(members=(ALICE,), private=private)
    [answer] = slack.shortcut(channel, stamps[0])
    assert "invite me" in answer.words


def test_a_missing_link_a_deleted_message_and_a_wordless_thread_are_explained(slack, start_thread, link):
    channel, [ts] = start_thread(["🎉"])
    assert "Copy link" in slack.command("tldr")[0].words
    assert "Copy link" in slack.mention("tldr", channel)[0].words
    assert "no sentences" in slack.shortcut(channel, ts)[0].words
    assert "deleted" in slack.command(f"tldr {link(channel, '1700000000.000001')}")[0].words


def test_people_are_named_but_never_pinged_and_their_details_are_masked(slack, start_thread):
    slack.users[BOB]["profile"]["display_name"] = "<!everyone>"
    asked = f"<@{CAROL}> can you tell <!channel> and kim@example.com about &lt;@{ALICE}&gt; by Friday?"
    channel, stamps = start_thread([INCIDENT[0], asked])
    [answer] = slack.mention("tldr", channel, thread=stamps[0])
    assert lines(answer)[0][1] == "@carol can you tell @channel and [email] about <@alice> by Friday?"
    assert not {"user", "broadcast", "usergroup"} & {node.get("type") for node in walk(answer.blocks)}
    markup = [answer.payload["text"], *(node["text"] for node in walk(answer.blocks) if node.get("type") == "mrkdwn")]
    assert not any("<" in text or "@channel" in text for text in markup)
    assert answer.payload["unfurl_links"] in (False, "false", "0")


def test_an_emoji_is_shown_and_not_spelled_out(slack, start_thread):
    channel, [ts] = start_thread(["The 10:30:15 release is out :tada:"])
    [answer] = slack.shortcut(channel, ts)
    assert lines(answer)[0][1] == "The 10:30:15 release is out "
    assert {"type": "emoji", "name": "tada"} in walk(answer.blocks)


def test_what_an_app_posted_is_put_down_to_the_app(slack):
    channel = slack.add_channel("tickets", (ALICE, BOT_USER))
    with slack.app_down():
        ts = slack.post(channel, INCIDENT[0], None, subtype="bot_message", bot_id="B0DESK", username="Helpdesk")
    [answer] = slack.shortcut(channel, ts)
    assert lines(answer)[0][0] == "Helpdesk: "


def test_long_sentences_stay_within_slacks_limits(slack, start_thread):
    texts = [f"Please fix number {n} and {'extraordinarily ' * 55}by Friday" for n in range(36)]
    channel, stamps = start_thread(texts)
    [answer] = slack.shortcut(channel, stamps[0])
    assert len(lines(answer)) == 8
