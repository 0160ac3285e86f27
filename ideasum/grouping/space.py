"""The space in which clauses are compared: what each says, in its context, less what they all say."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ideasum.grouping.neighbours import Indices
from ideasum.records import Clause, Vectors
from ideasum.vectors import unit
from ideasum.words import unpack

# A word in this share of all texts is their common topic, such as "hotel", and tells no two ideas apart.
TOPIC_SHARE = 0.5
# Too few texts have no topic to speak of: half of ten texts may simply be one idea.
FEWEST_TEXTS_WITH_TOPIC = 100
CENTRING = 0.5
CONTEXT_WEIGHT = 0.5
CONTEXT_REACH = 8  # clauses on either side
# "It still isn't showing" means little without its neighbours, and adds little to them.
NOUNLESS_WEIGHT = 0.4
PRONOUN_PULL = 2.0


class _Wording(NamedTuple):
    lemmas: frozenset[str]
    has_noun: bool
    refers_back: bool


def meanings(clauses: Sequence[Clause]) -> Vectors:
    """Unit vectors for clauses that come text by text, in reading order."""
    wordings = [_wording(clause) for clause in clauses]
    owners = text_numbers(clauses)
    vectors = _without_topic(raw_vectors(clauses), wordings, owners)
    return _with_context(unit(vectors - CENTRING * vectors.mean(axis=0)), wordings, owners)


def in_context(clauses: Sequence[Clause]) -> Vectors:
    """As `meanings`, but still comparable with the encoder's vectors."""
    return _with_context(raw_vectors(clauses), [_wording(clause) for clause in clauses], text_numbers(clauses))


def raw_vectors(clauses: Sequence[Clause]) -> Vectors:
    return np.array([clause.vector for clause in clauses], np.float32)


def text_numbers(clauses: Sequence[Clause]) -> Indices:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(clause.feedback_id, len(numbers)) for clause in clauses])


def _wording(clause: Clause) -> _Wording:
    words = unpack(clause.parse)
    pronouns = (word for word in words if word.pos == "PRON" and word.tag != "WDT")
    return _Wording(
        frozenset(word.lemma for word in words if word.pos in ("NOUN", "PROPN", "ADJ", "VERB")),
        any(word.pos in ("NOUN", "PROPN") for word in words),
        any(word.text.lower() in ("it", "they", "this", "that") for word in pronouns),
    )


def _without_topic(vectors: Vectors, wordings: Sequence[_Wording], owners: Indices) -> Vectors:
    """Regress the vectors on the topic's words, and subtract each word's effect where it occurs."""
    texts = owners.max() + 1
    uses = {
        (lemma, owner) for wording, owner in zip(wordings, owners.tolist(), strict=True) for lemma in wording.lemmas
    }
    topic = sorted(lemma for lemma, count in Counter(lemma for lemma, _ in uses).items() if count > TOPIC_SHARE * texts)
    if not topic or texts < FEWEST_TEXTS_WITH_TOPIC:
        return vectors
    occurs = np.array([[lemma in wording.lemmas for lemma in topic] for wording in wordings], np.float32)
    centred = occurs - occurs.mean(axis=0)
    ridge = 5 * np.eye(len(topic), dtype=np.float32)
    return unit(vectors - occurs @ np.linalg.solve(centred.T @ centred + ridge, centred.T @ vectors))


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
    return unit((context + sparse.diags_array(weights)) @ vectors)
