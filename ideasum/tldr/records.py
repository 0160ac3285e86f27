"""The choices that a TL;DR takes, and what comes back."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, cycle, pairwise
from typing import NamedTuple


class TldrMethod(StrEnum):
    BLEND = "blend"
    FREQUENCY = "frequency"
    TEXTRANK = "textrank"
    CENTROIDS = "centroids"
    LSA = "lsa"
    CONTEXT = "context"
    LEXRANK = "lexrank"


class LocalWeight(StrEnum):
    """What a term's count in one sentence is worth."""

    TF = "tf"
    BINARY = "binary"
    LOG = "log"
    AUGMENTED = "augmented"


class GlobalWeight(StrEnum):
    """What a term is worth in the whole text."""

    NONE = "none"
    NORMAL = "normal"
    IDF = "idf"
    ENTROPY = "entropy"
    GF_IDF = "gf-idf"


class Weights(NamedTuple):
    """The weights of latent semantic analysis."""

    local: LocalWeight
    overall: GlobalWeight


DEFAULT_WEIGHTS = Weights(LocalWeight.BINARY, GlobalWeight.NONE)  # chosen by the Reuters table in docs/tldr.md


@dataclass(frozen=True, slots=True)
class Sentence:
    """A chosen sentence, with personal details masked and white space made single."""

    text: str
    index: int  # among all the sentences read, from 0
    score: float  # 1 for the best
    source: int  # which text or message it is from, from 0
    start: int  # where the whole sentence stands in that text, once masked
    end: int
    action: bool  # something that an email or a thread asks for or promises
    highlights: tuple[tuple[int, int], ...]  # where the theme words stand in `text`

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The text in stretches, each with whether it is a theme word."""
        cuts = [0, *chain.from_iterable(self.highlights), len(self.text)]
        for (start, end), is_theme_word in zip(pairwise(cuts), cycle([False, True])):
            if start < end:
                yield self.text[start:end], is_theme_word


@dataclass(frozen=True, slots=True)
class ThemeWord:
    text: str
    score: float  # 1 for the strongest


@dataclass(frozen=True, slots=True)
class Tldr:
    sentences: tuple[Sentence, ...]  # in reading order
    terms: tuple[ThemeWord, ...]
    read: int  # sentences
