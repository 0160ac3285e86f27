"""Whether a group makes a point at all, now that its best statement is known."""

from typing import NamedTuple

from ideasum.condensing.choosing import Choice
from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.group import Group
from ideasum.condensing.tree import to_words
from ideasum.condensing.vagueness import (
    is_verdict,
    says_nothing,
    sets_scene,
    shares_nothing,
    shares_only_names,
    shares_only_verdict,
)
from ideasum.kinds import judge
from ideasum.kinds.emptiness import OFFERINGS
from ideasum.kinds.padding import Padding, group_padding
from ideasum.records import Kind

_MOST_DOUBT = 0.3
_FEW = 1.7  # clauses
_SAID_ALIKE = 0.1  # where people write alike, a real point would have given a good statement
# What is left of the clarity of a group that makes no point, and of one that may only share a brand.
_POINTLESS = 0.2
_ONLY_NAMES = 0.65
_HARMFUL_SHARE = 0.25
_CHORUS = 4  # this many who say the very same thing make a point, however much bare praise surrounds them


class Appraisal(NamedTuple):
    clarity: float
    general: bool


def appraise(choice: Choice, group: Group) -> Appraisal:
    """Clarity is the statement's score, unless what it says so well is nothing."""
    if sum(clause.harm is not None for clause in group.clauses) >= _HARMFUL_SHARE * len(group.clauses):
        return Appraisal(min(max(choice.score, group.cohesion), 1.0), general=False)  # harm is always a point
    padding = group_padding(group.clauses, group.vectors, choice.vector)
    general = padding is Padding.VERDICT or _is_verdict(choice, group)
    # Praise of a name says enough: "people like Vim".
    says_more = choice.draft.examples or choice.draft.shape is Shape.COMMON_PLACE
    explained = general or group.kind is Kind.PRAISE or says_more
    if not explained and shares_only_names(group.support, group.usage.names()):
        score = choice.score * _ONLY_NAMES
    else:
        score = max(choice.score, _least_clarity(group))
    pointless = padding or _misses_point(choice.draft, group) or shares_nothing(group.support, group.categories)
    return Appraisal(min(max(score, 0.0), 1.0) * (_POINTLESS if pointless and not general else 1), general)


def _is_verdict(choice: Choice, group: Group) -> bool:
    """By the group's words, or as a clause would be judged, unless it says what the product is good for."""
    words, support = choice.draft.words, group.support
    return (
        is_verdict(words, support, group.categories)
        or (shares_only_verdict(support, group.categories) and choice.draft.votes < _CHORUS)
        or _names_only_product(choice.draft, group)
        or (judge([to_words(words)], choice.vector[None], None)[0].general and all(w.form != "for" for w in words))
    )


def _least_clarity(group: Group) -> float:
    """Clauses that are close in meaning make a point, even if none of them puts it well.

    A missed complaint costs most, so there the benefit of the doubt grows with the number of clauses.
    """
    complaint = group.kind in (Kind.PROBLEM, Kind.REQUEST)
    by_chance = (_FEW / len(group.clauses)) ** 2 if complaint else _MOST_DOUBT
    return group.cohesion - min(_MOST_DOUBT, by_chance + _SAID_ALIKE * group.support.sameness)


def _names_only_product(best: Draft, group: Group) -> bool:
    """Among reviews of laptops, "people have trouble with the laptop" is a bare verdict."""
    named = [word for word in best.words if word.key]
    only_names = best.shape in (Shape.TOPIC, Shape.COMMON_TOPIC) and bool(named)
    return only_names and all(word.lemma in OFFERINGS and word.key in group.categories for word in named)


def _misses_point(best: Draft, group: Group) -> bool:
    """What people use a product for is only a scene, and "R" only a name, unless a survey has asked."""
    if group.prompted:
        is_name = best.shape is Shape.TOPIC and any(word.pos == "PROPN" for word in best.words)
        return not is_name and says_nothing(best.words)
    scenery = sets_scene(best.words) or 2 * sum(sets_scene(tree.nodes) for tree in group.trees) > len(group.trees)
    initials = all(len(word.form) < 3 for word in best.words if word.key) and best.shape is not Shape.SENTENCE
    return says_nothing(best.words) or scenery or initials
