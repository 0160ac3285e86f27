"""Undo a split."""

from dataclasses import replace

from ideasum.catalogue.forming import form_idea, in_canonical_order
from ideasum.catalogue.records import Archive, Catalogue, Update
from ideasum.errors import InputError


def rejoin(catalogue: Catalogue, kept_id: str, parted_id: str, archive: Archive) -> Update:
    """One idea of both halves' clauses, with the id and edits of the half that kept them."""
    halves = {idea.id: idea for idea in catalogue.ideas if idea.id in (kept_id, parted_id)}
    members = in_canonical_order(clause for half in halves for clause in archive.members(half))
    if len(halves) < 2 or not members:
        raise InputError("One of the halves no longer exists, so there is no split to undo.")
    whole, kept = form_idea(members), halves[kept_id]
    whole = whole._replace(idea=replace(whole.idea, id=kept_id, theme=kept.theme, edits=kept.edits))
    ideas = tuple(whole.idea if idea is kept else idea for idea in catalogue.ideas if idea.id != parted_id)
    return Update(replace(catalogue, ideas=ideas), whole.placements())
