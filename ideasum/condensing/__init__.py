"""Condensing: a group of clauses in, one short statement out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ideasum.records import Clause, Kind
from ideasum.vectors import unit
from ideasum.words import unpack

MIN_CLARITY = 0.2


class Statement(NamedTuple):
    text: str
    clarity: float  # from 0 to 1: how well the clauses support it
    sources: frozenset[str]  # ids of the feedback whose words it was built on


def condense(clauses: Sequence[Clause], kind: Kind) -> Statement:
    """The point that `clauses`, which come best fit first, have in common."""
    vectors = unit(np.array([clause.vector for clause in clauses], np.float32))
    closeness = vectors @ vectors.mean(axis=0)
    lemmas = [{word.lemma for word in unpack(clause.parse) if word.text.isalpha()} for clause in clauses]
    shares = Counter(lemma for own in lemmas for lemma in own)
    support = [sum(shares[lemma] / len(clauses) - 0.2 for lemma in sorted(own)) for own in lemmas]
    best = int(np.argmax(closeness + 0.1 * np.array(support)))
    text = clauses[best].text.strip(" .,!?")
    return Statement(text[:1].upper() + text[1:], float(closeness[best]), frozenset({clauses[best].feedback_id}))
