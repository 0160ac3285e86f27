"""Choose among a group's drafts by their merit and by what they mean, which only the encoder can tell."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.group import Group
from ideasum.condensing.judging import merit
from ideasum.condensing.spelling import write
from ideasum.condensing.tree import SUPPLIED, Node, denies, to_words
from ideasum.kinds import judge
from ideasum.kinds.padding import padding_chances
from ideasum.records import Kind, Vectors
from ideasum.vectors import encode

_CONTENTION = 0.2  # how far behind the first a draft may be, before its meaning is known, and still be encoded
# Encoding is most of the cost, so the large groups, which are read first, get more finalists.
_FEWEST_FINALISTS = 3
_CLAUSES_PER_FINALIST = 12


class Choice(NamedTuple):
    draft: Draft
    vector: Vectors
    polarity: float
    score: float


def choose(drafts: Sequence[Draft], group: Group) -> Choice:
    merits = {each: merit(each, group) for each in drafts}
    promise = {each: merits[each] + group.typicality[each.member] for each in drafts}
    finalists = _finalists(promise, _FEWEST_FINALISTS + len(group.clauses) // _CLAUSES_PER_FINALIST)
    # A draft that has lost no content word means what its source does, which saves encoding it.
    reworded = [each for each in finalists if each.cuts]
    encoded = dict(zip(reworded, encode([write(_as_written(each), {}) for each in reworded]), strict=True))
    choices = (_weigh(each, merits[each], encoded.get(each, group.vectors[each.member]), group) for each in finalists)
    return max(choices, key=lambda choice: choice.score)


def _finalists(promise: Mapping[Draft, float], count: int) -> list[Draft]:
    """The most promising drafts that differ in their content words, and the safe ones in case they all fail."""
    least = max(promise.values()) - _CONTENTION
    different: dict[object, Draft] = {}
    for each in sorted(promise, key=lambda each: -promise[each]):
        if promise[each] >= least and (len(different) < count or not each.cuts or not each.shape.is_from_clause):
            content = tuple(word.key for word in each.words if word.key)
            different.setdefault((each.shape, content, denies(each.words)), each)
    return list(different.values())


def _weigh(draft: Draft, merit: float, vector: Vectors, group: Group) -> Choice:
    # Its source is left out, as one member's particulars would bring it nearer.
    nearness = float(np.delete(group.vectors @ vector, draft.member if len(group.clauses) > 1 else []).mean())
    polarity = group.clauses[draft.member].polarity if draft.shape.is_from_clause else group.polarity
    if draft.shape is Shape.SENTENCE and draft.cuts:
        polarity = judge([to_words(_as_written(draft))], vector[None], None)[0].polarity
    _, aside = padding_chances(vector)
    mildness = polarity if group.kind is Kind.PROBLEM and draft.shape is Shape.SENTENCE else 0.0
    costs = 0.25 * float(aside) + 0.15 * group.faintness(polarity) + 0.075 * mildness
    return Choice(draft, vector, polarity, merit + nearness + 0.3 * group.typicality[draft.member] - costs)


def _as_written(draft: Draft) -> list[Node]:
    """No member wrote "people want" or "people ask", so those words would only lead away from the group."""
    words = [word.saying("I") if (word.form, word.at) == ("people", SUPPLIED) else word for word in draft.words]
    return words if draft.shape is Shape.SENTENCE else words[2:]
