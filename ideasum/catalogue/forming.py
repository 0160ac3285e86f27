"""Turn clauses into ideas: group them, condense each group, and keep the clear ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from ideasum.catalogue.records import Catalogue, Idea, Placement
from ideasum.condensing import MIN_CLARITY, Statement, condense
from ideasum.condensing.background import Background, learn_background
from ideasum.grouping.pruning import fits_to_the_rest
from ideasum.grouping.semantic import group_semantic
from ideasum.grouping.space import raw_vectors
from ideasum.records import Clause, ClauseId, Kind, Method, Spread, Vectors, fingerprint
from ideasum.vectors import unit

MIN_MENTIONS = 3
# Mean polarities. Between the two, a group is praise only if its statement is.
LEAST_PRAISE = 0.125
SURE_PRAISE = 0.3
LONG_PASSAGE = 3  # clauses
MOST_REPOSTS = 8  # more copies than this are worth telling of, whoever sent them
# A new clause joins an idea if it fits as well as all but this share of the members do.
LOOSE_SHARE = 0.2
REACH_RANGE = (0.6, 0.7)


class Formed(NamedTuple):
    """An idea with its clauses, best fit first."""

    idea: Idea
    members: Sequence[Clause]
    fits: Sequence[float]

    def placements(self) -> dict[ClauseId, Placement]:
        return {clause.id: Placement(self.idea.id, fit) for clause, fit in zip(self.members, self.fits, strict=True)}

    def joined_by(self, clauses: Sequence[Clause]) -> Formed:
        """With more members, under the same statement."""
        if not clauses:
            return self
        members, fits, centre, reach = _shape([*self.members, *clauses])
        return Formed(replace(self.idea, size=len(members), centre=centre, reach=reach), members, fits)

    @property
    def is_clear(self) -> bool:
        return self.idea.general or self.idea.clarity >= MIN_CLARITY


def in_canonical_order(clauses: Iterable[Clause]) -> list[Clause]:
    """By text, with each text's clauses together, so that the order of the input cannot change the result."""
    texts: dict[str, list[Clause]] = defaultdict(list)
    for clause in sorted(clauses, key=lambda clause: clause.id):
        texts[clause.feedback_id].append(clause)
    return [clause for own in sorted(texts.values(), key=lambda own: [c.text for c in own]) for clause in own]


def find_groups(clauses: Iterable[Clause], method: Method) -> list[list[Clause]]:
    """The groups that recur, largest first. Questions never mix, and bare verdicts go by their polarity."""
    specific: dict[str | None, list[Clause]] = defaultdict(list)
    groups: dict[tuple[str | None, int | str], list[Clause]] = defaultdict(list)
    for clause in in_canonical_order(clauses):
        if clause.general:
            groups[clause.question, "good" if clause.polarity > 0 else "bad"].append(clause)
        else:
            specific[clause.question].append(clause)
    for question, own in specific.items():
        if recurs(own):
            for clause, label in zip(own, _labels(own, method), strict=True):
                if label >= 0:
                    groups[question, label].append(clause)
    return sorted(filter(recurs, groups.values()), key=len, reverse=True)


def recurs(clauses: Sequence[Clause]) -> bool:
    threads = {clause.mention_keys.thread for clause in clauses}
    repeats = {clause.mention_keys.repeat for clause in clauses}
    return min(len(threads), len(repeats)) >= MIN_MENTIONS and not _is_reposted(clauses)


def _is_reposted(clauses: Sequence[Clause]) -> bool:
    """Where nobody is named, a long passage that recurs a few times, word for word, is one person's."""
    passages: dict[str, list[str]] = defaultdict(list)
    for clause in clauses:
        if not clause.mention_keys.is_anonymous or len(passages) > MOST_REPOSTS:
            return False
        passages[clause.feedback_id].append(clause.text)
    voices = {frozenset(texts) if len(texts) >= LONG_PASSAGE else id_ for id_, texts in passages.items()}
    return len(voices) < MIN_MENTIONS


