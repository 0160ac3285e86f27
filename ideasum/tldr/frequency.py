"""A sentence is worth the frequencies of its terms, for its length."""

from ideasum.tldr.document import Document, Scores


def score(document: Document, count: int) -> Scores:
    scores: Scores = document.counts @ document.counts.sum(axis=0) / document.lengths
    return scores


def above_average(document: Document, scores: Scores) -> int:
    """The method's own length: as many sentences as score above the average."""
    return max(len(set(document.originals[document.whole & (scores > scores.mean())])), 1)
