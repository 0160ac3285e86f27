"""What the bot says about collecting a channel."""

from collections.abc import Collection, Mapping

from bot.blocks.elements import Message, button, context, notice, section
from ideasum.summary.phrases import plural

STOP, RESUME, FORGET, KEEP = "stop_collecting", "resume_collecting", "forget_feedback", "keep_feedback"
MOST_NAMES = 60


def invitation_notice(channel_id: str, command: str, backfill_days: int) -> Message:
    past = f", going back {backfill_days} days" if backfill_days else " from now on"
    return notice(
        f"Hello! I’m collecting the feedback in <#{channel_id}>{past}. "
        f"Type `{command} summarize` there to see what people are telling you. "
        "I show it only to people who can read the channel, and erase whatever is deleted from it.",
        button("Stop collecting", STOP, channel_id),
    )


def stopped_notice(channel_id: str, user: str, command: str) -> Message:
    return notice(
        f"<@{user}> stopped me from collecting <#{channel_id}>. I keep what I had read, until someone types "
        f"`{command} forget`. If I am resumed, I also read what was said meanwhile.",
        button("Resume collecting", RESUME, channel_id),
    )


def forget_question(channel_id: str, author: str | None, count: int) -> Message:
    everything = f"all that I hold of <#{channel_id}> ({plural(count, 'message')})"
    what = f"what <@{author}> wrote in <#{channel_id}>" if author else everything
    return notice(
        f"Erase {what}, with every quote and statement made from it? "
        "This cannot be undone, and I will not read it again. "
        "The messages stay in Slack, and so do digests that I have posted.",
        button("Erase", FORGET, f"{channel_id} {author or ''}".strip(), style="danger"),
        button("Cancel", KEEP),
    )


def forgotten_notice(channel_id: str, author: str | None, is_collecting: bool) -> Message:
    what = f"what <@{author}> wrote in <#{channel_id}>" if author else f"all that I held of <#{channel_id}>"
    if not is_collecting:
        return notice(f"I have erased {what}.")
    stop = [] if author else [button("Stop collecting", STOP, channel_id)]
    return notice(f"I have erased {what}. I still collect new messages there.", *stop)


def team_message(channel_id: str, members: Collection[str], corrections: Mapping[str, bool], command: str) -> Message:
    groups = {
        "They answer other people’s threads": [user for user in members if user not in corrections],
        "Added by hand": [user for user, in_team in corrections.items() if in_team],
        "Not on the team, by hand": [user for user, in_team in corrections.items() if not in_team],
    }
    headline = f"*The team in <#{channel_id}>.* Their replies are not feedback, but what they post at top level is."
    if not members:
        headline = f"Nobody is on the team in <#{channel_id}> yet. People who answer other people’s threads join it."
    lists = [section(f"{title}: {_names(users)}") for title, users in groups.items() if users]
    usage = context(f"Correct me with `{command} team add @name` or `{command} team remove @name`.")
    return Message(headline, [section(headline), *lists, usage])


def _names(users: Collection[str]) -> str:
    more = f" and {len(users) - MOST_NAMES} more" if len(users) > MOST_NAMES else ""
    return ", ".join(f"<@{user}>" for user in sorted(users)[:MOST_NAMES]) + more
