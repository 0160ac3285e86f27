"""Keeping each channel's team up to date: who is inferred to answer, as people have corrected it."""

from collections.abc import Collection

from sqlalchemy import Connection

from bot.context import Bot
from ideasum.readers.slack.team import Tone, infer_team
from storage import channels, collecting, messages, team, team_corrections, threads


def review_teams(bot: Bot) -> None:
    with bot.database.read() as connection:
        stale = [one.channel_id for one in collecting.every(connection) if one.team_is_stale]
    for channel_id in stale:
        with bot.database.write() as connection:
            claimed = collecting.switch(connection, channel_id, "team_is_stale", False)
        if claimed:
            review_team(bot, channel_id)


def review_team(bot: Bot, channel_id: str) -> None:
    with bot.database.read() as connection:
        replies = messages.replies(connection, channel_id)
        inferred = infer_team(replies, messages.threads_started(connection, channel_id))
        inferred |= messages.answerers_in_exports(connection, channel_id)
    with bot.database.write() as connection:
        channels.advance(connection, channel_id)
        corrections = team_corrections.get(connection, channel_id)
        members = {user for user in inferred | corrections.keys() if corrections.get(user, True)}
        team.replace(connection, channel_id, members)


def correct_team(bot: Bot, channel_id: str, users: Collection[str], in_team: bool) -> None:
    with bot.database.write() as connection:
        channels.advance(connection, channel_id)
        for user in users:
            team_corrections.put(connection, channel_id, user, in_team)
        if not in_team:
            _fetch_answers_again(bot, connection, channel_id, users)
    review_team(bot, channel_id)


def _fetch_answers_again(bot: Bot, connection: Connection, channel_id: str, users: Collection[str]) -> None:
    """Plain answers are not stored, and now they are a customer's words."""
    replies = messages.replies(connection, channel_id)
    answered = {reply.thread for reply in replies if reply.poster in users and reply.tone is Tone.ANSWER}
    threads.queue(connection, channel_id, answered, bot.now())
