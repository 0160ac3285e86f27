"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
        sa.Column("inviter", sa.String()),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("forgotten_before", sa.Double()),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("rebuilt", sa.BigInteger(), nullable=False),
        sa.Column("pruned", sa.BigInteger(), nullable=False),
        sa.Column("erasing_through", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_channels"),
    )
    op.create_table(
        "forgotten",
        sa.Column("fingerprint", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("time", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("fingerprint", name="pk_forgotten"),
    )
    op.create_table(
        "inbox",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("event", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_inbox"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "leases",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("holder", sa.String(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_leases"),
    )
    op.create_table(
        "questions",
        sa.Column("conversation", sa.String(), nullable=False),
        sa.Column("ts", sa.String(), nullable=False),
        sa.Column("claimed_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("conversation", "ts", name="pk_questions"),
    )
    op.create_index("ix_questions_claimed_at", "questions", ["claimed_at"])

    op.create_table(
        "alert_posts",
        sa.Column("conversation", sa.String(), nullable=False),
        sa.Column("ts", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger()),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_alert_posts_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("conversation", "ts", "key", name="pk_alert_posts"),
    )
    op.create_table(
        "catalogues",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("regrouped", sa.BigInteger(), nullable=False),
        sa.Column("added", sa.BigInteger(), nullable=False),
        sa.Column("placed", sa.BigInteger(), nullable=False),
        sa.Column("generation", sa.BigInteger(), nullable=False),
        sa.Column("turn", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_catalogues_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", name="pk_catalogues"),
    )
    op.create_table(
        "collections",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("workspace", sa.String(), nullable=False),
        sa.Column("invited_at", sa.Double(), nullable=False),
        sa.Column("oldest", sa.Double(), nullable=False),
        sa.Column("announced", sa.Boolean(), nullable=False),
        sa.Column("team_is_stale", sa.Boolean(), nullable=False),
        sa.Column("resting_until", sa.Double()),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_collections_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", name="pk_collections"),
    )
    op.create_table(
        "digests",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("zone", sa.String(), nullable=False),
        sa.Column("cadence", sa.String(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("at", sa.Time(), nullable=False),
        sa.Column("destination", sa.String()),
        sa.Column("owner", sa.String()),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("covered_until", sa.Double()),
        sa.Column("waiting_since", sa.Double()),
        sa.Column("attempted_at", sa.Double()),
        sa.ForeignKeyConstraint(
            ["destination"], ["channels.id"], name="fk_digests_destination", onupdate="CASCADE", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_digests"),
    )
    op.create_table(
        "feedback",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.BigInteger()),
        sa.Column("imported", sa.Boolean(), nullable=False),
        sa.Column("stored_at", sa.Double(), nullable=False),
        sa.Column("time", sa.Double()),
        sa.Column("rating", sa.Double()),
        sa.Column("thread_key", sa.BigInteger()),
        sa.Column("repeat_key", sa.BigInteger()),
        sa.Column("skipped", sa.String(20)),
        sa.Column("facts", sa.LargeBinary()),
        sa.Column("reply", sa.Boolean(), nullable=False),
        sa.Column("poster", sa.String()),
        sa.Column("file_id", sa.String()),
        sa.Column("author", sa.String()),
        sa.Column("thread", sa.String()),
        sa.Column("link", sa.Text()),
        sa.Column("question", sa.Text()),
        sa.Column("attributes", sa.JSON(none_as_null=True)),
        sa.Column("text", sa.Text()),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_feedback_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("number", name="pk_feedback"),
        sa.UniqueConstraint("channel_id", "key", name="uq_feedback_channel_id_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_feedback_channel_id_revision", "feedback", ["channel_id", "revision"])
    op.create_index("ix_feedback_channel_id_state_number", "feedback", ["channel_id", "state", "number"])
    op.create_index("ix_feedback_channel_id_thread", "feedback", ["channel_id", "thread"])
    op.create_index("ix_feedback_channel_id_time", "feedback", ["channel_id", "time"])
    op.create_index("ix_feedback_file_id", "feedback", ["file_id"])

    op.create_table(
        "ideas",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("shrunk", sa.BigInteger()),
        sa.Column("statement", sa.Text(), nullable=False),
        sa.Column("kind", sa.String(20), nullable=False),
        sa.Column("general", sa.Boolean(), nullable=False),
        sa.Column("clarity", sa.Double(), nullable=False),
        sa.Column("theme", sa.Text()),
        sa.Column("question", sa.Text()),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("polarity", sa.Double(), nullable=False),
        sa.Column("reach", sa.Double(), nullable=False),
        sa.Column("centre", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_ideas_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_ideas"),
    )
    op.create_index("ix_ideas_channel_id_revision", "ideas", ["channel_id", "revision"])
    op.create_index("ix_ideas_channel_id_shrunk", "ideas", ["channel_id", "shrunk"])

    op.create_table(
        "imports",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("file_id", sa.String()),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_imports_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_imports"),
    )
    op.create_index("ix_imports_file_id", "imports", ["file_id"])

    op.create_table(
        "messages",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("ts", sa.String(), nullable=False),
        sa.Column("thread", sa.String(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("heard_at", sa.Double(), nullable=False),
        sa.Column("gone", sa.Boolean(), nullable=False),
        sa.Column("voices", sa.Integer(), nullable=False),
        sa.Column("poster", sa.String()),
        sa.Column("starter", sa.String()),
        sa.Column("tone", sa.String(20)),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_messages_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", "ts", name="pk_messages"),
    )
    op.create_index("ix_messages_channel_id_thread", "messages", ["channel_id", "thread"])

    op.create_table(
        "sweeps",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("reach", sa.String(20), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("started_at", sa.Double()),
        sa.Column("position", sa.String()),
        sa.Column("complete_to", sa.Double()),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_sweeps_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", "reach", name="pk_sweeps"),
    )
    op.create_table(
        "team",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_team_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", "user_id", name="pk_team"),
    )
    op.create_table(
        "team_corrections",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("in_team", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"],
            ["channels.id"],
            name="fk_team_corrections_channel_id",
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("channel_id", "user_id", name="pk_team_corrections"),
    )
    op.create_table(
        "threads",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("ts", sa.String(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("position", sa.String()),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_threads_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", "ts", name="pk_threads"),
    )
    op.create_index("ix_threads_position", "threads", ["position"])

    op.create_table(
        "uploads",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("file_id", sa.String(), nullable=False),
        sa.Column("ts", sa.String(), nullable=False),
        sa.Column("thread", sa.String(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text_column", sa.Text()),
        sa.Column("day_first", sa.Boolean()),
        sa.Column("other_columns", sa.JSON(), nullable=False),
        sa.Column("notes", sa.JSON(), nullable=False),
        sa.Column("reply_channel", sa.String()),
        sa.Column("reply_ts", sa.String()),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_uploads_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_uploads"),
        sa.UniqueConstraint("file_id", "channel_id", name="uq_uploads_file_id_channel_id"),
    )
    op.create_index("ix_uploads_channel_id_ts", "uploads", ["channel_id", "ts"])
    op.create_index("ix_uploads_state", "uploads", ["state"])

    op.create_table(
        "watches",
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("destination", sa.String()),
        sa.Column("owner", sa.String()),
        sa.Column("checked", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_watches_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["destination"], ["channels.id"], name="fk_watches_destination", onupdate="CASCADE", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("channel_id", name="pk_watches"),
    )
    op.create_table(
        "alerts",
        sa.Column("idea_id", sa.String(), nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("label", sa.String(), nullable=False),
        sa.Column("spiked_at", sa.Double(), nullable=False),
        sa.Column("attempted_at", sa.Double()),
        sa.Column("recipient", sa.String()),
        sa.Column("conversation", sa.String()),
        sa.Column("ts", sa.String()),
        sa.Column("shown", sa.BigInteger()),
        sa.ForeignKeyConstraint(["idea_id"], ["ideas.id"], name="fk_alerts_idea_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("idea_id", name="pk_alerts"),
    )
    op.create_table(
        "clauses",
        sa.Column("feedback", sa.BigInteger(), nullable=False),
        sa.Column("start", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("end", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(20), nullable=False),
        sa.Column("polarity", sa.Double(), nullable=False),
        sa.Column("general", sa.Boolean(), nullable=False),
        sa.Column("harm", sa.String(20)),
        sa.Column("quotability", sa.Double(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("parse", sa.Text(), nullable=False),
        sa.Column("model", sa.String(), nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["feedback"], ["feedback.number"], name="fk_clauses_feedback", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("feedback", "start", name="pk_clauses"),
    )
    op.create_table(
        "digest_channels",
        sa.Column("digest_id", sa.String(), nullable=False),
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"],
            ["channels.id"],
            name="fk_digest_channels_channel_id",
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(["digest_id"], ["digests.id"], name="fk_digest_channels_digest_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("digest_id", "channel_id", name="pk_digest_channels"),
    )
    op.create_table(
        "edits",
        sa.Column("idea_id", sa.String(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("muted", sa.Boolean(), nullable=False),
        sa.Column("merged_into", sa.String()),
        sa.Column("excluded", sa.JSON(), nullable=False),
        sa.Column("fixed_at", sa.Double()),
        sa.Column("ticket", sa.Text()),
        sa.Column("split", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["idea_id"], ["ideas.id"], name="fk_edits_idea_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("idea_id", name="pk_edits"),
    )
    op.create_table(
        "import_rows",
        sa.Column("import_id", sa.String(), nullable=False),
        sa.Column("feedback", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["feedback"], ["feedback.number"], name="fk_import_rows_feedback", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["import_id"], ["imports.id"], name="fk_import_rows_import_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("import_id", "feedback", name="pk_import_rows"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_import_rows_feedback", "import_rows", ["feedback"])

    op.create_table(
        "statement_sources",
        sa.Column("idea_id", sa.String(), nullable=False),
        sa.Column("feedback", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["feedback"], ["feedback.number"], name="fk_statement_sources_feedback", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["idea_id"], ["ideas.id"], name="fk_statement_sources_idea_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("idea_id", "feedback", name="pk_statement_sources"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_statement_sources_feedback", "statement_sources", ["feedback"])

    op.create_table(
        "placements",
        sa.Column("feedback", sa.BigInteger(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("generation", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.String(), nullable=False),
        sa.Column("idea_id", sa.String()),
        sa.Column("fit", sa.Double(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["channels.id"], name="fk_placements_channel_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["feedback", "start"],
            ["clauses.feedback", "clauses.start"],
            name="fk_placements_feedback_start",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("feedback", "start", "generation", name="pk_placements"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_placements_channel_id_generation_revision", "placements", ["channel_id", "generation", "revision"]
    )
    op.create_index(
        "ix_placements_members", "placements", ["channel_id", "generation", "idea_id", "fit", "feedback", "start"]
    )
    op.create_index(
        "ix_placements_ungrouped",
        "placements",
        ["channel_id", "generation", "idea_id", "feedback", "start"],
        sqlite_where=sa.text("idea_id IS NULL"),
        postgresql_where=sa.text("idea_id IS NULL"),
    )
