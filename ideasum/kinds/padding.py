"""Padding: what people write around their point, such as "zero stars", "I reinstalled it" and "I'm on an iPhone".

It recurs more than most points do, and would otherwise crowd the list. A linear model tells it by its vector.
training/padding.py learns its weights.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from pathlib import Path

import numpy as np

from ideasum.records import Clause, Vectors

WEIGHTS_FILE = Path(__file__).with_name("padding.npz")
_VERDICTS = ("cheering", "venting", "ratings")
_ASIDES = ("pleas", "remedies", "settings")
SORTS = ("points", *_VERDICTS, *_ASIDES)

# Mean chances of being padding.
_LEAST_IN_CLAUSES = 0.4
_LEAST_IN_ANSWERS = 0.55
_LEAST_IN_STATEMENT = 0.15


class Padding(Enum):
    VERDICT = auto()  # on the whole product or its maker
    ASIDE = auto()  # a plea that names nothing, something that the writer tried, or their circumstances


def group_padding(clauses: Sequence[Clause], vectors: Vectors, statement: Vectors) -> Padding | None:
    """What a group is, if it is no point. The model can be wrong, so any doubt lets the group through."""
    verdict, aside = (float(chances.mean()) for chances in padding_chances(vectors))
    if clauses[0].question is not None:  # "I am a teacher" may be just what the survey asked
        return Padding.VERDICT if verdict >= _LEAST_IN_ANSWERS else None
    if verdict + aside < _LEAST_IN_CLAUSES or sum(padding_chances(statement)) < _LEAST_IN_STATEMENT:
        return None
    if verdict > aside:
        return Padding.VERDICT
    # What people lead with, or write alone, is their point.
    return Padding.ASIDE if 2 * sum(clause.start > 0 for clause in clauses) >= len(clauses) else None


def padding_chances(vectors: Vectors) -> tuple[Vectors, Vectors]:
    """For each vector, the chance that it is a verdict, and that it is an aside."""
    slopes, biases = _weights()
    odds = np.exp(np.matvec(slopes, vectors) + biases)  # unlike a matrix product, the same in any batch
    chances = odds / odds.sum(axis=-1, keepdims=True)
    return chances[..., 1 : -len(_ASIDES)].sum(axis=-1), chances[..., -len(_ASIDES) :].sum(axis=-1)


@cache
def _weights() -> tuple[Vectors, Vectors]:
    with np.load(WEIGHTS_FILE) as file:
        return file["slopes"].astype(np.float32), file["biases"]
