"""Choose among a group's drafts by what they mean, which only the encoder can tell."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.spelling import write
from ideasum.condensing.tree import SUPPLIED, Node, denies, keys, to_words
from ideasum.kinds import judge
from ideasum.kinds.remarks import remark_chances
from ideasum.records import Kind, Vectors
from ideasum.vectors import encode, unit

_CONTENTION = 0.2  # how far behind the first a draft may be, before its meaning is known, and still be encoded
_FEWEST_FINALISTS = 3
_CLAUSES_PER_FINALIST = 12


class Meanings(NamedTuple):
    """Of a group's clauses, a row for each."""

    vectors: Vectors
    polarities: Sequence[float]

    @property
    def polarity(self) -> float:
        return float(np.mean(self.polarities))

    def typicality(self) -> list[float]:
        """How well each clause stands for the others."""
        rests, polarity = unit(self.vectors.sum(axis=0) - self.vectors), self.polarity
        return [
            0.48 * float(vector @ rest) - 0.2 * _faintness(own, polarity)
            for vector, rest, own in zip(self.vectors, rests, self.polarities, strict=True)
        ]


class Choice(NamedTuple):
    draft: Draft
    vector: Vectors
    nearness: float  # the mean cosine with each clause but its source, whose particulars would bring it nearer
    score: float


def choose(merits: Mapping[Draft, float], meanings: Meanings, typicality: Sequence[float], kind: Kind) -> Choice:
    # Encoding is most of the cost, so the large groups, which are read first, get more finalists.
    count = _FEWEST_FINALISTS + len(typicality) // _CLAUSES_PER_FINALIST
    finalists = _finalists({each: merits[each] + typicality[each.member] for each in merits}, count)
    # A draft that has lost no content word means what its source does, which saves encoding it.
    reworded = {each: _as_written(each) for each in finalists if each.cuts}
    encoded = dict(zip(reworded, encode([write(words, {}) for words in reworded.values()]), strict=True))

    def weigh(each: Draft) -> Choice:
        vector = encoded.get(each, meanings.vectors[each.member])
        polarity = meanings.polarities[each.member] if each.shape.is_from_clause else meanings.polarity
        if each.shape is Shape.SENTENCE and each in reworded:
            polarity = judge([to_words(reworded[each])], vector[None], None)[0].polarity
        nearness = float(np.delete(meanings.vectors @ vector, each.member if len(typicality) > 1 else []).mean())
        gains = nearness + 0.3 * typicality[each.member]
        costs = (
            0.25 * float(remark_chances(vector)[1]),
            0.1 * _faintness(polarity, meanings.polarity),
            0.075 * polarity * (kind is Kind.PROBLEM and each.shape is Shape.SENTENCE),
        )
        return Choice(each, vector, min(max(nearness, 0.0), 1.0), merits[each] + gains - sum(costs))

    return max(map(weigh, finalists), key=lambda choice: choice.score)


def _finalists(promise: Mapping[Draft, float], count: int) -> list[Draft]:
    """The most promising drafts that differ in their content words, and the safe ones in case they all fail."""
    least = max(promise.values()) - _CONTENTION
    different: dict[object, Draft] = {}
    for each in sorted(promise, key=lambda each: -promise[each]):
        if promise[each] >= least and (len(different) < count or not each.shape.is_from_clause):
            different.setdefault((each.shape, frozenset(keys(each.words)), denies(each.words)), each)
    return list(different.values())


def _as_written(draft: Draft) -> list[Node]:
    """No member wrote "people want" or "people ask", so those words would only lead away from the group."""
    words = [word.saying("I") if (word.form, word.at) == ("people", SUPPLIED) else word for word in draft.words]
    return words if draft.shape in (Shape.SENTENCE, Shape.VERBATIM) else words[2:]


def _faintness(polarity: float, group_polarity: float) -> float:
    """How far short of its group's feeling it falls. Vectors would let "sync works" stand for "sync seldom works"."""
    return max(0.0, abs(group_polarity) - polarity * math.copysign(1, group_polarity))
