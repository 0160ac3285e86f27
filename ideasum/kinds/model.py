"""One linear model over a clause's vector and cues. training/kinds.py learns the weights."""

from collections.abc import Set
from functools import cache
from pathlib import Path

import numpy as np

from ideasum.kinds.cues import NEGATION
from ideasum.records import Kind, Vectors
from ideasum.vectors import DIMENSIONS

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
KINDS = tuple(Kind)
VECTOR_INPUTS = 2 * DIMENSIONS


def vector_inputs(vector: Vectors, cues: Set[str]) -> Vectors:
    """The vector, and a second copy if the clause is negated, so that a direction can count the other way there."""
    return np.concatenate([vector, vector * (NEGATION in cues)])


def score_kinds(vector: Vectors, cues: Set[str]) -> dict[Kind, float]:
    """The log odds of each kind, up to a constant."""
    weights, bias, rows = _weights()
    # Sorted, since the order of a set differs between processes and the order of a sum shows in its last bits.
    present = sorted(rows[cue] for cue in cues if cue in rows)
    scores = bias + vector_inputs(vector, cues) @ weights[:VECTOR_INPUTS] + weights[present].sum(axis=0)
    return dict(zip(KINDS, scores.tolist(), strict=True))


@cache
def _weights() -> tuple[Vectors, Vectors, dict[str, int]]:
    with np.load(WEIGHTS_FILE) as file:
        rows = {cue: row for row, cue in enumerate(file["cues"].tolist(), start=VECTOR_INPUTS)}
        return file["weights"].astype(np.float64), file["bias"], rows
