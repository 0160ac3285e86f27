"""The one count test behind trends, segments and newly common words."""

from collections import Counter

import numpy as np

from ideasum.summary.ledger import Flags, Floats, Ints


def stands_out(hits: Ints, totals: Ints, part: int, whole: int, risk: float) -> Flags:
    """Which things occur in a part of the feedback more often than chance explains.

    Each occurs `totals` times in `whole` pieces of feedback, and `hits` times in `part` of them. This is Fisher's
    exact test, one-sided, with Benjamini and Hochberg's correction for the number of things: where nothing differs,
    anything is flagged with a chance of about `risk`. The expected false alarms are summed from each thing's own
    possible outcomes, so things too rare ever to be flagged cost the others nothing.
    """
    totals = np.minimum(totals, whole)
    log_factorial = np.append(0.0, np.log(np.arange(1, whole + 1)).cumsum())
    alike = Counter(totals.tolist())
    tails = {total: _tails(total, part, whole, log_factorial) for total in alike}
    chances = np.array(
        [tails[total][min(hit, total)] for hit, total in zip(hits.tolist(), totals.tolist(), strict=True)]
    )
    suspects = np.argsort(chances)[: np.count_nonzero(chances <= risk)]
    false_alarms = np.zeros(len(suspects))  # expected, if every result as unlikely as the suspect's were flagged
    for total, count in alike.items():
        possible = np.append(0.0, tails[total][::-1])
        false_alarms += count * possible[np.searchsorted(possible, chances[suspects], side="right") - 1]
    cleared = suspects[false_alarms <= risk * np.arange(1, len(suspects) + 1)]
    flagged: Flags = chances <= chances[cleared].max(initial=-1)
    return flagged


def _tails(total: int, part: int, whole: int, log_factorial: Floats) -> Floats:
    """The chance of at least 0, 1, ... `total` hits."""

    def log_choose(size: int, chosen: Ints | int) -> Floats:
        ways: Floats = log_factorial[size] - log_factorial[chosen] - log_factorial[size - chosen]
        return ways

    hits = np.arange(max(0, total - (whole - part)), min(total, part) + 1)
    chance = np.zeros(total + 1)
    chance[hits] = np.exp(log_choose(part, hits) + log_choose(whole - part, total - hits) - log_choose(whole, total))
    return chance[::-1].cumsum()[::-1]