def form_ideas(groups: Sequence[Sequence[Clause]], background: Background, spread: Spread = map) -> Iterator[Formed]:
    """The ideas have no ids yet: each is given a free one, or takes over an old idea's."""
    shapes = [_shape(group) for group in groups]
    state = partial(_state, background=background)
    statements = spread(state, [shape.members for shape in shapes])
    for (members, fits, centre, reach), statement in zip(shapes, statements, strict=True):
        kind, polarity = _stance(members, statement)
        idea = Idea(
            id="",
            statement=statement.text,
            sources=statement.sources,
            kind=kind,
            general=members[0].general or statement.general,
            clarity=statement.clarity,
            theme=None,
            question=members[0].question,
            size=len(members),
            centre=centre,
            polarity=polarity,
            reach=reach,
        )
        yield Formed(idea, members, fits)


def form_idea(clauses: Sequence[Clause]) -> Formed:
    return next(form_ideas([clauses], learn_background([clauses], synonyms={})))


def with_free_ids(formed: Iterable[Formed], catalogue: Catalogue) -> list[Formed]:
    """Ids come from what the ideas say, so the same feedback in another order gets the same ids."""
    taken = {idea.id for idea in catalogue.ideas}
    named = []
    for new in formed:
        seed = (catalogue.name, str(catalogue.regrouped), new.idea.question or "", new.idea.statement)
        ids = (f"{fingerprint(*seed, str(attempt)) % 16**12:012x}" for attempt in count())
        id = next(id for id in ids if id not in taken)
        taken.add(id)
        named.append(new._replace(idea=replace(new.idea, id=id)))
    return named


class _Shape(NamedTuple):
    members: list[Clause]
    fits: list[float]
    centre: Vectors
    reach: float


def _shape(clauses: Sequence[Clause]) -> _Shape:
    vectors = raw_vectors(clauses)
    total = vectors.sum(axis=0)
    fits = (vectors @ unit(total)).clip(0, 1)
    order = np.argsort(-fits, kind="stable")
    reach = float(
        np.clip(np.quantile(fits_to_the_rest(vectors, np.zeros(len(vectors), int)), LOOSE_SHARE), *REACH_RANGE)
    )
    return _Shape([clauses[row] for row in order], fits[order].tolist(), unit(total), reach)


def _state(members: Sequence[Clause], background: Background) -> Statement:
    return condense(members, _kind(members), background)


def _kind(members: Sequence[Clause]) -> Kind:
    """People who hit the same problem also describe it neutrally, so a neutral clause has less say.

    Complaints are spread over problems, requests and questions, so the most votes alone do not make a group praise.
    """
    kinds = [clause.kind for clause in members]
    lukewarm = _polarity(members) < LEAST_PRAISE
    possible = (kind for kind in Kind if not (lukewarm and kind is Kind.PRAISE))
    return max(possible, key=lambda kind: kinds.count(kind) * (0.5 if kind is Kind.NEUTRAL else 1))


def _stance(members: Sequence[Clause], statement: Statement) -> tuple[Kind, float]:
    """The idea's kind and polarity. Neither "the desks are small" nor "Trello is better" is what people like."""
    kind, polarity = _kind(members), _polarity(members)
    if kind is Kind.PRAISE and statement.favours_rival:
        return Kind.PROBLEM, -polarity
    lukewarm = kind is Kind.PRAISE and max(polarity, statement.polarity) < SURE_PRAISE
    return Kind.NEUTRAL if lukewarm else kind, polarity


def _polarity(members: Sequence[Clause]) -> float:
    return float(np.mean([clause.polarity for clause in members]))


def _labels(clauses: Sequence[Clause], method: Method) -> list[int]:
    if method is Method.CLASSIC:
        from ideasum.grouping.classic import group_classic  # scikit-learn takes a second to import

        return [*group_classic(clauses).tolist()]
    return [*group_semantic(clauses).tolist()]
