"""A channel's placed clauses, as `ideasum.catalogue` asks for them."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam

from ideasum.catalogue.records import Placed, Placement
from ideasum.records import Clause
from storage import clauses, feedback, placements
from storage.catalogues import Standing

_clause, _placement = clauses.table.c, placements.table.c

_PLACED = (
    clauses.CLAUSES.add_columns(_placement.idea_id, _placement.fit)
    .join(placements.table, (_placement.feedback == _clause.feedback) & (_placement.start == _clause.start))
    .where(_placement.channel_id == bindparam("channel"), _placement.generation == bindparam("generation"))
    # Adding 0 keeps a planner from starting at this index, which would match nearly every row.
    .where(feedback.table.c.revision + 0 <= bindparam("placed"))
)
_NEWEST_FIRST = (_placement.feedback.desc(), _placement.start.desc())
UNGROUPED = _PLACED.where(_placement.idea_id.is_(None)).order_by(*_NEWEST_FIRST)
MEMBERS = _PLACED.where(_placement.idea_id == bindparam("idea")).order_by(_placement.fit.desc(), *_NEWEST_FIRST)


class SqlArchive:
    def __init__(self, connection: Connection, channel_id: str, standing: Standing) -> None:
        self._connection = connection
        self._channel_id = channel_id
        self._parameters = {"channel": channel_id, "generation": standing.generation, "placed": standing.placed}

    def everything(self) -> Sequence[Placed]:
        rows = self._connection.execute(_PLACED.execution_options(yield_per=5000), self._parameters)
        return [Placed(clauses.record(self._channel_id, row), Placement(*row[-2:])) for row in rows]

    def ungrouped(self, limit: int) -> Sequence[Clause]:
        rows = self._connection.execute(UNGROUPED.limit(limit), self._parameters)
        return [clauses.record(self._channel_id, row) for row in rows][::-1]

    def members(self, idea_id: str, limit: int | None = None) -> Sequence[Clause]:
        rows = self._connection.execute(MEMBERS.limit(limit), self._parameters | {"idea": idea_id})
        return [clauses.record(self._channel_id, row) for row in rows]
