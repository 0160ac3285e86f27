"""Message events: put in the inbox before they are acknowledged, and taken in from there a moment later, in batches.

Taking one in needs its channel's lock and ten queries, and an import or a summary can hold up each of them.
"""

import logging
from collections import defaultdict
from collections.abc import Sequence
from threading import Lock
from typing import Any

from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from bot.batching import Batcher
from bot.collecting import membership
from bot.collecting.intake import Intake
from bot.context import Bot
from bot.failures import describe
from storage import channels, inbox
from storage.database import PIECE
from storage.inbox import Letter

logger = logging.getLogger(__name__)

# Notices in a channel that say that its name, its privacy or its state has changed.
_CHANGE_NOTICES = {
    f"{kind}_{change}"
    for kind in ("channel", "group")
    for change in ("name", "archive", "unarchive", "convert_to_private", "convert_to_public")
}
_GATHERING = 0.2  # seconds between two batches in a burst; twenty events cost little more than one


class Arrivals:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._committing = Batcher(self._commit)
        self._emptying, self._next_in_line = Lock(), Lock()

    def receive(self, event: dict[str, Any]) -> None:
        """Return once the event is committed."""
        if event.get("channel"):
            self._committing.run(event)

    def _commit(self, events: Sequence[dict[str, Any]]) -> None:
        with self._bot.database.write() as connection:
            inbox.add(connection, events)
        if self._next_in_line.acquire(blocking=False):  # or a run that has yet to begin will find them
            self._bot.later({}, self._empty_in_turn)

    def _empty_in_turn(self) -> None:
        with self._emptying:
            self._next_in_line.release()
            if empty_inbox(self._bot) > 1:
                self._bot.stopping.wait(_GATHERING)


def empty_inbox(bot: Bot) -> int:
    """Return how many events there were. It is also a job, for what a crash has left. Repeats count once."""
    count = 0
    while True:
        with bot.database.read() as connection:
            letters = inbox.oldest(connection, PIECE)
        by_channel = defaultdict(list)
        for letter in letters:
            by_channel[letter.event["channel"]].append(letter)
        for channel_id, own in by_channel.items():
            _take_in_or_drop(bot, channel_id, own)
        count += len(letters)
        if len(letters) < PIECE:
            return count


def _take_in_or_drop(bot: Bot, channel_id: str, letters: Sequence[Letter]) -> None:
    """An event that cannot be taken in holds up no others, and is left to catch-up."""
    try:
        _take_in(bot, channel_id, letters)
    except OperationalError, PoolTimeoutError:  # the database's fault, so they go on waiting
        raise
    except Exception as error:
        if len(letters) > 1:
            for letter in letters:
                _take_in_or_drop(bot, channel_id, [letter])
            return
        logger.error("Dropped event %s in %s: %s", letters[0].event.get("ts"), channel_id, describe(error))
        with bot.database.write() as connection:
            inbox.remove(connection, letters)


def _take_in(bot: Bot, channel_id: str, letters: Sequence[Letter]) -> None:
    with bot.database.write() as connection:
        intake = Intake.of(bot, connection, channel_id)
        # Slack sends only the messages of channels that the bot is in, so the invitation was missed or is yet to come.
        if is_new := intake is None or intake.channel.state is channels.State.IMPORTED:
            membership.join(bot, connection, channel_id)
            intake = Intake.of(bot, connection, channel_id)
        assert intake is not None
        intake.take_events(letter.event for letter in letters)
        inbox.remove(connection, letters)
    if is_new:
        bot.later({}, membership.announce, bot)
    elif any(letter.event.get("subtype") in _CHANGE_NOTICES for letter in letters):
        bot.later({}, membership.refresh, bot, channel_id)
