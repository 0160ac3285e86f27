"""Learn ideasum/kinds/padding.npz.

    python training/padding.py

Each file in training/padding/ holds one sort of padding, and points.txt holds what is easily mistaken for one. The
sentences are made up and model-labelled.
"""

from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from ideasum.kinds.padding import SORTS, WEIGHTS_FILE
from ideasum.records import Kind
from ideasum.vectors import encode

FOLDER = Path(__file__).parent
POINT_WEIGHT = 2.0
# The examples of kinds teach that an unfamiliar subject is a point. Some of them are padding, so they count for little.
OPINION_WEIGHT = 0.25
INVERSE_PENALTY = 10.0


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def examples() -> list[tuple[str, str, float]]:
    """Each text with its sort and its weight."""
    labelled = [
        (text, sort, POINT_WEIGHT if sort == "points" else 1.0)
        for sort in SORTS
        for text in lines(FOLDER / "padding" / f"{sort}.txt")
    ]
    kinds = (kind for kind in Kind if kind is not Kind.NEUTRAL)
    opinions = [text for kind in kinds for text in lines(FOLDER / "examples" / f"{kind}.txt")]
    return labelled + [(text, "points", OPINION_WEIGHT) for text in opinions]


if __name__ == "__main__":
    texts, sorts, weights = zip(*examples(), strict=True)
    model = LogisticRegression(C=INVERSE_PENALTY, max_iter=1000)
    model.fit(encode(texts), [SORTS.index(sort) for sort in sorts], weights)
    np.savez_compressed(WEIGHTS_FILE, slopes=model.coef_.astype(np.float16), biases=model.intercept_)
