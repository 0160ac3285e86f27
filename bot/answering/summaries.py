"""Stored channels as the sources of summaries. Each ledger stays in memory, so a request only counts."""

from collections import defaultdict
from collections.abc import Sequence
from threading import Lock

from ideasum.summary.ledger import Source
from storage import channels, ledgers
from storage.database import Database
from storage.ledgers import Snapshot, StoredTexts


class Summaries:
    """Checks no access: the caller decides who may see which channels."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._snapshots: dict[str, Snapshot | None] = {}
        self._reading: defaultdict[str, Lock] = defaultdict(Lock)

    def sources(self, channel_ids: Sequence[str]) -> list[Source]:
        """The channels as they are now. One that is unknown or being erased is left out."""
        return [
            Source(snapshot.ideas, snapshot.ledger, StoredTexts(self._database, channel_id))
            for channel_id in dict.fromkeys(channel_ids)
            if (snapshot := self._snapshot(channel_id))
        ]

    def refresh(self) -> None:
        """Catch up with every channel, so that no request has to, and let go of those that have gone."""
        with self._database.read() as connection:
            channel_ids = {channel.id for channel in channels.every(connection)}
        for channel_id in self._snapshots.keys() - channel_ids:
            self._snapshots.pop(channel_id, None)
        for channel_id in channel_ids:
            self._snapshot(channel_id)

    def _snapshot(self, channel_id: str) -> Snapshot | None:
        with self._reading[channel_id], self._database.read() as connection:
            snapshot = ledgers.read(connection, channel_id, self._snapshots.get(channel_id))
            self._snapshots[channel_id] = snapshot
            return snapshot
