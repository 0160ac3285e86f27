"""How complete a channel's collection is, for answers and digests."""

from collections.abc import Iterable
from datetime import datetime

from bot.context import Bot
from ideasum.readers.slack.messages import time_of
from storage import channels, collecting, sweeps
from storage.channels import State
from storage.sweeps import Reach


def backfill_notes(bot: Bot, channel_ids: Iterable[str]) -> list[str]:
    """A sentence in mrkdwn for each of the channels whose history has not all been read."""
    notes = []
    with bot.database.read() as connection:
        for channel_id in channel_ids:
            channel, collection = channels.get(connection, channel_id), collecting.get(connection, channel_id)
            sweep = sweeps.get(connection, channel_id).get(Reach.FULL)
            if channel and collection and sweep and sweep.complete_to is None:
                start = sweep.started_at or bot.now()
                read = max((start - time_of(sweep.position)).days, 0) if sweep.position else 0
                wanted = (start - collection.oldest).days
                doing = "am still reading" if channel.state is State.COLLECTING else "stopped reading"
                notes.append(
                    f"I {doing} the history of <#{channel_id}>, so this is not all of it: "
                    f"{min(read, wanted)} of {wanted} days so far."
                )
    return notes


def caught_up_to(bot: Bot, channel_id: str) -> datetime | None:
    """The time before which no new message is missing, whatever events were lost. None before the first catch-up."""
    with bot.database.read() as connection:
        sweep = sweeps.get(connection, channel_id).get(Reach.RECENT)
    return sweep.complete_to if sweep else None
