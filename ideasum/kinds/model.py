"""Two linear models over a clause's vector and cues. training/kinds.py learns the weights."""

from collections.abc import Sequence, Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ideasum.kinds.cues import NEGATION
from ideasum.records import Kind, Vectors

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
KINDS = tuple(Kind)
_BIAS_ROW = 0


class Scores(NamedTuple):
    kinds: dict[Kind, float]  # log odds, up to a constant
    favour: float  # log odds of praise, if the clause is either praise or a problem


class _Weights(NamedTuple):
    """Each array holds weights for each kind, and then for the favour."""

    of_vector: Vectors  # for a plain clause, and for a negated one, where a direction can count the other way
    of_cues: Vectors  # the bias, and then a row for each cue
    rows: dict[str, int]


def score(vectors: Vectors, cue_sets: Sequence[Set[str]]) -> list[Scores]:
    """A clause's scores are the same to the last bit, whichever clauses it is scored with."""
    of_vector, of_cues, rows = _weights()
    present: list[int] = []
    starts = []
    for cues in cue_sets:
        starts.append(len(present))
        present += (_BIAS_ROW, *filter(None, map(rows.get, cues)))
    # Sums of float16 weights are exact in float64, so the order of a set does not show in the result.
    totals = np.add.reduceat(of_cues.take(present, axis=0), starts, dtype=np.float64)
    totals += np.matvec(of_vector[[int(NEGATION in cues) for cues in cue_sets]], vectors)
    return [Scores(dict(zip(KINDS, kinds, strict=True)), favour) for *kinds, favour in totals.tolist()]


@cache
def _weights() -> _Weights:
    with np.load(WEIGHTS_FILE) as file:
        rows = {cue: row for row, cue in enumerate(file["cues"].tolist(), start=_BIAS_ROW + 1)}
        return _Weights(file["of_vector"].astype(np.float32), file["of_cues"].astype(np.float32), rows)
