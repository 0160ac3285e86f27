"""Requester and audience, on every path."""

from datetime import timedelta

import pytest

from bot import access
from tests.answering.shop import DARK_MODE, SEARCH, listed, open_idea, say, shows_feedback
from tests.slack.workspace import ALICE, BOB, BOT_USER, CAROL, GUEST, OUTSIDER, TEAM

EVERYONE = (ALICE, BOB, CAROL, GUEST, OUTSIDER)


def every_path(slack, channel, user, lobby, summary, idea):
    """What the bot sends when this person tries each way to a channel's feedback."""
    return {
        "command": slack.command(f"summarize <#{channel}|>", lobby, user),
        "name": slack.command("summarize #feedback", lobby, user),
        "default": slack.command("summarize", slack.direct_channel(user), user),
        "mention": slack.mention(f"top complaints in <#{channel}|>", lobby, user),
        "direct": slack.direct_message("what are customers telling us?", user),
        "period": slack.click(summary, "90 days", user),
        "idea": slack.click(summary, listed(summary)[0], user),
        "form": slack.click(idea, "Take a message out", user),
        "export": slack.command(f"export <#{channel}|>", lobby, user),
        "home": slack.open_home(user),
    }


@pytest.fixture
def paths(slack, collect_channel):
    """Makes a channel, and returns it with a function that names the paths by which someone sees its feedback."""

    def make(members, **options):
        channel = collect_channel("feedback", SEARCH, members, **options)
        lobby = slack.add_channel("lobby", (*EVERYONE, BOT_USER), shared=True)
        [summary] = slack.command("summarize", channel)
        idea = open_idea(slack, summary, "slow")

        def open_to(user):
            tried = every_path(slack, channel, user, lobby, summary, idea)
            assert all(tried.values()), "Nobody is left without an answer."
            assert not shows_feedback(sent for path in tried.values() for sent in path if sent.visible_to is None)
            return {name for name, sent in tried.items() if shows_feedback(sent)}

        return channel, open_to

    return make


def test_a_public_channel_is_open_to_members_of_the_workspace_and_to_its_own_guests(slack, paths):
    channel, open_to = paths([ALICE])
    everything = open_to(ALICE)
    assert len(everything) == 10 and open_to(BOB) == everything
    assert open_to(GUEST) == open_to(OUTSIDER) == set()
    slack.channels[channel].members |= {GUEST, OUTSIDER}
    assert open_to(GUEST) == everything - {"form"}
    assert open_to(OUTSIDER) == set()


def test_a_private_channel_is_open_to_its_members_for_as_long_as_they_are(slack, paths):
    channel, open_to = paths([ALICE, BOB], private=True)
    assert len(open_to(BOB)) == 10 and open_to(CAROL) == set()
    slack.channels[channel].members.remove(BOB)
    assert open_to(BOB) == set()


@pytest.mark.parametrize("method", ["users.info", "conversations.info", "conversations.members"])
def test_what_slack_does_not_confirm_is_denied(slack, paths, method):
    _, open_to = paths([ALICE], private=True)
    slack.fail(method, "fatal_error")
    assert open_to(ALICE) == set()


def test_a_private_channels_name_is_not_given_away(slack, channel, collect_channel):
    collect_channel("layoffs", SEARCH, [ALICE], private=True)
    exact, near, absent = (slack.command(f"summarize #{name}", user=BOB)[0] for name in ("layoffs", "layofs", "zzz"))
    assert exact.words.replace("layoffs", "zzz") == near.words.replace("layofs", "zzz") == absent.words
    assert slack.command("digest", user=BOB)[0].words.count("every Monday") == 2  # one line, and its fallback text


