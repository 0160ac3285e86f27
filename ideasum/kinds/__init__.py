"""What sort of thing each clause says."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ideasum.records import Harm, Kind, Vectors
from ideasum.screening import is_pleasantry, plain_words
from ideasum.words import Word

_GOOD = {"good", "great", "love", "best", "easy", "fast", "nice", "comfortable", "helpful", "friendly", "clean"}
_BAD = {"bad", "terrible", "hate", "worst", "slow", "crash", "fail", "bug", "rude", "dirty", "confusing"}
_REQUEST = re.compile(r"\b(?:please|wish|would (?:be|love|like)|should|add)\b", re.I)


class Judgement(NamedTuple):
    kind: Kind
    polarity: float
    general: bool
    chatter: bool
    harm: Harm | None


def judge(
    texts: Sequence[str], parses: Sequence[Sequence[Word]], vectors: Vectors, question: str | None
) -> list[Judgement]:
    """Judge the clauses of one text, given in order."""
    return [_judge(text, words) for text, words in zip(texts, parses, strict=True)]


def _judge(text: str, words: Sequence[Word]) -> Judgement:
    lemmas = {word.lemma for word in words}
    score = len(lemmas & _GOOD) - len(lemmas & _BAD)
    if any(word.dep == "neg" for word in words):
        score = -score or -1
    kind = Kind.PRAISE if score > 0 else Kind.PROBLEM if score < 0 else Kind.NEUTRAL
    kind = Kind.REQUEST if _REQUEST.search(text) else Kind.QUESTION if "?" in text and not score else kind
    return Judgement(
        kind, score / (abs(score) + 0.5), bool(score) and len(words) < 3, is_pleasantry(plain_words(text)), None
    )
