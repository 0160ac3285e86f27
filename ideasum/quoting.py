"""Which of people's own words are fit to forward."""

import math
import re
from collections.abc import Sequence

import numpy as np

from ideasum.records import Clause
from ideasum.vectors import unit
from ideasum.words import SUBJECTS, Word

PROFANITY = re.compile(
    r"\b(?:\w*f+u+c+k\w*|fck\w*|fuk\w*|\w*shit\w*|\w*damn(?:ed|it)?|crap(?:p?y|s)?|ass(?:holes?)?|arse\w*|bitch\w*"
    r"|bastards?|piss\w*|wtf|stfu|ffs|cunts?|dicks?|retard(?:ed|s)?|suck(?:s|ed|y)?|idiot\w*|moron\w*)\b|\w[*]{2,}",
    re.IGNORECASE,
)
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_DANGLING = frozenset({"CCONJ", "SCONJ", "DET"})
_LEANING = frozenset({"it", "they", "this", "that", "so", "then", "or", "because", "as", "to"})  # in mid-sentence
_LONG = 28  # words; a longer quote no longer fits on a line or two
_SAME = 0.85  # cosine from which a second quote only repeats the first


def quotability(text: str, words: Sequence[Word], padding: float = 0.0) -> float:
    """From 0 to 1: whether a clause is specific, a whole thought, of a sensible length, and civil.

    `padding` is the chance that it makes no point, as "I have written to you three times about this" does not.
    """
    spoken = [word for word in words if word.pos not in ("PUNCT", "SYM", "SPACE")]
    if not spoken:
        return 0.0
    score = min(1.0, 0.2 + 0.2 * len({word.lemma for word in spoken if word.pos in _CONTENT}))
    score *= math.pow(min(1.0, _LONG / len(spoken)), 1.5)
    score *= 1 - 0.8 * padding**2
    faults = (
        (0.85, not any(word.dep in SUBJECTS for word in spoken)),
        (0.6, spoken[0].pos == "CCONJ" or spoken[0].lemma == "which" or spoken[-1].pos in _DANGLING),
        (0.5, not text.startswith(words[0].text)),  # its subject was left behind in the clause before
        (0.85, spoken[0].text in _LEANING),
        (0.7, text.count("(") != text.count(")")),
        (0.8, re.search(r"[A-Za-z]{2}[.,!?](?!com|org|net)[A-Za-z]{2}", text) is not None),  # sentences run together
        (0.6, _shouts(text)),
        (0.25, PROFANITY.search(text) is not None),
    )
    for factor, found in faults:
        if found:
            score *= factor
    return score


def choose_quotes(candidates: Sequence[Clause], count: int) -> list[Clause]:
    """Up to `count` quotes from candidates that come best first: each from other feedback, and in other words.

    Profanity is quoted only where there is nothing else.
    """
    pool = [clause for clause in candidates if not PROFANITY.search(clause.text)] or list(candidates)
    if not pool:
        return []
    vectors = unit(np.array([clause.vector for clause in pool], np.float32))
    likeness = np.zeros(len(pool))  # to the nearest quote chosen so far
    chosen: list[Clause] = []
    # Close paraphrases fill up only what the different ones leave; the same words are never quoted twice.
    for limit in (_SAME, np.inf):
        for row, clause in enumerate(pool):
            if len(chosen) < count and likeness[row] < limit and not any(_repeats(clause, quote) for quote in chosen):
                chosen.append(clause)
                likeness = np.maximum(likeness, vectors @ vectors[row])
    return chosen


def _repeats(clause: Clause, quote: Clause) -> bool:
    return clause.feedback_id == quote.feedback_id or _letters(clause.text) == _letters(quote.text)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def _shouts(text: str) -> bool:
    capitals = sum(map(str.isupper, text))
    return capitals > max(8, sum(map(str.islower, text))) or re.search(r"[!?]{3}|([a-z])\1{3}", text) is not None
