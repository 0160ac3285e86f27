"""Slack's messages into the store, so that any order of events, retries and pages of history ends the same."""

import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property

from sqlalchemy import Connection

from bot.collecting.stamps import microseconds, stamp, version_of
from bot.context import Bot
from bot.failures import describe
from bot.importing.noticing import note_files
from ideasum.readers.slack.layouts import Json
from ideasum.readers.slack.messages import Post, feedback_ids, permalink, read_post, time_of
from ideasum.readers.slack.team import is_answering
from ideasum.records import Feedback
from storage import channels, collecting, erasure, feedback, intake, messages, team_corrections, threads, uploads
from storage.channels import Channel, State
from storage.feedback import Entry, feedback_id
from storage.messages import Seen

logger = logging.getLogger(__name__)

# An edit to a reply leaves no trace on its thread's first message, so each thread is read again this often.
THREAD_RECHECK = timedelta(days=1)


class Intake:
    """Writes to one channel, which stays locked until the transaction ends."""

    def __init__(self, bot: Bot, connection: Connection, channel: Channel) -> None:
        self._bot, self._connection, self.channel = bot, connection, channel
        self._now = bot.now()

    @classmethod
    def of(cls, bot: Bot, connection: Connection, channel_id: str) -> Intake | None:
        locked = channels.lock(connection, channel_id)
        return cls(bot, connection, locked[1]) if locked else None

    def take_events(self, events: Iterable[Json]) -> None:
        newest: dict[str, tuple[Json, int]] = {}
        for event in events:
            message = _message_of(event)
            if message.get("subtype") == "tombstone":
                self._erase(message["ts"])
            elif (version := microseconds(event["ts"])) > newest.get(message["ts"], (None, -1))[1]:
                newest[message["ts"]] = message, version
        known = self._known(newest)
        self._store([arrived for ts, arrived in newest.items() if self._is_news(arrived[1], known.get(ts))], known)

    def take_page(self, page: Sequence[Json], expected: Iterable[Seen], asked_at: datetime) -> None:
        """Take messages as Slack's history shows them. The `expected` ones that it lacks have been deleted."""
        known = self._known([message["ts"] for message in page])
        fresh = []
        for message in page:
            seen = known.get(message["ts"])
            if message.get("subtype") == "tombstone":
                self._erase(message["ts"])
            elif seen is None or seen.heard_at <= asked_at:  # else an event overtook the page
                fresh.append((message, max(version_of(message), seen.version if seen else 0)))
        self._store(fresh, known)
        # History may lag, so unlike a deletion, this leaves a later page free to bring the message back.
        self._withdraw([seen for seen in expected if seen.ts not in known and seen.heard_at <= asked_at])

    @cached_property
    def _customers(self) -> dict[str, bool]:
        """Those who were taken off the team. Of the team itself, storage keeps the replies and leaves them out."""
        corrections = team_corrections.get(self._connection, self.channel.id)
        return {user: False for user, in_team in corrections.items() if not in_team}

    def _is_news(self, version: int, seen: Seen | None) -> bool:
        """Where collection has stopped, edits still reach what was collected."""
        return self.channel.state is State.COLLECTING if seen is None else not seen.gone and version > seen.version

    def _known(self, stamps: Collection[str]) -> dict[str, Seen]:
        return messages.get(self._connection, self.channel.id, stamps)

    def _store(self, arrived: Sequence[tuple[Json, int]], known: dict[str, Seen]) -> None:
        horizon = stamp(kept_since(self._bot, self.channel))
        entries, changed = [], []
        for message, version in arrived:
            ts = message["ts"]
            if ts < horizon:
                continue
            seen = Seen(ts, message.get("thread_ts") or ts, version, self._now)
            if post := self._read(message):
                if post.reply and is_answering(post.reply, self._customers):
                    post = replace(post, voices=())
                seen = replace(seen, voices=len(post.voices), poster=post.poster, starter=post.starter, tone=post.tone)
                entries += entries_of(post, self.channel.id, version, self._bot.identity.url)
            before = known.get(ts)
            # An export may have brought the message in already, so the first piece is always accounted for.
            entries += self._blanks(seen, max(before.voices if before else 0, 1))[seen.voices :]
            if before is None or replace(before, heard_at=self._now) != seen:
                changed.append(seen)
            note_files(self._connection, self.channel.id, message, self._bot.identity.user_id, self._now)
            self._erase_deleted_files(message)
            self._note_inviter(message)
        if entries:
            intake.put(self._connection, self.channel.id, entries, self._now)
        self._index(changed)

    def _read(self, message: Json) -> Post | None:
        try:
            return read_post(message, (self._bot.identity.user_id, self._bot.identity.bot_id))
        except (AttributeError, LookupError, TypeError) as error:  # one odd message must not hold up the rest
            logger.warning("Skipped message %s in %s: %s", message["ts"], self.channel.id, describe(error))
            return None

    def _erase(self, ts: str) -> None:
        uploads.remove_of_messages(self._connection, self.channel.id, [ts])
        # An export may have brought the message in, however old it is, and the index knows nothing of that.
        keys = feedback.keys_of_message(self._connection, self.channel.id, ts, time_of(ts))
        erasure.erase_messages(self._connection, self.channel.id, sorted(keys), self._now)
        if ts >= stamp(kept_since(self._bot, self.channel)):
            seen = self._known([ts]).get(ts) or Seen(ts, ts, 0, self._now)
            self._index([Seen(ts, seen.thread, seen.version, self._now, gone=True)])

    def _withdraw(self, missing: Sequence[Seen]) -> None:
        uploads.remove_of_messages(self._connection, self.channel.id, [seen.ts for seen in missing])
        if blanks := [blank for seen in missing for blank in self._blanks(seen, seen.voices)]:
            intake.put(self._connection, self.channel.id, blanks, self._now)
        self._index([Seen(seen.ts, seen.thread, seen.version, self._now, gone=True) for seen in missing])

    def _erase_deleted_files(self, message: Json) -> None:
        for file in message.get("files") or ():
            if file.get("mode") == "tombstone":
                erasure.erase_file(self._connection, file["id"], self._now)

    def _note_inviter(self, message: Json) -> None:
        """Where the invitation's own event was missed, Slack's notice that the bot joined tells who invited it."""
        if not self.channel.inviter and message.get("inviter") and message.get("user") == self._bot.identity.user_id:
            channels.change(self._connection, self.channel.id, inviter=message["inviter"])
            self.channel = replace(self.channel, inviter=message["inviter"])

    def _blanks(self, seen: Seen, count: int) -> list[Entry]:
        """Entries that say that this version of a message holds no feedback."""
        ids = (feedback_id(self.channel.id, key) for key in feedback_ids(seen.ts, count))
        return [Entry(Feedback(id, "", time_of(seen.ts)), seen.version) for id in ids]

    def _index(self, seen: Sequence[Seen]) -> None:
        messages.put(self._connection, self.channel.id, seen)
        if replied_to := {one.thread for one in seen if one.thread != one.ts}:
            threads.add(self._connection, self.channel.id, replied_to, self._now + THREAD_RECHECK)
            collecting.switch(self._connection, self.channel.id, "team_is_stale", True)


def _message_of(event: Json) -> Json:
    if event.get("subtype") == "message_deleted":
        return {"subtype": "tombstone", "ts": event["deleted_ts"]}
    if event.get("subtype") == "message_changed":
        previous = event.get("previous_message") or {}  # sometimes an empty list
        return {"ts": previous.get("ts"), **event["message"]}
    return event


def entries_of(post: Post, channel_id: str, version: int, workspace_url: str | None) -> list[Entry]:
    link = workspace_url and permalink(workspace_url, channel_id, post.ts, post.thread)
    is_reply = post.reply is not None
    return [
        Entry(replace(piece, id=feedback_id(channel_id, piece.id)), version, post.poster, is_reply, voice.file_id)
        for piece, voice in zip(post.feedback(link), post.voices, strict=True)
    ]


def kept_since(bot: Bot, channel: Channel) -> datetime:
    """Anything older was forgotten, or is past the retention period."""
    horizons = [channel.forgotten_before, bot.settings.retention_horizon(bot.now())]
    return max(filter(None, horizons), default=time_of("0"))
