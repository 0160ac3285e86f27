"""PageRank over shared terms, without the sentences that another subsumes (after Erkan and Radev, 2004)."""

import numpy as np

from ideasum.tldr.document import DROPPED, Claim, Document, Scores
from ideasum.tldr.graph import pagerank
from ideasum.tldr.records import GlobalWeight, LocalWeight, Weights
from ideasum.tldr.weighting import weigh

WEIGHTS = Weights(LocalWeight.LOG, GlobalWeight.IDF)
SUBSUMED = 0.75  # the share of a sentence's terms that another must hold


def score(document: Document, count: int) -> Scores:
    return _without_subsumed(document, _centrality(document), count)


def _centrality(document: Document) -> Scores:
    rows = weigh(document.counts, WEIGHTS)
    sentence_of = np.repeat(np.arange(len(document)), np.diff(rows.indptr))
    rows.data /= np.sqrt(np.bincount(sentence_of, rows.data**2))[sentence_of]
    columns, worded = rows.T, np.diff(rows.indptr) > 0
    # The cosines are rows @ columns, less the diagonal. Applied a factor at a time, they never have to be stored.
    return pagerank(lambda ranks: rows @ (columns @ ranks) - ranks * worded, document.prominence)


def _without_subsumed(document: Document, scores: Scores, count: int) -> Scores:
    """Go down the ranking until `count` sentences stand. One that says all of a better one, and more, replaces it."""
    kept: dict[int, Claim] = {}
    for row in np.lexsort((-scores, ~document.whole)).tolist():
        if len(kept) == count:
            break
        claim = document.claim(row)
        if any(_subsumes(other, claim) for other in kept.values()):
            scores[row] = DROPPED
            continue
        for weaker in [other for other in kept if _subsumes(claim, kept[other])]:
            scores[row], scores[weaker] = max(scores[row], scores[weaker]), DROPPED
            del kept[weaker]
        kept[row] = claim
    return scores


def _subsumes(one: Claim, other: Claim) -> bool:
    return one.negated == other.negated and len(one.terms & other.terms) >= SUBSUMED * len(other.terms)