@pytest.mark.parametrize(
    ("source", "destination", "allowed"),
    [
        ({}, {}, True),
        ({}, {"members": [ALICE, GUEST]}, False),
        ({"members": [ALICE, GUEST]}, {"members": [ALICE, GUEST]}, True),
        ({}, {"shared": True}, False),
        ({"private": True}, {}, False),
        ({"private": True}, {"private": True, "members": [ALICE, BOB]}, True),
        ({"private": True, "members": [ALICE]}, {"private": True, "members": [ALICE, BOB]}, False),
    ],
)
def test_a_channel_gets_only_what_all_its_readers_may_see(slack, collect_channel, source, destination, allowed):
    collect_channel("feedback", SEARCH, **source)
    here = collect_channel("here", [], **destination)
    [answer] = slack.mention("top complaints in #feedback", here)
    assert listed(answer) and (answer.visible_to is None) == allowed
    [shared] = slack.click(*slack.command("summarize #feedback", here), "Share")
    assert shows_feedback([shared]) == (shared.visible_to is None) == allowed
    for feature in ("digest", "alerts"):
        assert (f"<#{here}>" in slack.command(f"{feature} #feedback to here", here)[0].words) == allowed


def test_one_guest_is_found_in_a_large_audience_without_asking_about_everyone(slack, bot):
    crowd = [slack.add_user(f"person{number}") for number in range(60)]
    source, destination = slack.add_channel("feedback"), slack.add_channel("all", crowd)
    assert access.may_post(bot, [source], destination)
    assert len(slack.calls) < 20
    slack.channels[destination].members.add(GUEST)
    assert not access.may_post(bot, [source], destination)


def test_many_channels_are_checked_in_a_few_calls(slack, bot):
    public = [slack.add_channel(f"open{number}", [BOT_USER]) for number in range(20)]
    mine, theirs = (slack.add_channel(user, [BOT_USER, user], private=True) for user in (ALICE, BOB))
    assert access.readable(bot, ALICE, [*public, mine, theirs]) == [*public, mine]
    assert len(slack.calls) < 10
    assert access.readable(bot, GUEST, public) == []


def test_a_deactivated_account_reads_nothing_and_keeps_nothing_from_others(slack, bot):
    former = slack.add_user("former", deleted=True)
    source, destination = slack.add_channel("feedback"), slack.add_channel("product", [ALICE, former])
    assert access.may_post(bot, [source], destination) and not access.may_read(bot, former, destination)


def test_on_enterprise_grid_a_colleague_reads_public_channels_only_in_their_own_workspaces(slack, bot):
    channel = slack.add_channel("feedback")
    inside = slack.add_user("inside", team_id="T0SISTER", enterprise_user={"teams": ["T0SISTER", TEAM]})
    outside = slack.add_user("outside", team_id="T0SISTER", enterprise_user={"teams": ["T0SISTER"]})
    assert access.may_read(bot, inside, channel) and not access.may_read(bot, outside, channel)


def test_in_a_shared_channel_nothing_is_public_until_someone_shares_it(slack, collect_channel, clock, run_jobs):
    channel = collect_channel("partners", SEARCH, EVERYONE, shared=True)
    [answer] = slack.mention("what are customers telling us?", channel, BOB)
    say(slack, channel, DARK_MODE)
    clock.advance(days=5)
    [digest] = run_jobs()
    assert (answer.visible_to, digest.visible_to) == (BOB, ALICE) and "dark mode" in digest.words
    assert all(sent.visible_to for sent in slack.sent)
    assert slack.click(answer, "Share")[0].visible_to is None


def test_a_digest_checks_its_audience_each_time(slack, collect_channel, clock, run_jobs):
    source = collect_channel("feedback", SEARCH, [ALICE, BOB], timedelta(days=1), private=True)
    team = collect_channel("team", [], [ALICE, BOB], private=True)
    slack.command("digest off", team)
    slack.command("digest to #team", source, BOB)
    slack.channels[team].members.add(CAROL)
    clock.advance(days=5)
    [digest] = run_jobs()
    assert digest.visible_to == BOB and f"instead of <#{team}>" in digest.words
    slack.channels[source].members.remove(BOB)
    clock.advance(days=7)
    assert run_jobs() == []


def test_guests_change_nothing(slack, collect_channel):
    channel = collect_channel("feedback", SEARCH, [ALICE, GUEST])
    [summary] = slack.command("summarize", channel)
    assert "Rename" not in open_idea(slack, summary, "slow", GUEST).words
    refusals = [slack.command(words, channel, GUEST)[0] for words in ("digest off", "alerts to me")]
    refusals.append(slack.click(open_idea(slack, summary, "slow"), "Mute", GUEST)[-1])
    assert all("Guests can read" in refusal.words for refusal in refusals)
    assert listed(*slack.command("summarize", channel))
