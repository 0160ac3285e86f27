"""The jobs that complete erasures and enforce the retention period."""

from bot.context import Bot
from storage import channels, erasure


def finish_erasures(bot: Bot) -> None:
    erasure.finish(bot.database, bot.now())
    bot.database.scrub()


def erase_expired_feedback(bot: Bot) -> None:
    horizon = bot.settings.retention_horizon(bot.now())
    if horizon is None:
        return
    with bot.database.read() as connection:
        channel_ids = [channel.id for channel in channels.every(connection)]
    for channel_id in channel_ids:
        erasure.erase_before(bot.database, channel_id, horizon)
