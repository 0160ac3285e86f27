"""Condensing: a group of clauses in, one short statement out.

Each clause's parse is pruned to the words and relations that the group supports, and ranked patterns turn what is left
into drafts. The best few that pass the grammar check are encoded, and closeness to the group decides between them.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from ideasum.condensing.drafting import Draft, Shape, draft
from ideasum.condensing.judging import backing, merit, sets_scene
from ideasum.condensing.spelling import learn_capitals, write
from ideasum.condensing.support import Support
from ideasum.condensing.tree import grow
from ideasum.condensing.verbatim import trim
from ideasum.records import Clause, Kind
from ideasum.vectors import encode, unit
from ideasum.words import unpack

MIN_CLARITY = 0.2

_SAMPLE = 48
_FINALISTS = 3  # drafts that are encoded, which is most of the cost


class Statement(NamedTuple):
    text: str
    clarity: float  # from 0 to 1: how well the clauses support it
    sources: frozenset[str]  # ids of the feedback whose words it was built on


def condense(clauses: Sequence[Clause], kind: Kind, synonyms: Mapping[str, str] = MappingProxyType({})) -> Statement:
    """The point that `clauses`, which come best fit first, have in common."""
    clauses = _sample(clauses)
    prompted = clauses[0].question is not None
    parses = [unpack(clause.parse) for clause in clauses]
    trees = [grow(words) for words in parses]
    capitals = learn_capitals(parses)
    support = Support(trees, capitals, synonyms)
    vectors = unit(np.array([clause.vector for clause in clauses], np.float32))
    centre = unit(vectors.mean(axis=0))
    fits = vectors @ centre
    polarities = np.array([clause.polarity for clause in clauses])
    dissent = np.abs(polarities - polarities.mean())

    central = int(np.argmax(fits - 0.1 * dissent - 0.01 * np.array([len(words) for words in parses])))
    drafts = [*draft(trees, support, kind), Draft(trim(trees[central]), Shape.VERBATIM, central)]
    merits = np.array([merit(each, support, kind, prompted) - 0.1 * dissent[each.member] for each in drafts])
    finalists = np.argsort(-(merits + 0.5 * fits[[each.member for each in drafts]]), kind="stable")[:_FINALISTS]
    gists = encode([_gist(drafts[row]) for row in finalists])
    winner = int(np.argmax(merits[finalists] + 0.7 * gists @ centre))
    best = drafts[finalists[winner]]

    others = np.delete(vectors, best.member, axis=0) if len(clauses) > 1 else vectors
    clarity = float(np.clip(others @ gists[winner], 0, 1).mean()) * (0.7 + 0.3 * backing(best.words, support))
    if not support.keys(best.words) or (sets_scene(best.words) and not prompted):
        clarity /= 4
    text = write((word.form for word in best.words), capitals)
    return Statement(
        "~" * (best.shape is Shape.VERBATIM) * DEBUG + text, clarity, frozenset({clauses[best.member].feedback_id})
    )


DEBUG = 0


def _gist(draft: Draft) -> str:
    """The draft without the "people want" or "people ask" that no member wrote."""
    forms = [word.form for word in draft.words]
    if draft.shape in (Shape.ASKING, Shape.TOPIC):
        return write(forms[2:], {})
    return write(("i" if form == "people" and word.at < 0 else form for form, word in zip(forms, draft.words)), {})


def _sample(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The best fits of a large group are its shortest and vaguest clauses, so the sample is spread over its better part."""
    core = max(_SAMPLE, 2 * len(clauses) // 3)
    return clauses if len(clauses) <= _SAMPLE else [clauses[row * core // _SAMPLE] for row in range(_SAMPLE)]
