"""A file's feedback into a channel, under ids that make the same rows count once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ideasum.readers import Reading
from ideasum.records import fingerprint
from ideasum.summary.phrases import plural
from storage.feedback import Entry, feedback_id
from storage.intake import Receipt


def entries_of(reading: Reading, channel_id: str, link: str | None = None) -> list[Entry]:
    """A row is known by what it says, since next week's export holds it again at another position."""
    has_ids = reading.columns is not None and reading.columns.id is not None
    seen: Counter[tuple[str, ...]] = Counter()
    entries = []
    for piece in reading.feedback:
        # An id column may only number the rows, so it is trusted no further than it has to be.
        when = str(piece.time.timestamp()) if piece.time else piece.id if has_ids else ""
        row = (" ".join(piece.text.split()), when, piece.author or "", piece.question or "")
        seen[row] += 1  # ten people may well write the same words
        key = f"row-{fingerprint(*row, str(seen[row])) % 2**64:016x}"
        entries.append(Entry(replace(piece, id=feedback_id(channel_id, key), link=piece.link or link)))
    return entries


def unexpired(entries: Sequence[Entry], horizon: datetime | None) -> list[Entry]:
    return [entry for entry in entries if not (horizon and entry.feedback.time and entry.feedback.time < horizon)]


def outcome(receipt: Receipt, offered: Sequence[Entry]) -> str:
    """What became of the feedback that was offered, in a sentence or two."""
    expired = len(offered) - receipt.added - receipt.repeated - receipt.refused
    undated = sum(entry.feedback.time is None for entry in offered)
    remarks = {
        "already there": receipt.repeated,
        "erased before and left out": receipt.refused,
        "past the retention period and left out": expired,
    }
    counts = [f"{plural(receipt.added, 'piece')} of feedback added"]
    counts += [f"{count:,} {remark}" for remark, count in remarks.items() if count]
    dateless = f" Undated feedback ({undated:,}) counts in summaries of all time, not in periods or trends."
    return f"{', '.join(counts)}.{dateless if undated else ''}"
