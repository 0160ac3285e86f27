"""Catalogue and new clauses in, catalogue out."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from ideasum.catalogue.forming import form_ideas
from ideasum.catalogue.records import Archive, Catalogue, Placement, Update
from ideasum.records import Clause, Method, Progress, no_progress
from ideasum.themes import find_themes


def update(
    catalogue: Catalogue,
    added: Sequence[Clause],
    archive: Archive,
    shrunk: Collection[str] = (),
    method: Method = Method.SEMANTIC,
    progress: Progress = no_progress,
) -> Update:
    """Place `added`, which the archive does not hold yet, and mend the `shrunk` ideas, which lost clauses."""
    progress("Finding ideas", 0, 1)
    before = {placed.clause.id: placed for placed in archive.everything()}
    clauses = [*(placed.clause for placed in before.values()), *added]
    formed = form_ideas(clauses, method)
    old = {idea.id: idea for idea in catalogue.ideas}
    placements = {clause.id: Placement(None, 0) for clause in clauses}
    ideas, members = [], {}
    for idea, own, fits in formed:
        heirs = Counter(before[c.id].placement.idea_id for c in own if c.id in before)
        heir = next((old.pop(id) for id, _ in heirs.most_common(1) if id in old), None)
        ideas.append(replace(idea, id=heir.id, edits=heir.edits) if heir else idea)
        members[ideas[-1].id] = own[:20]
        placements.update((clause.id, Placement(ideas[-1].id, fit)) for clause, fit in zip(own, fits, strict=True))
    themes = find_themes(ideas, members)
    return Update(
        Catalogue(tuple(replace(idea, theme=themes.get(idea.id)) for idea in ideas), len(clauses)), placements
    )
