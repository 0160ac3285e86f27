"""Split one idea in two, when a person asks for it."""

from dataclasses import replace

import numpy as np

from ideasum.catalogue.forming import form_idea, in_canonical_order, with_free_ids
from ideasum.catalogue.records import Archive, Catalogue, Edits, Update
from ideasum.errors import InputError
from ideasum.grouping.space import raw_vectors
from ideasum.records import Vectors

FEWEST_IN_A_HALF = 2


def split(catalogue: Catalogue, idea_id: str, archive: Archive) -> Update:
    """The larger half keeps the idea's id and edits. The other half is the last idea of the new catalogue."""
    old = next((idea for idea in catalogue.ideas if idea.id == idea_id), None)
    members = in_canonical_order(archive.members(idea_id))
    if old is None or len(members) < 2 * FEWEST_IN_A_HALF:
        raise InputError(f"An idea needs {2 * FEWEST_IN_A_HALF} mentions or more to be split.")
    sides = _two_sides(raw_vectors(members))
    halves = [[clause for clause, own in zip(members, sides, strict=True) if own == side] for side in (True, False)]
    smaller, larger = sorted(halves, key=len)
    if len(smaller) < FEWEST_IN_A_HALF:
        raise InputError("These messages are too alike to split. Take the odd one out of the idea instead.")
    kept, [parted] = form_idea(larger), with_free_ids([form_idea(smaller)], catalogue)
    kept = kept._replace(idea=replace(kept.idea, id=old.id, theme=old.theme, edits=replace(old.edits, split=True)))
    parted_idea = replace(parted.idea, theme=old.theme, edits=Edits(excluded=old.edits.excluded, split=True))
    ideas = (*(kept.idea if idea is old else idea for idea in catalogue.ideas), parted_idea)
    return Update(replace(catalogue, ideas=ideas), kept.placements() | parted.placements())


def _two_sides(vectors: Vectors) -> list[bool]:
    """Cut across the direction in which the vectors differ most, where the two sides' means are farthest apart."""
    centred = vectors - vectors.mean(axis=0)
    positions = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1]
    ordered, below = np.sort(positions), np.arange(1, len(positions))
    separation = np.cumsum(ordered)[:-1] ** 2 / (below * (len(positions) - below))
    return [*(positions > ordered[separation.argmax()] + 1e-6).tolist()]
