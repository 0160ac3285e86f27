"""What people changed about ideas. Analysis never writes here, so it cannot undo an edit made while it ran."""

from typing import Any

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Row, String, Table, Text

from ideasum.catalogue.records import Edits
from ideasum.printable import printable
from storage.feedback import feedback_id, key_of
from storage.schema import Instant, metadata

table = Table(
    "edits",
    metadata,
    Column("idea_id", String, ForeignKey("ideas.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text),
    Column("muted", Boolean, nullable=False),
    Column("merged_into", String),
    Column("excluded", JSON, nullable=False),  # keys of feedback
    Column("fixed_at", Instant),
    Column("ticket", Text),
    Column("split", Boolean, nullable=False),
)


def record(channel_id: str, row: Row[Any]) -> Edits:
    excluded = frozenset(feedback_id(channel_id, key) for key in row.excluded)
    return Edits(row.name, row.muted, row.merged_into, excluded, row.fixed_at, row.ticket, row.split)


def values(edits: Edits) -> dict[str, Any]:
    return {
        "name": edits.name and printable(edits.name),
        "muted": edits.muted,
        "merged_into": edits.merged_into,
        "excluded": sorted(map(key_of, edits.excluded)),
        "fixed_at": edits.fixed_at,
        "ticket": edits.ticket and printable(edits.ticket),
        "split": edits.split,
    }
