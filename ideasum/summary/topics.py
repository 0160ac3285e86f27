"""What "about pricing" matches: texts that are close to it in meaning, and those that use its words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ideasum.records import Clause, Vectors
from ideasum.summary.ledger import Flags
from ideasum.summary.tally import Tally
from ideasum.vectors import encode, unit

_CLOSE = 0.33  # cosine
_NEAR_BEST = 0.55  # of the best cosine: beside a direct hit, loosely related ideas are noise
_NEARBY_IDEAS = 40
_NEARBY_CLAUSES = 240
# A bare word is unlike any sentence, so a topic is also put as people would raise it.
_FRAMES = ("{}", "I have a problem with {}", "I like the {}")
_UNRELATED = ("river", "music", "winter", "engine", "garden", "history", "pencil", "doctor", "bridge", "planet")


@dataclass(frozen=True, slots=True, eq=False)
class Topic:
    vector: Vectors
    words: tuple[re.Pattern[str], ...]  # each in any of the ways in which customers spell or say it

    def matches(self, texts: Sequence[str], vectors: Sequence[Vectors]) -> Flags:
        if not texts:
            return np.zeros(0, bool)
        closeness = unit(np.array(vectors, np.float32)) @ self.vector
        named = [bool(self.words) and all(word.search(text.casefold()) for word in self.words) for text in texts]
        matching: Flags = (closeness >= max(_CLOSE, _NEAR_BEST * closeness.max())) | np.array(named)
        return matching


def find_topic(tally: Tally, about: str) -> Topic:
    # Only a request with a topic should wait for the vocabulary's libraries.
    from ideasum.terms import find_variants

    framed, common = _framed(about), _any_topic()
    vector = unit(framed - (framed @ common) * common)
    words = [word for word in about.casefold().split() if word not in ("the", "our")]
    variants = find_variants(_nearby_clauses(tally, vector), words)
    return Topic(vector, tuple(_pattern([word, *own]) for word, own in zip(words, variants, strict=True)))


def _nearby_clauses(tally: Tally, vector: Vectors) -> list[Clause]:
    """Clauses of the nearest ideas, from the best fit to the worst: other words for a topic tend to fit less well."""
    if not tally.ideas:
        return []
    nearest = np.argsort(-(np.array([idea.centre for idea in tally.ideas]) @ vector))[:_NEARBY_IDEAS]
    members = (np.flatnonzero(tally.clause_idea == idea) for idea in nearest)
    by_fit = (rows[np.argsort(-tally.ledger.clauses.fit[rows])] for rows in members)
    each = _NEARBY_CLAUSES // len(nearest)
    return list(tally.fetch_clauses(np.concatenate([rows[:: len(rows) // each + 1] for rows in by_fit])).values())


def _pattern(spellings: Sequence[str]) -> re.Pattern[str]:
    stems = "|".join(re.escape(word.removesuffix("s") if len(word) > 3 else word) for word in spellings)
    return re.compile(rf"(?<!\w)(?:{stems})(?:e?s)?(?!\w)")


def _framed(topic: str) -> Vectors:
    return unit(encode([frame.format(topic) for frame in _FRAMES]).mean(axis=0))


@cache
def _any_topic() -> Vectors:
    """What all topics have in common. Left in, it would make every vague remark match every topic."""
    return unit(np.mean([_framed(noun) for noun in _UNRELATED], axis=0))
