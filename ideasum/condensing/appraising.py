"""Whether a group makes a point at all, now that its best statement is known."""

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
from ideasum.kinds.remarks import Remark, group_remark
from ideasum.records import Kind

_AWKWARDNESS = 0.26  # the most that its wording can cost a group whose clauses are close in meaning
# What is left of the clarity of a group that makes no point, and of one that may only share a brand.
_POINTLESS = 0.2
_ONLY_NAMES = 0.68
_CHORUS = 4  # this many who say the very same thing make a point, however much bare praise surrounds them


def is_general(choice: Choice, group: Group) -> bool:
    """By the group's words and vectors, or as a clause would be judged, unless it says what the product is for."""
    words, support = choice.draft.words, group.support
    return (
        is_verdict(words, support, group.categories)
        or (shares_only_verdict(support, group.categories) and choice.draft.votes < _CHORUS)
        or group_remark(group.vectors, choice.vector, group.prompted) is Remark.VERDICT
        or (judge([to_words(words)], choice.vector[None], None)[0].general and all(w.form != "for" for w in words))
    )


def clarity(choice: Choice, group: Group, general: bool) -> float:
    """From 0 to 1: the statement's score, unless what it says so well is nothing."""
    score = min(max(choice.score, choice.nearness - _AWKWARDNESS, 0.0), 1.0)
    if general:
        return score
    remark = group_remark(group.vectors, choice.vector, group.prompted)
    if remark or _misses_point(choice.draft, group) or shares_nothing(group.support, group.categories):
        return score * _POINTLESS
    # Praise of a name says enough: "people like Vim".
    explained = group.kind is Kind.PRAISE or choice.draft.examples
    return score * _ONLY_NAMES if not explained and shares_only_names(group.support, group.usage.names()) else score


def _misses_point(best: Draft, group: Group) -> bool:
    """What people use a product for is only a scene, and "R" only a name, unless a survey has asked."""
    if group.prompted:
        is_name = best.shape is Shape.TOPIC and any(word.pos == "PROPN" for word in best.words)
        return not is_name and says_nothing(best.words)
    scenery = sets_scene(best.words) or 2 * sum(sets_scene(tree.nodes) for tree in group.trees) > len(group.trees)
    initials = all(len(word.form) < 3 for word in best.words if word.key) and best.shape is not Shape.SENTENCE
    return says_nothing(best.words) or scenery or initials
