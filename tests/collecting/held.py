"""What the store holds, to set beside what the fake's channel holds."""

from sqlalchemy import select

from storage import channels, feedback
from storage.schema import declared_schema
from tests.slack.workspace import BOT_USER


def held(database, channel, states=(feedback.State.PENDING, feedback.State.ANALYSED)):
    """The texts that count as feedback, by key."""
    row = feedback.table.c
    with database.read() as connection:
        query = select(row.key, row.text).where(row.channel_id == channel, row.state.in_(states)).order_by(row.key)
        return dict(connection.execute(query).all())


def texts(bot, channel):
    return list(held(bot.database, channel).values())


def in_slack(slack, channel):
    """The texts of people's messages, by ts."""
    with slack.lock:
        messages = slack.channels[channel].messages.items()
        return {ts: m["text"] for ts, m in messages if "subtype" not in m and m.get("user") != BOT_USER}


def stored_channel(bot, channel):
    with bot.database.read() as connection:
        return channels.get(connection, channel)


def everything(bot):
    """Every row of every table, as one string."""
    with bot.database.read() as connection:
        return repr([connection.execute(select(table)).all() for table in declared_schema().sorted_tables])
