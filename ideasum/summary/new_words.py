"""Words that many people have begun to use, which can tell a story that no single idea does."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, islice

import numpy as np

from ideasum.quoting import PROFANITY
from ideasum.summary.ledger import NONE, Flags, Floats, Ints, Ledger
from ideasum.summary.records import Period
from ideasum.summary.significance import stands_out
from ideasum.summary.tally import Tally
from ideasum.summary.trends import baseline
from ideasum.words import NOUNS, Word, unpack

_SHOWN = 5
_CANDIDATES = 20
_SAMPLE = 400  # texts read from the period, and twice as many from before it, whatever their sizes
_LENGTH = 1000  # characters read of each
_FEWEST = 5  # texts with the word
_LEAST_SHARE = 0.03
_ALREADY_COMMON = 0.2  # an earlier share that only such words as "app" and the product's own name reach
_GROWTH = 2  # times its earlier share
_RISK = 0.03
_LETTERS_ONLY = bytes(byte if byte > 127 or chr(byte).isalpha() else ord(" ") for byte in range(256))


def find_new_words(tally: Tally, timeline: tuple[Period, ...], told: Iterable[str]) -> tuple[str, ...]:
    """Nouns that are far more common in the last step than before it, commonest first, but for those in `told`."""
    ledger, clauses = tally.ledger, tally.ledger.clauses
    # Figures that follow from a text's wording put feedback of the same time in an order of its own.
    wording = ledger.sum_by_feedback(clauses.start + clauses.fit + clauses.polarity + clauses.quotability).round(6)
    current = _sample(ledger, ledger.within(timeline[-1]) & (ledger.feedback.skipped == NONE), wording, _SAMPLE)
    earlier = _sample(ledger, baseline(ledger, timeline), wording, 2 * _SAMPLE)
    if min(len(current), len(earlier)) < _FEWEST:
        return ()
    now, before = (
        {row: _stems(feedback.text) for row, feedback in tally.fetch_feedback(rows).items()}
        for rows in (current, earlier)
    )
    known = set[bytes]().union(*map(_stems, told))
    candidates = [stem for stem in _grown(list(now.values()), list(before.values())) if stem not in known][:_CANDIDATES]
    examples = {row for stem in candidates for row in islice((row for row in now if stem in now[row]), _FEWEST)}
    return _nouns(tally, candidates, examples)[:_SHOWN]


def _sample(ledger: Ledger, among: Flags, wording: Floats, size: int) -> Ints:
    """Rows spread evenly through the chosen feedback, and at most one for each mention."""
    feedback = ledger.feedback
    rows = np.flatnonzero(among)
    rows = rows[np.lexsort((wording[rows], feedback.time[rows]))]
    rows = rows if len(rows) <= size else rows[np.arange(size) * len(rows) // size]
    for keys in (feedback.thread_key, feedback.repeat_key):
        rows = rows[np.sort(np.unique(keys[rows], return_index=True)[1])]
    return rows


def _stems(text: str) -> set[bytes]:
    """Words without a final "s". This runs on a thousand texts for each request, so it cannot wait for lemmas."""
    letters = f"{text[:_LENGTH]} ".lower().encode(errors="replace").translate(_LETTERS_ONLY)
    return set(letters.replace(b"s ", b" ").split())


def _grown(now: Sequence[set[bytes]], before: Sequence[set[bytes]]) -> list[bytes]:
    counts = Counter(chain.from_iterable(now))
    totals = Counter(chain.from_iterable(before)) + counts
    stems = sorted((stem for stem, total in totals.items() if total >= _FEWEST), key=lambda stem: (-counts[stem], stem))
    hits, total = (np.array([counted[stem] for stem in stems], int) for counted in (counts, totals))
    grown = stands_out(hits, total, len(now), len(now) + len(before), _RISK)
    grown &= hits >= max(_FEWEST, _LEAST_SHARE * len(now))
    grown &= hits * len(before) >= _GROWTH * (total - hits) * len(now)
    grown &= total - hits < _ALREADY_COMMON * len(before)
    return [stems[at] for at in np.flatnonzero(grown)]


def _nouns(tally: Tally, candidates: Sequence[bytes], examples: Iterable[int]) -> tuple[str, ...]:
    """The candidates that are mostly nouns in the examples' clauses.

    Clauses are masked, so no part of an address or a secret gets through.
    """
    if not candidates:
        return ()
    rows = np.flatnonzero(np.isin(tally.ledger.clauses.feedback, list(examples)))
    uses = defaultdict[bytes, list[Word]](list)
    for clause in tally.fetch_clauses(rows).values():
        for word in unpack(clause.parse):
            if word.text.isalpha() and not PROFANITY.search(word.text):
                uses[b"".join(_stems(word.text))].append(word)
    nouns = []
    for stem in candidates:
        spellings = Counter(word.text for word in uses[stem] if word.pos in NOUNS)
        if 2 * spellings.total() > max(len(uses[stem]), _FEWEST):
            # Only a name is never written in lower case.
            nouns.append(max(spellings, key=lambda spelling: (spelling.islower(), spellings[spelling], spelling)))
    return tuple(nouns)
