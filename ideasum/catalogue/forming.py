"""Turn clauses into ideas: group them, condense each group, and keep the clear ones."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ideasum.catalogue.records import Idea
from ideasum.condensing import MIN_CLARITY, condense
from ideasum.grouping.semantic import group_semantic, meanings
from ideasum.records import Clause, Kind, Method, Vectors, fingerprint
from ideasum.vectors import unit

MIN_MENTIONS = 3
CONDENSED_CLAUSES = 40


@dataclass(frozen=True)
class Pool:
    """Clauses with their meanings, row for row."""

    clauses: Sequence[Clause]
    vectors: Vectors

    def pick(self, rows: Sequence[int]) -> "Pool":
        return Pool([self.clauses[row] for row in rows], self.vectors[rows])


class Formed(NamedTuple):
    idea: Idea
    members: Sequence[Clause]  # best fit first
    fits: Sequence[float]


def in_canonical_order(clauses: Sequence[Clause]) -> list[Clause]:
    """By text, with each text's clauses together, so that the order of the input cannot change the result."""
    texts: dict[str, list[Clause]] = defaultdict(list)
    for clause in sorted(clauses, key=lambda clause: clause.id):
        texts[clause.feedback_id].append(clause)
    ordered = sorted(texts.values(), key=lambda own: (own[0].question or "", [clause.text for clause in own]))
    return [clause for own in ordered for clause in own]


def form_ideas(clauses: Sequence[Clause], method: Method) -> list[Formed]:
    questions: dict[str | None, list[Clause]] = defaultdict(list)
    for clause in in_canonical_order(clauses):
        questions[clause.question].append(clause)
    formed = [form_idea(group) for own in questions.values() for group in _groups(own, method) if recurs(group)]
    return [each for each in formed if each.idea.general or each.idea.clarity >= MIN_CLARITY]


def form_idea(clauses: Sequence[Clause]) -> Formed:
    vectors = meanings(clauses)
    centre = unit(vectors.mean(axis=0))
    fits = (vectors @ centre).clip(0, 1)
    order = np.argsort(-fits, kind="stable")
    members = [clauses[row] for row in order]
    kinds = [clause.kind for clause in members]
    kind = max(Kind, key=kinds.count)
    statement = condense(members[:CONDENSED_CLAUSES], kind)
    idea = Idea(
        id=f"{fingerprint(clauses[0].question or '', *(f'{c.text}{c.feedback_id}' for c in members[:3])) % 2**48:012x}",
        statement=statement.text,
        sources=statement.sources,
        kind=kind,
        general=clauses[0].general,
        clarity=statement.clarity,
        theme=None,
        question=clauses[0].question,
        size=len(members),
        centre=centre,
        polarity=float(np.mean([clause.polarity for clause in members])),
        reach=float(min(np.quantile(fits, 0.1), 0.7)),
    )
    return Formed(idea, members, fits[order].tolist())


def recurs(clauses: Sequence[Clause]) -> bool:
    threads, repeats = ({clause.mention_keys[key] for clause in clauses} for key in (0, 1))
    return min(len(threads), len(repeats)) >= MIN_MENTIONS


def _groups(clauses: Sequence[Clause], method: Method) -> list[list[Clause]]:
    groups: dict[object, list[Clause]] = defaultdict(list)
    specific = [clause for clause in clauses if not clause.general]
    if len(specific) >= MIN_MENTIONS:
        from ideasum.grouping.classic import group_classic

        labels = (group_classic if method is Method.CLASSIC else group_semantic)(specific)
        for clause, label in zip(specific, labels.tolist(), strict=True):
            if label >= 0:
                groups[label].append(clause)
    for clause in clauses:
        if clause.general:
            groups["praise" if clause.polarity > 0 else "complaint"].append(clause)
    return list(groups.values())
