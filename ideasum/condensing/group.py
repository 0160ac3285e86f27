"""A group as condensing reads it: a sample of its clauses, with everything that is counted over them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ideasum.condensing.background import Background
from ideasum.condensing.capitals import learn_capitals
from ideasum.condensing.deeds import Deed, find_deeds
from ideasum.condensing.support import Support
from ideasum.condensing.tree import grow
from ideasum.condensing.usage import Usage
from ideasum.records import Clause, Kind
from ideasum.vectors import unit
from ideasum.words import unpack

# Numbers of clauses.
_READ_WHOLE = 48
_LARGEST_SAMPLE = 160
_FEWEST_DISTINCT = 3

_EDITED = 0.88  # the cosine of a clause with a lightly edited copy


class Group:
    """A member is a row of the sample."""

    def __init__(self, clauses: Sequence[Clause], kind: Kind, background: Background) -> None:
        self.clauses = _sample(_distinct(clauses))
        self.kind = kind
        self.categories = background.categories
        self.prompted = clauses[0].question is not None  # whether they answer a survey's question
        self.asking = float(np.mean([clause.kind in (Kind.REQUEST, Kind.QUESTION) for clause in self.clauses]))
        self.polarity = float(np.mean([clause.polarity for clause in self.clauses]))

        parses = [unpack(clause.parse) for clause in self.clauses]
        self.trees = [grow(words, background) for words in parses]
        self.support = Support(self.trees)
        self.usage = Usage(self.trees, {**background.capitals, **learn_capitals(parses)})

        self.vectors = unit(np.array([clause.vector for clause in self.clauses], np.float32))
        rests = unit(self.vectors.sum(axis=0) - self.vectors)
        self.typicality = [
            0.48 * float(vector @ rest) - 0.2 * self.faintness(clause.polarity)
            for clause, vector, rest in zip(self.clauses, self.vectors, rests, strict=True)
        ]

    @cached_property
    def deeds(self) -> list[Deed]:
        return list(find_deeds(self.trees, self.usage))

    @property
    def cohesion(self) -> float:
        """The mean cosine of the most central clause with the others."""
        others = len(self.clauses) - 1
        return (float((self.vectors @ self.vectors.sum(axis=0)).max()) - 1) / others if others else 1.0

    def faintness(self, polarity: float) -> float:
        """How far short of the group's feeling it falls. Vectors let "sync works" stand for "sync seldom works"."""
        return max(0.0, abs(self.polarity) - polarity * math.copysign(1, self.polarity))


def _sample(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The best fits of a large group are its shortest and vaguest clauses, so the sample spans all but its fringe."""
    span = max(_READ_WHOLE, len(clauses) * 3 // 4)
    count = min(_LARGEST_SAMPLE, span)
    return clauses if len(clauses) <= count else [clauses[row * span // count] for row in range(count)]


def _distinct(clauses: Sequence[Clause]) -> Sequence[Clause]:
    distinct = _without_reposts(clauses)
    if len(distinct) <= _READ_WHOLE:  # among so few, one person's edited copies could outvote the rest
        distinct = _without_edited_copies(distinct)
    return distinct if len(distinct) >= _FEWEST_DISTINCT else clauses


def _without_reposts(clauses: Sequence[Clause]) -> list[Clause]:
    """A long clause that recurs word for word is one person's, posted again, and so is the rest of its text."""
    texts: dict[str, list[str]] = defaultdict(list)
    for clause in clauses:
        texts[clause.feedback_id].append(clause.text)
    seen: set[str] = set()
    originals = set()
    for feedback_id, own in texts.items():
        if seen.isdisjoint(own):
            originals.add(feedback_id)
        seen.update(text for text in own if text.count(" ") > 4)
    return [clause for clause in clauses if clause.feedback_id in originals]


def _without_edited_copies(clauses: Sequence[Clause]) -> list[Clause]:
    vectors = unit(np.array([clause.vector for clause in clauses], np.float32))
    likeness = np.tril(vectors @ vectors.T, -1).max(axis=1)
    return [c for c, near in zip(clauses, likeness, strict=True) if near < _EDITED or c.text.count(" ") < 9]
