"""From a document to the sentences of its TL;DR: score by one method, take the best, and order them."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ideasum.tldr import blend, centroids, context, frequency, lexrank, lsa, textrank
from ideasum.tldr.conversation import find_actions, find_outcomes, is_filler
from ideasum.tldr.document import DROPPED, Document, Genre, Scores
from ideasum.tldr.ordering import arrange
from ideasum.tldr.records import DEFAULT_WEIGHTS, TldrMethod, Weights

# Each is told how many sentences are wanted, and scores them all.
METHODS: dict[TldrMethod, Callable[[Document, int], Scores]] = {
    TldrMethod.BLEND: blend.score,
    TldrMethod.FREQUENCY: frequency.score,
    TldrMethod.TEXTRANK: textrank.score,
    TldrMethod.CENTROIDS: centroids.score,
    TldrMethod.LSA: lsa.score,
    TldrMethod.CONTEXT: context.score,
    TldrMethod.LEXRANK: lexrank.score,
}
FOLLOW_CONVERSATIONS = frozenset({TldrMethod.BLEND, TldrMethod.CONTEXT})
SHORTEST, LONGEST = 3, 6  # sentences, when no length is given


class Choice(NamedTuple):
    row: int
    score: float
    action: bool


def choose(
    document: Document, method: TldrMethod, count: int | None, weights: Weights = DEFAULT_WEIGHTS
) -> list[Choice]:
    """At most `count` sentences, in reading order."""
    wanted = min(count or _usual_length(document), len(document))
    score = partial(lsa.score, weights=weights) if method is TldrMethod.LSA else METHODS[method]
    scores = score(document, wanted)
    if count is None and method is TldrMethod.FREQUENCY:
        wanted = frequency.above_average(document, scores)

    ranking = [row for row in np.lexsort((-scores, ~document.whole)).tolist() if scores[row] != DROPPED]
    actions: list[int] = []
    if document.genre is not Genre.PROSE and method in FOLLOW_CONVERSATIONS:
        actions = find_actions(document)
        pressing = _without_repeats(document, actions)[: math.ceil(wanted / 2)]
        if count is None:  # more to do must not mean less about why
            wanted += len(pressing[1:])
        ranking.sort(key=lambda row: is_filler(document.sentences[row]) or not document.whole[row])
        ranking = [*pressing, *_thread_frame(document, ranking), *ranking]

    chosen = arrange(document, _without_repeats(document, ranking), wanted, actions)
    best = scores[chosen].max() or 1
    return [Choice(row, float(scores[row] / best), row in actions) for row in chosen]


def _usual_length(document: Document) -> int:
    """Grows slowly with the text, and is never filled up with fragments or thanks."""
    rows = np.flatnonzero(document.whole)
    if document.genre is not Genre.PROSE:
        rows = rows[[not is_filler(document.sentences[row]) for row in rows.tolist()]]
    points = len(set(document.originals[rows]))
    return min(max(round(math.sqrt(points)), SHORTEST), LONGEST, points) or SHORTEST


def _thread_frame(document: Document, ranking: Sequence[int]) -> list[int]:
    """What a thread was about, and what came of it. Replies seldom repeat either, so no ranking is sure of them."""
    if document.genre is not Genre.THREAD:
        return []
    opening = [row for row in ranking if document.sources[row] == 0 and document.whole[row]]
    return [*opening[:1], *reversed(find_outcomes(document)[-2:])]


def _without_repeats(document: Document, ranking: Sequence[int]) -> list[int]:
    firsts: dict[int, int] = {}
    for row in ranking:
        firsts.setdefault(document.originals[row], row)
    return list(firsts.values())
