"""The words that a text turns on, and where they stand in a sentence."""

from collections.abc import Collection

import numpy as np

from ideasum.tldr.document import WORD, Document, term_of
from ideasum.tldr.lsa import find_concepts
from ideasum.tldr.records import ThemeWord, Weights
from ideasum.tldr.weighting import content_weights

CONCEPTS = 2
MOST_THEME_WORDS = 6
WEAKEST = 0.1


def find_theme_words(document: Document, weights: Weights) -> tuple[ThemeWord, ...]:
    """The terms that are strong in the main LSA concepts, less background such as "said"."""
    strengths = np.linalg.norm(find_concepts(document, weights, CONCEPTS).terms, axis=1) * content_weights(document)
    if (recurs := document.counts.sum(axis=0) > 1).any():
        strengths *= recurs
    words = [
        (word, strength)
        for word, strength in zip(document.spellings, strengths.round(9).tolist(), strict=False)
        if len(word) > 1 and word[0].isalpha() and strength
    ]
    strongest = sorted(words, key=lambda word: -word[1])[:MOST_THEME_WORDS]
    scaled = (ThemeWord(word, strength / strongest[0][1]) for word, strength in strongest)
    return tuple(word for word in scaled if word.score >= WEAKEST)


def find_highlights(sentence: str, theme_words: Collection[ThemeWord]) -> tuple[tuple[int, int], ...]:
    terms = {term_of(word.text.lower()) for word in theme_words} - {None}
    return tuple(word.span() for word in WORD.finditer(sentence) if term_of(word[0].lower()) in terms)
