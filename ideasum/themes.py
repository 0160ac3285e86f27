"""Themes: related ideas under one term."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ideasum.catalogue.records import Idea
from ideasum.records import Clause
from ideasum.words import unpack


def find_themes(ideas: Sequence[Idea], members: Mapping[str, Sequence[Clause]]) -> Mapping[str, str]:
    """A theme for each idea in `members` that has one. The other ideas keep theirs, and may be joined."""
    terms = {idea.id: _terms(members[idea.id]) for idea in ideas if idea.id in members and not idea.general}
    spread = Counter(term for own in terms.values() for term in own)
    spread.update(idea.theme for idea in ideas if idea.theme and idea.id not in members)
    shared = {id: [term for term in own if spread[term] > 1] for id, own in terms.items()}
    return {id: own[0] for id, own in shared.items() if own}


def _terms(clauses: Sequence[Clause]) -> list[str]:
    nouns = Counter(
        lemma for clause in clauses for lemma in sorted({w.lemma for w in unpack(clause.parse) if w.pos == "NOUN"})
    )
    return [lemma for lemma, count in nouns.most_common() if 2 * count >= len(clauses)]
