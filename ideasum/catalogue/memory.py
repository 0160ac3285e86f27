"""The archive of a catalogue that is not stored anywhere."""

from collections.abc import Collection, Iterable, Sequence

from ideasum.catalogue.records import Placed, Update
from ideasum.records import Clause, ClauseId


class MemoryArchive:
    def __init__(self) -> None:
        self.placed: dict[ClauseId, Placed] = {}

    def apply(self, added: Iterable[Clause], update: Update) -> None:
        new = {clause.id: clause for clause in added}
        for id, placement in update.placements.items():
            self.placed[id] = Placed(new.get(id) or self.placed[id].clause, placement)

    def erase(self, feedback_ids: Collection[str]) -> set[str]:
        """Returns the ids of the ideas that lost clauses."""
        erased = [self.placed.pop(id) for id in list(self.placed) if id.feedback_id in feedback_ids]
        return {placement.idea_id for _, placement in erased if placement.idea_id}

    def everything(self) -> Sequence[Placed]:
        return list(self.placed.values())

    def ungrouped(self, limit: int) -> Sequence[Clause]:
        return [clause for clause, placement in self.placed.values() if placement.idea_id is None][-limit:]

    def members(self, idea_id: str, limit: int | None = None) -> Sequence[Clause]:
        members = [placed for placed in self.placed.values() if placed.placement.idea_id == idea_id]
        members.sort(key=lambda placed: (-placed.placement.fit, placed.clause.text))
        return [placed.clause for placed in members[:limit]]
