"""Words that many people have begun to use, which can tell a story that no single idea does."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from ideasum.quoting import PROFANITY
from ideasum.summary.ledger import NONE, Flags, Ints, Ledger
from ideasum.summary.records import Period
from ideasum.summary.significance import stands_out
from ideasum.summary.tally import Tally
from ideasum.summary.trends import baseline
from ideasum.words import unpack

_SHOWN = 5
_SAMPLE = 400  # texts read from the period, and twice as many from before it, whatever their sizes
_FEWEST = 5  # texts with the word
_LEAST_SHARE = 0.03
_GROWTH = 3  # times its earlier share
_RISK = 0.01
_WORD = re.compile(r"\b[a-z]{3,}\b(?!['’]t)")


def find_new_words(tally: Tally, timeline: tuple[Period, ...]) -> tuple[str, ...]:
    """Nouns that are far more common in the last step than before it, the commonest first."""
    ledger = tally.ledger
    current = _sample(ledger, ledger.within(timeline[-1]) & (ledger.feedback.skipped == NONE), _SAMPLE)
    earlier = _sample(ledger, baseline(ledger, timeline, times=2), 2 * _SAMPLE)
    if min(len(current), len(earlier)) < _FEWEST:
        return ()
    now, before = _words(tally, current), _words(tally, earlier)
    counts, totals = (Counter(word for words in texts.values() for word in words) for texts in (now, now | before))
    words = sorted((word for word, total in totals.items() if total >= _FEWEST), key=lambda w: (-counts[w], w))
    hits, total = np.array([counts[word] for word in words], int), np.array([totals[word] for word in words], int)
    grown = stands_out(hits, total, len(now), len(now) + len(before), _RISK)
    grown &= hits >= max(_FEWEST, _LEAST_SHARE * len(now))
    grown &= hits * len(before) >= _GROWTH * (total - hits) * len(now)
    candidates = [words[at] for at in np.flatnonzero(grown) if not PROFANITY.search(words[at])][: 3 * _SHOWN]
    examples = {row for word in candidates for row in [row for row in now if word in now[row]][:_FEWEST]}
    return _nouns(tally, candidates, examples)[:_SHOWN]


def _sample(ledger: Ledger, among: Flags, size: int) -> Ints:
    """Rows spread evenly over time, one for each thread and repeated text, whatever the rows' order."""
    feedback, clauses = ledger.feedback, ledger.clauses
    rows = np.flatnonzero(among)
    wording = ledger.sum_by_feedback(clauses.start + clauses.fit + clauses.polarity + clauses.quotability)
    rows = rows[np.lexsort((wording[rows].round(6), feedback.time[rows]))]
    for keys in (feedback.thread_key, feedback.repeat_key):
        rows = rows[np.sort(np.unique(keys[rows], return_index=True)[1])]
    return rows if len(rows) <= size else rows[np.arange(size) * len(rows) // size]


def _words(tally: Tally, rows: Ints) -> dict[int, set[str]]:
    return {row: set(_WORD.findall(feedback.text.lower())) for row, feedback in tally.fetch_feedback(rows).items()}


def _nouns(tally: Tally, candidates: list[str], examples: Iterable[int]) -> tuple[str, ...]:
    """The candidates that are nouns in the examples' clauses, once for each lemma and in their usual case.

    Clauses are masked, so no part of an address or a secret gets through.
    """
    rows = np.flatnonzero(np.isin(tally.ledger.clauses.feedback, list(examples)))
    uses = defaultdict(list)
    for clause in tally.fetch_clauses(rows).values():
        for word in unpack(clause.parse):
            uses[word.text.lower()].append(word)
    nouns: dict[str, str] = {}
    for candidate in candidates:
        as_noun = [word for word in uses[candidate] if word.pos in ("NOUN", "PROPN")]
        if 2 * len(as_noun) > max(len(uses[candidate]), _FEWEST):
            spellings = Counter(word.text for word in as_noun)
            usual = max(spellings, key=lambda spelling: (spellings[spelling], spelling))
            nouns.setdefault(min(word.lemma for word in as_noun), usual)
    return tuple(nouns.values())
