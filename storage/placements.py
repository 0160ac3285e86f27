"""Which idea each clause is in. Apart from the clauses, so that a regrouping rewrites no vectors."""

from sqlalchemy import BigInteger, Column, Double, ForeignKeyConstraint, Index, Integer, String, Table, text

from storage import clauses
from storage.schema import channel_column, metadata

table = Table(
    "placements",
    metadata,
    Column("feedback", BigInteger, primary_key=True),
    Column("start", Integer, primary_key=True),
    Column("generation", BigInteger, primary_key=True),  # only the one that the channel's catalogue names is in force
    channel_column(),
    Column("idea_id", String),
    Column("fit", Double, nullable=False),
    Column("revision", BigInteger, nullable=False),
    ForeignKeyConstraint(["feedback", "start"], [clauses.table.c.feedback, clauses.table.c.start], ondelete="CASCADE"),
    Index("ix_placements_members", "channel_id", "generation", "idea_id", "fit", "feedback", "start"),
    Index(None, "channel_id", "generation", "revision"),
    Index(
        "ix_placements_ungrouped",
        "channel_id",
        "generation",
        "idea_id",
        "feedback",
        "start",
        sqlite_where=text("idea_id IS NULL"),
        postgresql_where=text("idea_id IS NULL"),
    ),
    sqlite_with_rowid=False,
)
