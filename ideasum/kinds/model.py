"""Two linear models over a clause's vector and cues. training/kinds.py learns the weights."""

from collections.abc import Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ideasum.kinds.cues import NEGATION
from ideasum.records import Kind, Vectors

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
KINDS = tuple(Kind)


class Scores(NamedTuple):
    kinds: dict[Kind, float]  # log odds, up to a constant
    favour: float  # log odds of praise, if the clause is either praise or a problem


class _Weights(NamedTuple):
    """Each array has a column for each kind, and a last one for the favour."""

    of_vector: Vectors  # for a plain clause, and for a negated one, where a direction can count the other way
    of_cues: Vectors
    bias: Vectors
    rows: dict[str, int]


def score(vector: Vectors, cues: Set[str]) -> Scores:
    of_vector, of_cues, bias, rows = _weights()
    # Sums of float16 weights are exact in float64, so the order of the set does not show in the result.
    from_cues = of_cues.take([row for row in map(rows.get, cues) if row is not None], axis=0).sum(axis=0)
    *kinds, favour = (bias + from_cues + vector @ of_vector[int(NEGATION in cues)]).tolist()
    return Scores(dict(zip(KINDS, kinds, strict=True)), favour)


@cache
def _weights() -> _Weights:
    with np.load(WEIGHTS_FILE) as file:
        rows = {cue: row for row, cue in enumerate(file["cues"].tolist())}
        return _Weights(file["of_vector"].astype(np.float32), file["of_cues"].astype(np.float64), file["bias"], rows)
