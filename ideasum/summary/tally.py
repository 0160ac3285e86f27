"""One request's view of its sources: which feedback mentions which idea."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ideasum.catalogue.records import Idea
from ideasum.records import Clause, ClauseId, Feedback
from ideasum.summary.agreement import count_agreement
from ideasum.summary.ledger import NONE, Flags, Ints, Ledger, Source, Texts
from ideasum.summary.links import without_personal_details
from ideasum.summary.mentions import count_mentions, distinct_members
from ideasum.summary.overlay import apply_edits, match_sources


@dataclass(frozen=True, slots=True, eq=False)
class Tally:
    """Feedback and clauses are named by their rows in the ledger, and ideas by their positions in `ideas`."""

    ledger: Ledger
    ideas: tuple[Idea, ...]  # as they are shown: renamed, and without those that were merged away
    position: dict[str, int]  # of the idea that each id counts under
    clause_idea: Ints
    # Each distinct pair of an idea and a piece of its feedback, ordered by idea.
    member_idea: Ints
    member_row: Ints
    texts: tuple[Texts, ...]
    source_ends: Ints  # the row after each source's last

    def mentions(self, among: Flags) -> Ints:
        """Each idea's mentions among the chosen feedback."""
        chosen = among[self.member_row]
        return count_mentions(self.ledger, self.member_row[chosen], self.member_idea[chosen], len(self.ideas))

    def mentions_by(self, part: Ints, parts: int) -> tuple[Ints, Ints]:
        """Given the part that each piece of feedback is in, or NONE: mentions by idea and part, and of anything."""
        chosen = part[self.member_row] != NONE
        rows = self.member_row[chosen]
        cells = count_mentions(
            self.ledger, rows, self.member_idea[chosen] * parts + part[rows], len(self.ideas) * parts
        )
        rows = np.flatnonzero((part != NONE) & (self.ledger.feedback.skipped == NONE))
        return cells.reshape(len(self.ideas), parts), count_mentions(self.ledger, rows, part[rows], parts)

    def members(self, idea: int, among: Flags) -> Ints:
        start, end = np.searchsorted(self.member_idea, (idea, idea + 1))
        rows = self.member_row[start:end]
        return rows[among[rows]]

    def feedback_in(self, ideas: Flags) -> Flags:
        """Which feedback is in any of the chosen ideas."""
        found = np.zeros(len(self.ledger.feedback.id), bool)
        found[self.member_row[ideas[self.member_idea]]] = True
        return found

    def clauses_in(self, ideas: Flags) -> Flags:
        """Which clauses are in any of the chosen ideas."""
        chosen: Flags = np.append(ideas, False)[self.clause_idea]
        return chosen

    def fetch_feedback(self, rows: Ints) -> dict[int, Feedback]:
        """By row, in the order asked for. Its links can be shown, but its text is not masked."""
        ids = self.ledger.feedback.id[rows]
        found: dict[str, Feedback] = {}
        for texts, own in self._by_source(rows):
            found.update(texts.feedback(list(dict.fromkeys(ids[own]))))
        return {row: _safely_linked(found[id_]) for row, id_ in zip(rows.tolist(), ids, strict=True) if id_ in found}

    def fetch_clauses(self, rows: Ints) -> dict[int, Clause]:
        """By row, in the order asked for."""
        found: dict[ClauseId, Clause] = {}
        for texts, own in self._by_source(self.ledger.clauses.feedback[rows]):
            found.update(texts.clauses(self.ledger.clause_ids(rows[own])))
        ids = self.ledger.clause_ids(rows)
        return {row: found[id_] for row, id_ in zip(rows.tolist(), ids, strict=True) if id_ in found}

    def _by_source(self, rows: Ints) -> list[tuple[Texts, Flags]]:
        source = np.searchsorted(self.source_ends, rows, side="right")
        return [(texts, own) for number, texts in enumerate(self.texts) if (own := source == number).any()]


def _safely_linked(feedback: Feedback) -> Feedback:
    link = feedback.link and without_personal_details(feedback.link)
    return feedback if link == feedback.link else replace(feedback, link=link)


def take_tally(sources: Sequence[Source]) -> Tally:
    ledger = count_agreement(Ledger.join([source.ledger for source in sources]))
    edited = [apply_edits(source.ideas) for source in sources]
    same = match_sources([list({head.id: head for head, _ in own.values()}.values()) for own in edited])
    heads = {id_: same.get(head.id, head) for own in edited for id_, (head, _) in own.items()}
    ideas = tuple({head.id: head for head in heads.values()}.values())
    order = {idea.id: number for number, idea in enumerate(ideas)}
    position = {id_: order[head.id] for id_, head in heads.items()}

    clauses = ledger.clauses
    clause_idea = np.array([*(position.get(id_, NONE) for id_ in ledger.idea_ids), NONE])[clauses.idea]
    excluded = {id_: taken_out for own in edited for id_, (_, taken_out) in own.items() if taken_out}
    for number, idea_id in enumerate(ledger.idea_ids):
        if idea_id in excluded:
            rows = np.flatnonzero(clauses.idea == number)
            clause_idea[rows[[id_ in excluded[idea_id] for id_ in ledger.feedback.id[clauses.feedback[rows]]]]] = NONE

    member_idea, member_row = distinct_members(clause_idea, clauses.feedback, len(ledger.feedback.id))
    ends = np.cumsum([len(source.ledger.feedback.id) for source in sources])
    texts = tuple(source.texts for source in sources)
    return Tally(ledger, ideas, position, clause_idea, member_idea, member_row, texts, ends)
