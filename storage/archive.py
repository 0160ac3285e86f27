"""A channel's placed clauses, as `ideasum.catalogue` asks for them."""

from collections.abc import Sequence

from sqlalchemy import Connection, Executable, bindparam

from ideasum.catalogue.records import Placed, Placement
from ideasum.records import Clause, ClauseId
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
_UNGROUPED = _PLACED.where(_placement.idea_id.is_(None)).order_by(*_NEWEST_FIRST)
_BEST_FIRST = _PLACED.order_by(_placement.fit.desc(), *_NEWEST_FIRST)


class SqlArchive:
    def __init__(self, connection: Connection, channel_id: str, standing: Standing) -> None:
        self._connection = connection
        self._channel_id = channel_id
        self._parameters = {"channel": channel_id, "generation": standing.generation, "placed": standing.placed}
        self.handed_out: dict[ClauseId, str | None] = {}  # with the idea that each was in

    def everything(self) -> Sequence[Placed]:
        return self._read(_PLACED.execution_options(yield_per=5000))

    def ungrouped(self, limit: int) -> Sequence[Clause]:
        return [clause for clause, _ in reversed(self._read(_UNGROUPED.limit(limit)))]

    def members(self, idea_id: str, limit: int | None = None) -> Sequence[Clause]:
        return [clause for clause, _ in self._read(_BEST_FIRST.where(_placement.idea_id == idea_id).limit(limit))]

    def _read(self, query: Executable) -> list[Placed]:
        rows = self._connection.execute(query, self._parameters)
        found = [Placed(clauses.record(self._channel_id, row), Placement(row.idea_id, row.fit)) for row in rows]
        self.handed_out.update((clause.id, placement.idea_id) for clause, placement in found)
        return found
