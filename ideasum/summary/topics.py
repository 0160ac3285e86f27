"""What "about pricing" matches: texts that are close to it in meaning, and those that use its words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ideasum.records import Vectors
from ideasum.summary.ledger import Flags
from ideasum.vectors import encode, unit

_CLOSE = 0.33  # cosine
_NEAR_BEST = 0.55  # of the best cosine: beside a direct hit, loosely related ideas are noise
# A bare word is unlike any sentence, so a topic is also put as people would raise it.
_FRAMES = ("{}", "I have a problem with {}", "I like the {}")
_UNRELATED = ("river", "music", "winter", "engine", "garden", "history", "pencil", "doctor", "bridge", "planet")


@dataclass(frozen=True, slots=True, eq=False)
class Topic:
    vector: Vectors
    words: tuple[re.Pattern[str], ...]

    @classmethod
    def named(cls, about: str) -> "Topic":
        vector, common = _framed(about), _any_topic()
        stems = [word.removesuffix("s") if len(word) > 3 else word for word in about.casefold().split()]
        words = (re.compile(rf"(?<!\w){re.escape(stem)}(?:e?s)?(?!\w)") for stem in stems if stem not in ("the", "our"))
        return cls(unit(vector - (vector @ common) * common), tuple(words))

    def matches(self, texts: Sequence[str], vectors: Sequence[Vectors]) -> Flags:
        if not texts:
            return np.zeros(0, bool)
        closeness = unit(np.array(vectors, np.float32)) @ self.vector
        named = [bool(self.words) and all(word.search(text.casefold()) for word in self.words) for text in texts]
        matching: Flags = (closeness >= max(_CLOSE, _NEAR_BEST * closeness.max())) | np.array(named)
        return matching


def _framed(topic: str) -> Vectors:
    return unit(encode([frame.format(topic) for frame in _FRAMES]).mean(axis=0))


@cache
def _any_topic() -> Vectors:
    """What all topics have in common. Left in, it would make every vague remark match every topic."""
    return unit(np.mean([_framed(noun) for noun in _UNRELATED], axis=0))
