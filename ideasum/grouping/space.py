"""The space in which clauses are compared: what each says, in its context, less what they all say."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from sys import intern
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ideasum.grouping.neighbours import Indices, blend_in_place, nearest
from ideasum.records import Clause, Vectors
from ideasum.vectors import lengths
from ideasum.words import tagged

# A word in this share of all texts is their common topic, such as "hotel", and tells no two ideas apart.
TOPIC_SHARE = 0.5
# So is a name, or a word that stands for any product, in this share.
NAME_SHARE = 0.08
PRODUCT_WORDS = frozenset({"app", "application", "product", "software", "site", "website"})
# Shares are taken of at least this many texts: half of ten texts may simply be one idea.
FEWEST_TEXTS = 150
FEWEST_TEXTS_FOR_NAMES = 1500
CENTRING = 0.5
FEW_CLAUSES = 10
CONTEXT_WEIGHT = 0.5
CONTEXT_REACH = 8  # clauses on either side
# "It still isn't showing" means little without its neighbours, and adds little to them.
NOUNLESS_WEIGHT = 0.4
PRONOUN_PULL = 2.0
# How phrasing varies is learnt from this many clauses, each against its nearest few.
PHRASING_SAMPLE = 3500
PHRASING_NEIGHBOURS = 3
PHRASING_DAMPING = 0.25
# Among a few clauses, neighbours also differ in their points. This halves the damping for about a hundred.
PHRASING_DOUBT = 0.5


class _Wording(NamedTuple):
    lemmas: tuple[str, ...]
    names: tuple[str, ...]
    has_noun: bool
    refers_back: bool


def meanings(clauses: Sequence[Clause]) -> Vectors:
    """Unit vectors for clauses that come text by text, in reading order."""
    wordings = [_wording(clause) for clause in clauses]
    owners = text_numbers(clauses)
    vectors = _without_topic(raw_vectors(clauses), wordings, owners)
    # The mean of a few clauses is their point rather than their background, so it counts for less.
    vectors -= CENTRING * vectors.sum(axis=0) / (len(vectors) + FEW_CLAUSES)
    vectors /= lengths(vectors)[:, None]
    return _with_context(vectors, wordings, owners)


def without_phrasing(vectors: Vectors, texts: Indices) -> Vectors:
    """Damp the directions in which near neighbours differ: those are mostly two ways of putting the same point."""
    rows = np.linspace(0, len(vectors) - 1, min(len(vectors), PHRASING_SAMPLE)).astype(np.intp)
    sample, owners = vectors[rows], texts[rows]
    near = nearest(
        sample, PHRASING_NEIGHBOURS, lambda left, right: (owners[left, None] == owners[right]).astype(np.float32)
    )
    differences = (sample[:, None] - sample[near.indices]).reshape(-1, vectors.shape[1])
    variances, directions = np.linalg.eigh(differences.T @ differences)
    dampings = PHRASING_DAMPING * variances / (variances.mean() + PHRASING_DOUBT)
    damped: Vectors = vectors @ (directions / np.sqrt(1 + dampings))
    damped /= lengths(damped)[:, None]
    return damped


def in_context(clauses: Sequence[Clause]) -> Vectors:
    """As `meanings`, but still comparable with the encoder's vectors."""
    return _with_context(raw_vectors(clauses), [_wording(clause) for clause in clauses], text_numbers(clauses))


def raw_vectors(clauses: Sequence[Clause]) -> Vectors:
    return np.array([clause.vector for clause in clauses], np.float32)


def text_numbers(clauses: Sequence[Clause]) -> Indices:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(clause.feedback_id, len(numbers)) for clause in clauses])


def _wording(clause: Clause) -> _Wording:
    lemmas, names, has_noun, refers_back = [], [], False, False
    for text, lemma, pos in tagged(clause.parse):
        if pos in ("NOUN", "PROPN", "ADJ", "VERB"):
            # The tagger takes a name for a plural noun now and then, so the two must meet.
            lemmas.append(intern(lemma.removesuffix("s")))
            has_noun |= pos in ("NOUN", "PROPN")
            if (pos == "PROPN" and text.istitle()) or lemma in PRODUCT_WORDS:
                names.append(lemmas[-1])
        refers_back |= pos == "PRON" and text.lower() in ("it", "they", "this", "that")
    return _Wording(tuple(lemmas), tuple(names), has_noun, refers_back)


def _topic(wordings: Sequence[_Wording], owners: Indices) -> list[str]:
    """The words that most texts have, and the names that many have, such as the product's."""
    texts = int(owners.max()) + 1
    lemmas: Counter[str] = Counter()
    names: Counter[str] = Counter()
    for _, rows in groupby(range(len(wordings)), key=owners.tolist().__getitem__):
        own = [wordings[row] for row in rows]
        lemmas.update({lemma for wording in own for lemma in wording.lemmas})
        names.update({name for wording in own for name in wording.names})
    common = {lemma for lemma, count in lemmas.items() if count > TOPIC_SHARE * max(texts, FEWEST_TEXTS)}
    named = {name for name, count in names.items() if count > NAME_SHARE * max(texts, FEWEST_TEXTS_FOR_NAMES)}
    return sorted(common | named)


def _without_topic(vectors: Vectors, wordings: Sequence[_Wording], owners: Indices) -> Vectors:
    """Regress the vectors on the topic's words, and subtract each word's effect where it occurs."""
    topic = _topic(wordings, owners)
    if not topic:
        return vectors
    occurs = np.array([[lemma in wording.lemmas for lemma in topic] for wording in wordings], np.float32)
    centred = occurs - occurs.mean(axis=0)
    ridge = 5 * np.eye(len(topic), dtype=np.float32)
    vectors -= occurs @ np.linalg.solve(centred.T @ centred + ridge, centred.T @ vectors)
    vectors /= lengths(vectors)[:, None]
    return vectors


def _with_context(vectors: Vectors, wordings: Sequence[_Wording], owners: Indices) -> Vectors:
    rows = np.arange(len(vectors))
    weights = np.array([1 if wording.has_noun else NOUNLESS_WEIGHT for wording in wordings], np.float32)
    refers_back = np.array([wording.refers_back for wording in wordings])
    steps = range(1, CONTEXT_REACH + 1)
    earlier = [rows[:-step][owners[:-step] == owners[step:]] for step in steps]
    first, second = np.concatenate(earlier), np.concatenate([row + s for row, s in zip(earlier, steps, strict=True)])
    pull = np.tile(np.where(refers_back[second] & (second == first + 1), PRONOUN_PULL, 1), 2)
    clause, other = np.concatenate([first, second]), np.concatenate([second, first])
    share = CONTEXT_WEIGHT * pull * weights[other] / np.bincount(clause, minlength=len(rows))[clause]
    context = sparse.csr_array((share.astype(np.float32), (clause, other)), shape=(len(rows), len(rows)))
    blend_in_place(vectors, context + sparse.diags_array(weights))
    return vectors
