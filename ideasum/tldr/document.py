"""The sentences to summarize, and what the methods know about them. Each view is made when first asked for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from spacy.lang.en.stop_words import STOP_WORDS
from Stemmer import Stemmer

from ideasum.masking import MASK
from ideasum.records import Vectors
from ideasum.vectors import encode

type Scores = NDArray[np.floating]

# A link or a mask is matched whole, so that its pieces do not become terms.
WORD = re.compile(rf"(?:https?://|www\.)\S+|{MASK}|@?[^\W_]+(?:['’.][^\W_]+)*")
FEWEST_WORDS = 4
DROPPED = -1  # the score of a sentence that must not be chosen
_FUNCTION_WORDS = STOP_WORDS | {"e.g", "i.e", "etc", "furthermore", "additionally"}
_NOT_WORDS = ("http://", "https://", "www.", "[", "@")
_NEGATIONS = frozenset({"no", "not", "never", "cannot", "without", "nothing", "none", "nobody"})


class Genre(Enum):
    PROSE = auto()
    EMAIL = auto()
    THREAD = auto()


class Claim(NamedTuple):
    """What a sentence says, roughly enough to tell when another repeats it."""

    terms: frozenset[str]
    negated: bool


@dataclass(frozen=True, eq=False)
class Document:
    sentences: Sequence[str]
    sources: Sequence[int]  # the text or message that each sentence is from, in rising order
    genre: Genre = Genre.PROSE

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def words(self) -> list[list[str]]:
        return [WORD.findall(sentence.lower()) for sentence in self.sentences]

    @cached_property
    def lengths(self) -> NDArray[np.intp]:
        return np.array([max(len(words), 1) for words in self.words])

    @cached_property
    def whole(self) -> NDArray[np.bool_]:
        """Which sentences can say something alone, unlike "Thanks!" or a name under an email."""
        whole: NDArray[np.bool_] = (self.lengths >= FEWEST_WORDS) & (np.diff(self.counts.indptr) > 0)
        return whole

    @cached_property
    def terms(self) -> dict[str, int]:
        """The column of each term in `counts`."""
        found = dict.fromkeys(term for terms in self._sentence_terms for term in terms)
        return {term: column for column, term in enumerate(found)}

    @cached_property
    def counts(self) -> csr_array:
        """How often each sentence uses each term."""
        columns = [self.terms[term] for terms in self._sentence_terms for term in terms]
        ends = np.cumsum([0, *map(len, self._sentence_terms)])
        counts = csr_array((np.ones(len(columns)), columns, ends), shape=(len(self), max(len(self.terms), 1)))
        counts.sum_duplicates()
        return counts

    @cached_property
    def spellings(self) -> list[str]:
        """The commonest way in which each term is written."""
        written = Counter(word for sentence in self.sentences for word in WORD.findall(sentence))
        commonest = {term_of(word.lower()): word for word, _ in reversed(written.most_common())}
        return [commonest.get(term, term) for term in self.terms]

    @cached_property
    def prominence(self) -> Scores:
        """Writers put what matters first. A thread also ends with what came of it."""
        places = np.arange(len(self))
        if self.genre is Genre.THREAD:
            places = np.minimum(places, len(self) - places)
        else:
            places -= np.searchsorted(self.sources, self.sources)
        return 1 / np.sqrt(1 + places)

    @cached_property
    def originals(self) -> NDArray[np.intp]:
        """For each sentence, the first that makes the same claim."""
        firsts: dict[Claim, int] = {}
        return np.array([firsts.setdefault(self.claim(row), row) for row in range(len(self))])

    def claim(self, row: int) -> Claim:
        negated = any(word in _NEGATIONS or word.endswith(("n't", "n’t")) for word in self.words[row])
        return Claim(frozenset(self._sentence_terms[row] or self.words[row]), negated)

    @cached_property
    def vectors(self) -> Vectors:
        distinct = {sentence: row for row, sentence in enumerate(dict.fromkeys(self.sentences))}
        return encode(list(distinct))[[distinct[sentence] for sentence in self.sentences]]

    @cached_property
    def _sentence_terms(self) -> list[list[str]]:
        return [list(filter(None, map(term_of, words))) for words in self.words]


@lru_cache(maxsize=50_000)
def term_of(word: str) -> str | None:
    """The stem of a lower-case word, or None for a function word, a link, a mask or a handle."""
    word = word.replace("’", "'")
    if word.partition("'")[0] in _FUNCTION_WORDS or word.endswith("n't") or word.startswith(_NOT_WORDS):
        return None
    stem: str = Stemmer("english").stemWord(word)  # a stemmer has state, so threads cannot share one
    return stem
