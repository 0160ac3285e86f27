"""A group as condensing reads it: a sample of its clauses, with everything that is counted over them."""

import math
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


class Group:
    """A member is a row of the sample."""

    def __init__(self, clauses: Sequence[Clause], kind: Kind, background: Background) -> None:
        self.clauses = _sample(clauses)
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

    def faintness(self, polarity: float) -> float:
        """How far short of the group's feeling it falls. Vectors let "sync works" stand for "sync seldom works"."""
        return max(0.0, abs(self.polarity) - polarity * math.copysign(1, self.polarity))


def _sample(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The best fits of a large group are its shortest and vaguest clauses, so the sample spans all but its fringe."""
    # A long clause that recurs word for word is one person's, posted again.
    distinct = list({c.text if c.text.count(" ") > 4 else c.id: c for c in reversed(clauses)}.values())[::-1]
    if len(distinct) >= _FEWEST_DISTINCT:
        clauses = distinct
    span = max(_READ_WHOLE, len(clauses) * 3 // 4)
    count = min(_LARGEST_SAMPLE, span)
    return clauses if len(clauses) <= count else [clauses[row * span // count] for row in range(count)]
