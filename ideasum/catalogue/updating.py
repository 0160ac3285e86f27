"""Catalogue and new clauses in, catalogue out. A file is one update from empty; a channel is many."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ideasum.catalogue.forming import (
    Formed,
    find_groups,
    form_idea,
    form_ideas,
    in_canonical_order,
    recurs,
    with_free_ids,
)
from ideasum.catalogue.joining import UNPLACED, fair_reaches, fit_to, place, stands_apart
from ideasum.catalogue.records import Archive, Catalogue, Edits, Idea, Placed, Placement, Update
from ideasum.catalogue.succession import carry_over, succeed
from ideasum.catalogue.twins import find_twins
from ideasum.condensing.background import Background, learn_background
from ideasum.records import Clause, ClauseId, Method, Progress, Spread, no_progress
from ideasum.terms import find_synonyms, synonym_sample
from ideasum.themes import find_themes

# Regrouping each time the catalogue has grown by a share keeps the cost of a new clause flat. The share is least
# for a small catalogue, whose ideas are the least settled and the quickest to regroup.
REGROUPING_GROWTH = 0.5
LEAST_REGROUPING_GROWTH = 0.15
SETTLED_CLAUSES = 10_000
# Between regroupings, a new idea forms from this many of the latest clauses that are in none.
LEFTOVERS = 1500
# It then takes in what fits it among this many, or an old point would look new for lack of its earlier mentions.
OLDER_LEFTOVERS = 8000
THEME_CLAUSES = 20


def update(
    catalogue: Catalogue,
    added: Sequence[Clause],
    archive: Archive,
    shrunk: Collection[str] = (),
    method: Method = Method.SEMANTIC,
    progress: Progress = no_progress,
    spread: Spread = map,
) -> Update:
    """Place `added`, which the archive does not hold yet, and mend the `shrunk` ideas, which lost clauses."""
    progress("Grouping clauses", 0, 1)
    ideas, placements = _mend(catalogue.ideas, shrunk, archive)
    arrivals = place(in_canonical_order(added), ideas)
    regrouping = bool(added) and catalogue.added + len(added) >= clauses_between_regroupings(catalogue.regrouped)
    if regrouping:
        known = [*archive.everything(), *arrivals]
        standing = _held_by_people(ideas)
        counted = replace(catalogue, regrouped=len(known), added=0)
    else:
        leftovers = archive.ungrouped(LEFTOVERS) if any(p.idea_id is None for _, p in arrivals) else ()
        known = [*(Placed(clause, UNPLACED) for clause in leftovers), *arrivals]
        standing = ideas
        counted = replace(catalogue, added=catalogue.added + len(added))

    kept = {idea.id for idea in standing}
    loose = [clause for clause, placement in known if placement.idea_id not in kept]
    finding_synonyms = spread(find_synonyms, [synonym_sample(loose)])  # on another core, while this one groups
    groups = found = find_groups(loose, method)
    if not regrouping:  # a group of old leftovers alone has been turned down before
        arrived = {clause.id for clause in added}
        groups = [group for group in groups if any(clause.id in arrived for clause in group)]
        groups = [group for group in groups if stands_apart(group, standing)]
    background = learn_background(found, next(iter(finding_synonyms))) if groups else Background()
    clear = _clear(form_ideas(groups, background, spread), len(groups), progress)
    formed, joiners = _distinct(with_free_ids(clear, catalogue), standing)
    if formed and regrouping:
        formed = _with_fair_reach(formed, standing, loose)
    elif formed:
        formed = _with_older_leftovers(formed, standing, loose, archive)
    formed = _themed(succeed(formed, _dissolved(known, ideas, kept)), standing, background.synonyms)

    joiners.update((clause.id, placement) for clause, placement in arrivals if placement.idea_id in kept)
    placements |= {clause.id: UNPLACED for clause in loose} | joiners
    for new in formed:
        placements |= new.placements()
    before = {clause.id: placement for clause, placement in known[: len(known) - len(arrivals)]}
    return Update(
        replace(counted, ideas=(*_grown(standing, joiners.values()), *(new.idea for new in formed))),
        {id: placement for id, placement in placements.items() if _moved(before.get(id), placement)},
    )


def clauses_between_regroupings(size: int) -> float:
    return size * max(LEAST_REGROUPING_GROWTH, REGROUPING_GROWTH * min(size / SETTLED_CLAUSES, 1))


def _mend(
    ideas: Sequence[Idea], shrunk: Collection[str], archive: Archive
) -> tuple[list[Idea], dict[ClauseId, Placement]]:
    """Build each shrunk idea anew from what is left of it, or let its last clauses go."""
    mended = []
    placements: dict[ClauseId, Placement] = {}
    edited = {idea.id for idea in _held_by_people(ideas)}
    for idea in ideas:
        if idea.id not in shrunk:
            mended.append(idea)
            continue
        members = in_canonical_order(archive.members(idea.id))
        if recurs(members) or (members and idea.id in edited):
            new = carry_over(idea, form_idea(members))
            mended.append(new.idea)
            placements |= new.placements()
        else:
            placements |= {clause.id: UNPLACED for clause in members}
    return mended, placements


def _held_by_people(ideas: Sequence[Idea]) -> list[Idea]:
    """An idea that someone has edited keeps its members, so that the edit goes on meaning what they meant."""
    merge_targets = {idea.edits.merged_into for idea in ideas}
    return [idea for idea in ideas if idea.edits != Edits() or idea.id in merge_targets]


def _clear(formed: Iterable[Formed], total: int, progress: Progress) -> Iterator[Formed]:
    for done, new in enumerate(formed, 1):
        progress("Condensing ideas", done, total)
        if new.is_clear:
            yield new


def _distinct(formed: Sequence[Formed], standing: Sequence[Idea]) -> tuple[list[Formed], dict[ClauseId, Placement]]:
    """Fold each idea into its twin. Also returns the placements of the clauses that went to a standing idea."""
    twins = find_twins(standing, [new.idea for new in formed])
    folded: dict[Idea, list[Clause]] = defaultdict(list)
    for new in formed:
        if new.idea.id in twins:
            folded[twins[new.idea.id]].extend(new.members)
    joiners = {clause.id: fit_to(idea, clause) for idea in standing for clause in folded.get(idea, ())}
    return [new.joined_by(folded[new.idea]) for new in formed if new.idea.id not in twins], joiners


def _with_fair_reach(formed: Sequence[Formed], standing: Sequence[Idea], grouped: Sequence[Clause]) -> list[Formed]:
    reaches = fair_reaches(grouped, [*standing, *(new.idea for new in formed)])
    return [new._replace(idea=replace(new.idea, reach=reaches[new.idea.id])) for new in formed]


def _with_older_leftovers(
    formed: Sequence[Formed], standing: Sequence[Idea], grouped: Sequence[Clause], archive: Archive
) -> list[Formed]:
    seen = {clause.id for clause in grouped}
    older = in_canonical_order(clause for clause in archive.ungrouped(OLDER_LEFTOVERS) if clause.id not in seen)
    joiners: dict[str | None, list[Clause]] = defaultdict(list)
    for clause, placement in place(older, [*standing, *(new.idea for new in formed)]):
        joiners[placement.idea_id].append(clause)
    return [new.joined_by(joiners[new.idea.id]) for new in formed]


def _dissolved(known: Sequence[Placed], ideas: Sequence[Idea], kept: Collection[str]) -> dict[ClauseId, Idea]:
    gone: dict[str | None, Idea] = {idea.id: idea for idea in ideas if idea.id not in kept}
    return {clause.id: gone[placement.idea_id] for clause, placement in known if placement.idea_id in gone}


def _themed(formed: Sequence[Formed], standing: Sequence[Idea], synonyms: Mapping[str, str]) -> list[Formed]:
    members = {new.idea.id: new.members[:THEME_CLAUSES] for new in formed}
    themes = find_themes([*standing, *(new.idea for new in formed)], members, synonyms) if formed else {}
    return [new._replace(idea=replace(new.idea, theme=themes.get(new.idea.id))) for new in formed]


def _grown(ideas: Sequence[Idea], joiners: Collection[Placement]) -> list[Idea]:
    """Centres wait for the next regrouping, so that an idea cannot drift one clause at a time."""
    joined = Counter(placement.idea_id for placement in joiners)
    return [replace(idea, size=idea.size + joined[idea.id]) if idea.id in joined else idea for idea in ideas]


def _moved(before: Placement | None, after: Placement) -> bool:
    return before is None or before.idea_id != after.idea_id or abs(before.fit - after.fit) > 0.01
