"""A source whose texts are in memory, as a file's are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ideasum.catalogue.records import Idea, Placement
from ideasum.records import Analysis, Clause, ClauseId, Feedback
from ideasum.summary.ledger import ClauseRow, FeedbackRow, Ledger, Source


@dataclass(frozen=True, slots=True)
class _MemoryTexts:
    all_feedback: Mapping[str, Feedback]
    all_clauses: Mapping[ClauseId, Clause]

    def clauses(self, ids: Sequence[ClauseId]) -> Mapping[ClauseId, Clause]:
        return {id_: self.all_clauses[id_] for id_ in ids if id_ in self.all_clauses}

    def feedback(self, ids: Sequence[str]) -> Mapping[str, Feedback]:
        return {id_: self.all_feedback[id_] for id_ in ids}


def memory_source(
    feedback: Sequence[Feedback],
    analyses: Sequence[Analysis],
    ideas: Sequence[Idea],
    placements: Mapping[ClauseId, Placement],
) -> Source:
    """`analyses` are those of `feedback`, in its order."""
    clauses = {clause.id: clause for analysis in analyses for clause in analysis.clauses}
    ledger = Ledger.from_rows(
        [
            FeedbackRow(
                one.id,
                one.time.timestamp() if one.time else None,
                one.rating,
                *one.mention_keys,
                its.skipped,
                one.thread,
            )
            for one, its in zip(feedback, analyses, strict=True)
        ],
        [
            ClauseRow(*id_, *placements[id_], one.kind, one.polarity, one.general, one.harm, one.quotability)
            for id_, one in clauses.items()
        ],
    )
    return Source(ideas, ledger, _MemoryTexts({one.id: one for one in feedback}, clauses))
