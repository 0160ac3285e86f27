"""What "about pricing" matches."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ideasum.records import Vectors
from ideasum.summary.ledger import Flags
from ideasum.vectors import encode, unit

_CLOSE = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class Topic:
    vector: Vectors

    @classmethod
    def named(cls, about: str) -> "Topic":
        return cls(encode([about])[0])

    def matches(self, texts: Sequence[str], vectors: Sequence[Vectors]) -> Flags:
        if not texts:
            return np.zeros(0, bool)
        return unit(np.array(vectors, np.float32)) @ self.vector >= _CLOSE
