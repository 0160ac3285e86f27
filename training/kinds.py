"""Learn ideasum/kinds/weights.npz.

    python training/kinds.py products-open-licence.csv

The file has `text` and `label` (positive, negative or neutral) columns. docs/kinds.md credits its sources.
The sentences in training/examples/ are made up and model-labelled, one file for each kind.
"""

import csv
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from ideasum.kinds.cues import PLAIN_REQUEST_CUES, find_cues, spelling
from ideasum.kinds.model import KINDS, VECTOR_INPUTS, WEIGHTS_FILE, vector_inputs
from ideasum.parsing import parser
from ideasum.records import Kind, Vectors
from ideasum.vectors import encode
from ideasum.words import Word

PRODUCT_KINDS = {"positive": Kind.PRAISE, "negative": Kind.PROBLEM, "neutral": Kind.NEUTRAL}
# The product reviews have no label for requests and questions, so those that may be one are left out.
UNLABELLED_CUES = PLAIN_REQUEST_CUES | {"should", "question mark"}
MADE_UP_WEIGHT = 1.5
# A larger input is held back less by the penalty. Single words are many and easily overfitted.
VECTOR_SCALE, PATTERN_SCALE, WORD_SCALE = 1.5, 0.7, 0.2
INVERSE_PENALTY = 1.0
MIN_CUE_COUNT = 3


class Example(NamedTuple):
    kind: Kind
    weight: float
    vector: Vectors
    cues: set[str]


def made_up_examples() -> Iterator[Example]:
    folder = Path(__file__).with_name("examples")
    written = {kind: (folder / f"{kind}.txt").read_text(encoding="utf-8").splitlines() for kind in Kind}
    for kind, texts in written.items():
        # People end a sentence with a mark or without one, and that must not decide its kind.
        repunctuated = [text[:-1] if text[-1] in "?!" else f"{text}." for text in texts]
        yield from describe(texts + repunctuated, [kind] * 2 * len(texts), MADE_UP_WEIGHT / 2)


def product_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    texts = [re.sub(r" (?=n't|'\w{1,2}\b|[.,!?;:)])|(?<=\() ", "", row["text"]) for row in rows]  # some are tokenised
    examples = describe(texts, [PRODUCT_KINDS[row["label"]] for row in rows], 1.0)
    kept = [example for example in examples if not example.cues & UNLABELLED_CUES]
    # Praise is the commonest label, and would otherwise be the guess for anything unfamiliar.
    counts = Counter(example.kind for example in kept)
    return [example._replace(weight=min(1.0, counts[Kind.PROBLEM] / counts[example.kind])) for example in kept]


def parse_whole(texts: Sequence[str]) -> Iterator[list[Word]]:
    """Labels are for whole sentences, so these are not split into clauses."""
    for doc in parser().pipe(texts):
        yield [Word(t.text, t.lemma_.lower(), t.pos_, t.tag_, t.dep_, t.head.i, bool(t.whitespace_)) for t in doc]


def describe(texts: Sequence[str], kinds: Sequence[Kind], weight: float) -> Iterator[Example]:
    for kind, vector, words in zip(kinds, encode(texts), parse_whole(texts), strict=True):
        yield Example(kind, weight, vector, find_cues(words, spelling(words)))


def train(examples: Sequence[Example]) -> dict[str, np.ndarray]:
    counts = Counter(cue for example in examples for cue in example.cues)
    cues = sorted(cue for cue, count in counts.items() if count >= MIN_CUE_COUNT)
    present = sparse.csr_array(np.array([[cue in example.cues for cue in cues] for example in examples]))
    scales = np.array([VECTOR_SCALE] * VECTOR_INPUTS + [WORD_SCALE if ":" in cue else PATTERN_SCALE for cue in cues])
    vectors = sparse.csr_array(np.array([vector_inputs(example.vector, example.cues) for example in examples]))
    inputs = sparse.hstack([vectors, present]) * scales
    model = LogisticRegression(C=INVERSE_PENALTY, max_iter=1000).fit(
        inputs, [KINDS.index(example.kind) for example in examples], [example.weight for example in examples]
    )
    return {"cues": np.array(cues), "weights": (model.coef_ * scales).T.astype(np.float16), "bias": model.intercept_}


if __name__ == "__main__":
    np.savez_compressed(WEIGHTS_FILE, **train([*made_up_examples(), *product_examples(Path(sys.argv[1]))]))
