"""Count each "same here" as a mention of the ideas in its thread's first message."""

from dataclasses import fields, replace

import numpy as np

from ideasum.records import Skip
from ideasum.summary.ledger import NONE, SKIPS, ClauseColumns, Ledger


def count_agreement(ledger: Ledger) -> Ledger:
    """Lend each such reply the first message's clauses. They have no text under its id, so it is never quoted.

    Nothing of this is stored, so it follows the first message through any edit, regrouping or deletion.
    """
    feedback, clauses = ledger.feedback, ledger.clauses
    replies = np.flatnonzero(feedback.skipped == SKIPS.index(Skip.AGREEMENT))
    if not len(replies):
        return ledger
    lendable = ledger.with_ids(feedback.agrees_with[replies])[clauses.feedback] & (clauses.idea != NONE)
    by_owner: dict[str, list[int]] = {}
    for row in np.flatnonzero(lendable & ~clauses.general).tolist():
        by_owner.setdefault(feedback.id[clauses.feedback[row]], []).append(row)
    loans = [(reply, row) for reply in replies for row in by_owner.get(feedback.agrees_with[reply], ())]
    borrowers, lent = np.array(loans, int).reshape(-1, 2).T

    own = len(clauses.feedback)
    rows = np.concatenate([np.arange(own), lent])
    extended = ClauseColumns(*(getattr(clauses, column.name)[rows] for column in fields(clauses)))
    extended.feedback[own:] = borrowers
    extended.fit[own:] = extended.quotability[own:] = 0
    extended.harm[own:] = NONE
    skipped = feedback.skipped.copy()
    skipped[borrowers] = NONE
    return replace(ledger, feedback=replace(feedback, skipped=skipped), clauses=extended)
