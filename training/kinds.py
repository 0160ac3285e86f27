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
from sklearn.preprocessing import MultiLabelBinarizer

from ideasum.kinds.cues import NEGATION, PLAIN_REQUEST_CUES, find_cues, spell_out
from ideasum.kinds.lexicon import BAD, GOOD
from ideasum.kinds.model import KINDS, WEIGHTS_FILE
from ideasum.parsing import parser
from ideasum.records import Kind, Vectors
from ideasum.vectors import encode, unit
from ideasum.words import Word

PRODUCT_KINDS = {"positive": Kind.PRAISE, "negative": Kind.PROBLEM, "neutral": Kind.NEUTRAL}
# The product reviews have no label for requests and questions, so those that may be one are left out.
UNLABELLED_CUES = PLAIN_REQUEST_CUES | {"should", "question mark"}
MADE_UP_WEIGHT = 1.5
# A larger input is held back less by the penalty. Single words are many and easily overfitted.
LEXICON_SCALE, VECTOR_SCALE, PATTERN_SCALE, WORD_SCALE = 6.0, 1.25, 0.6, 0.22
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
        yield Example(kind, weight, vector, find_cues(words, spell_out(words)))


def train(examples: Sequence[Example]) -> dict[str, np.ndarray]:
    """The weights of the model of kinds, followed by those of praise against problem."""
    counts = Counter(cue for example in examples for cue in example.cues)
    cues = sorted(cue for cue, count in counts.items() if count >= MIN_CUE_COUNT)
    present = MultiLabelBinarizer(classes=cues, sparse_output=True).fit_transform(
        [[cue for cue in example.cues if counts[cue] >= MIN_CUE_COUNT] for example in examples]
    )
    cue_scales = sparse.diags_array([WORD_SCALE if ":" in cue else PATTERN_SCALE for cue in cues])
    axes = vector_axes()
    vectors = np.array([example.vector for example in examples]) @ axes
    negated = np.array([[NEGATION in example.cues] for example in examples])
    inputs = sparse.hstack([sparse.csr_array(np.hstack([vectors, vectors * negated])), present @ cue_scales], "csr")
    kinds = np.array([KINDS.index(example.kind) for example in examples])
    weights = np.array([example.weight for example in examples])
    is_praise, is_problem = kinds == KINDS.index(Kind.PRAISE), kinds == KINDS.index(Kind.PROBLEM)
    opinions = is_praise | is_problem
    models = [fit(inputs, kinds, weights), fit(inputs[opinions], is_praise[opinions], weights[opinions])]
    plain, if_negated, of_cues = np.split(
        np.vstack([model.coef_ for model in models]).T, np.array([1, 2]) * axes.shape[1]
    )
    bias = np.concatenate([model.intercept_ for model in models])
    return {
        "cues": np.array(cues),
        "of_vector": np.array([(axes @ plain).T, (axes @ (plain + if_negated)).T], np.float16),
        "of_cues": np.vstack([bias, cue_scales @ of_cues]).astype(np.float16),
    }


def vector_axes() -> np.ndarray:
    """The vector's own axes, and one that runs from the lexicon's bad words to its good ones.

    That one costs the penalty little, so the models lean on it rather than on what the reviewed products were.
    """
    words = sorted(GOOD | BAD)
    direction = LogisticRegression().fit(encode(words), [word in GOOD for word in words]).coef_[0]
    return np.column_stack([VECTOR_SCALE * np.eye(len(direction)), LEXICON_SCALE * unit(direction)])


def fit(inputs: sparse.csr_array, labels: np.ndarray, weights: np.ndarray) -> LogisticRegression:
    return LogisticRegression(C=INVERSE_PENALTY, max_iter=1000).fit(inputs, labels, weights)


if __name__ == "__main__":
    np.savez_compressed(WEIGHTS_FILE, **train([*made_up_examples(), *product_examples(Path(sys.argv[1]))]))
