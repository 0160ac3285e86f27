"""The default: the few sentences that, word for word, cover most of what the `context` ranking holds important.

Imagine a short summary whose words are drawn from the sentences in proportion to their rank. Each step adds the
sentence that most raises the expected F-measure against it, so length and repetition both cost.
"""

from collections import Counter

import numpy as np
from numpy.typing import NDArray
from scipy.special import pdtrc

from ideasum.tldr import context
from ideasum.tldr.document import Document, Scores, term_of

IMAGINED_WORDS = 6  # for each sentence asked for
FUNCTION_WORD_WORTH = 0.5


def score(document: Document, count: int) -> Scores:
    """What each sentence is worth alone. Those that are best together are lifted above the rest."""
    rows, words, repeats, worth = _occurrences(document)
    # A long sentence lends each of its words less of its rank.
    ranks = np.sqrt(context.score(document, count) / document.lengths) * document.prominence
    length = IMAGINED_WORDS * count
    expected = np.bincount(words, ranks[rows] * length / ranks[rows].sum())
    used = np.zeros(len(expected), int)
    # The chance that the imagined summary has a word once more than it has been used so far.
    gains = worth * pdtrc(repeats, expected[words])
    alone: Scores = (np.bincount(rows, gains) + 1e-9) / (length + document.lengths)
    scores, covered, unchosen = alone.copy(), 0.0, document.whole.copy()
    for _ in range(count):
        if not unchosen.any():
            break
        totals = covered + np.bincount(rows, gains)
        best = np.argmax(np.where(unchosen, totals / (length + document.lengths), -1))
        covered, length = totals[best], length + document.lengths[best]
        scores[best] += alone.max()
        unchosen &= document.originals != document.originals[best]
        np.add.at(used, words[rows == best], 1)
        changed = np.isin(words, words[rows == best])
        gains[changed] = worth[changed] * pdtrc((used[words] + repeats)[changed], expected[words[changed]])
    return scores


def _occurrences(document: Document) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp], Scores]:
    """For each word of the text: its sentence, its number, how often that sentence already had it, and its worth."""
    numbers = dict(document.terms)
    found = [
        (row, numbers.setdefault(word, len(numbers)), repeat)
        for row, words in enumerate(document.words)
        for word, uses in Counter(term_of(word) or word for word in words or [""]).items()
        for repeat in range(uses)
    ]
    rows, words, repeats = np.array(found).T
    return rows, words, repeats, np.where(words < len(document.terms), 1, FUNCTION_WORD_WORTH)
