"""The clauses of analysed feedback, with their vectors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sqlalchemy import Boolean, Column, Connection, Double, Integer, LargeBinary, Row, String, Table, Text, select

from ideasum.analysis import ANALYSIS_VERSION
from ideasum.records import Clause, ClauseId, Harm, Kind, MentionKeys
from storage import feedback
from storage.database import pieces
from storage.schema import choice, metadata

_HALF_PRECISION = "<f2"

table = Table(
    "clauses",
    metadata,
    feedback.feedback_column(),
    Column("start", Integer, primary_key=True, autoincrement=False),
    Column("end", Integer, nullable=False),
    Column("kind", choice(Kind), nullable=False),
    Column("polarity", Double, nullable=False),
    Column("general", Boolean, nullable=False),
    Column("harm", choice(Harm)),
    Column("quotability", Double, nullable=False),
    Column("text", Text, nullable=False),
    Column("parse", Text, nullable=False),
    Column("model", String, nullable=False),  # what made it, as the vectors of two models cannot be compared
    Column("vector", LargeBinary, nullable=False),
)

CLAUSES = select(
    feedback.table.c.key,
    *table.c["start", "end", "text", "parse", "vector", "kind", "polarity", "general", "harm", "quotability"],
    *feedback.table.c["question", "thread_key", "repeat_key"],
).join_from(feedback.table, table)


def record(channel_id: str, row: Row[Any]) -> Clause:
    """The clause in a row that starts with the columns of `CLAUSES`."""
    key, start, end, text, parse, vector, kind, polarity, general, harm, quotability, question, *keys = tuple(row)[:14]
    return Clause(
        feedback_id=feedback.feedback_id(channel_id, key),
        start=start,
        end=end,
        text=text,
        parse=parse,
        vector=np.frombuffer(vector, _HALF_PRECISION),
        kind=kind,
        polarity=polarity,
        general=general,
        harm=harm,
        quotability=quotability,
        question=question,
        mention_keys=MentionKeys(*keys),
    )


def values(feedback_number: int, clause: Clause) -> dict[str, Any]:
    return {
        "feedback": feedback_number,
        "start": clause.start,
        "end": clause.end,
        "kind": clause.kind,
        "polarity": float(clause.polarity),
        "general": bool(clause.general),
        "harm": clause.harm,
        "quotability": float(clause.quotability),
        "text": clause.text,
        "parse": clause.parse,
        "model": ANALYSIS_VERSION,
        "vector": clause.vector.astype(_HALF_PRECISION).tobytes(),
    }


def get(connection: Connection, channel_id: str, ids: Sequence[ClauseId]) -> dict[ClauseId, Clause]:
    """Those of the clauses that the channel still holds."""
    wanted = set(ids)
    keys = sorted({feedback.key_of(clause.feedback_id) for clause in ids})
    found = (
        record(channel_id, row)
        for piece in pieces(keys)
        for row in connection.execute(CLAUSES.where(feedback.with_keys(channel_id, piece)))
    )
    return {clause.id: clause for clause in found if clause.id in wanted}
