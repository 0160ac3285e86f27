"""Condensing: a group of clauses in, one short statement out.

    clauses ─► tree ─► support, usage ─► pruning ─► asking, sentences, topics ─► grammar ─► judging ─► spelling

Each clause's parse is pruned to the words and relations that the group supports, and ranked patterns turn what is left
into drafts. Of the best few that pass the grammar check, the nearest to the group in meaning and in mood is the
statement. One real clause, trimmed, competes with them at a handicap, so there is always a statement.
"""

import math
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from ideasum.condensing.drafting import Draft, Shape, draft
from ideasum.condensing.judging import backing, is_verdict, merit, says_nothing, sets_scene
from ideasum.condensing.spelling import learn_capitals, write
from ideasum.condensing.support import Support
from ideasum.condensing.tree import SUPPLIED, Tree, grow, keys, to_words
from ideasum.condensing.usage import Usage
from ideasum.condensing.verbatim import trim
from ideasum.kinds import judge
from ideasum.records import Clause, Kind, Vectors
from ideasum.vectors import encode, unit
from ideasum.words import unpack

MIN_CLARITY = 0.32

_SAMPLE = 48  # clauses


class Statement(NamedTuple):
    text: str
    clarity: float  # from 0 to 1: how well the clauses support it
    sources: frozenset[str]  # ids of the feedback whose words it was built on
    general: bool = False  # all that the clauses share is a verdict, such as "the app is great"


class _Meaning(NamedTuple):
    vector: Vectors
    polarity: float
    general: bool


def condense(clauses: Sequence[Clause], kind: Kind, synonyms: Mapping[str, str] = MappingProxyType({})) -> Statement:
    """The point that `clauses`, which come best fit first, have in common. `synonyms` maps lemmas to a shared name."""
    clauses = _sample(clauses)
    prompted = clauses[0].question is not None
    parses = [unpack(clause.parse) for clause in clauses]
    trees = [grow(words, synonyms) for words in parses]
    support, usage = Support(trees), Usage(trees, learn_capitals(parses))
    vectors = unit(np.array([clause.vector for clause in clauses], np.float32))
    own = [_Meaning(vector, clause.polarity, clause.general) for vector, clause in zip(vectors, clauses, strict=True)]
    # A draft is compared with the group less its source, or one member's particulars would bring it nearer.
    polarity = float(np.mean([clause.polarity for clause in clauses]))
    rest = [_Meaning(vector, polarity, general=False) for vector in unit(vectors.sum(axis=0) - vectors)]
    typicality = [0.8 * _nearness(*pair) for pair in zip(own, rest, strict=True)]

    drafts = [*draft(trees, typicality, support, usage, kind), _verbatim(clauses, trees, typicality, support)]
    merits = {each: merit(each, support, kind, prompted) for each in drafts}
    drafts.sort(key=lambda each: -merits[each] - typicality[each.member])
    # Encoding is most of the cost, so the large groups, which are read first, get more finalists.
    meanings = {each: _meaning(each, own[each.member], polarity) for each in _different(drafts, 2 + len(trees) // 12)}
    best = max(meanings, key=lambda each: merits[each] + _nearness(meanings[each], rest[each.member]))

    meaning = meanings[best]
    others = np.delete(vectors, best.member, axis=0) if len(clauses) > 1 else vectors
    clarity = float(np.clip(others @ meaning.vector, 0, 1).mean()) * _soundness(best, support)
    general = meaning.general or is_verdict(best.words)
    if not general and _misses_point(best, trees, prompted):
        clarity /= 5
    sources = frozenset(clauses[member].feedback_id for member in _lenders(best, trees))
    return Statement(write(map(usage.usual, best.words), usage.capitals), clarity, sources, general)


def _sample(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The best fits of a large group are its shortest and vaguest clauses, so the sample spans its better half."""
    # A long clause that recurs word for word is one person's, posted again.
    distinct = list({c.text if c.text.count(" ") > 4 else c.id: c for c in reversed(clauses)}.values())[::-1]
    if 2 * len(distinct) > len(clauses):
        clauses = distinct
    span = max(_SAMPLE, len(clauses) // 2)
    return clauses if len(clauses) <= _SAMPLE else [clauses[row * span // _SAMPLE] for row in range(_SAMPLE)]


def _verbatim(clauses: Sequence[Clause], trees: Sequence[Tree], typicality: Sequence[float], support: Support) -> Draft:
    """A typical, short and civil clause that takes the group's side."""

    def fitness(member: int) -> float:
        dissent = any(map(support.contradicts, trees[member].roots))
        return typicality[member] + 0.1 * clauses[member].quotability - 0.005 * len(trees[member].nodes) - dissent

    member = max(range(len(trees)), key=fitness)
    return Draft(trim(trees[member]), Shape.VERBATIM, member, cuts=0)


def _different(drafts: Sequence[Draft], count: int) -> list[Draft]:
    """The first drafts that differ in their content words, and the safe one in case they all fail."""
    different: dict[frozenset[str], Draft] = {}
    for each in drafts:
        different.setdefault(frozenset(keys(each.words)), each)
        if len(different) == count:
            break
    return [*different.values(), *(each for each in drafts if each.shape is Shape.COMMON_TOPIC)]


def _meaning(draft: Draft, source: _Meaning, group_polarity: float) -> _Meaning:
    """A draft that has lost no content word means what its source does, which saves encoding it."""
    if not draft.cuts:
        return source
    # No member wrote "people want" or "people ask", so those words would only lead away from the group.
    opener = 0 if draft.shape is Shape.SENTENCE else 2
    words = [word.saying("I") if (word.form, word.at) == ("people", SUPPLIED) else word for word in draft.words]
    gist = write(words[opener:], {})
    vectors = encode([gist])
    judgement = judge([gist], [to_words(words)], vectors, None)[0]
    polarities = {Shape.SENTENCE: judgement.polarity, Shape.COMMON_TOPIC: group_polarity}
    return _Meaning(vectors[0], polarities.get(draft.shape, source.polarity), judgement.general)


def _nearness(meaning: _Meaning, group: _Meaning) -> float:
    """Vectors alone would let "sync works" stand for "sync works only sometimes"."""
    closeness = float(meaning.vector @ group.vector)
    half_hearted = max(0.0, abs(group.polarity) - meaning.polarity * math.copysign(1, group.polarity))
    return 0.6 * closeness - 0.25 * half_hearted - 0.08 * meaning.general


def _soundness(best: Draft, support: Support) -> float:
    """Up to 1, for a built sentence whose claim and words other members share. Paraphrases keep it above a half."""
    shared = [support.share(key) > 0 for key in keys(best.words)]
    soundness = 0.6 + 0.2 * backing(best.words, support) + 0.2 * sum(shared) / max(len(shared), 1)
    return soundness * (0.8 if best.shape is Shape.VERBATIM else 1.0)


def _lenders(best: Draft, trees: Sequence[Tree]) -> set[int]:
    """The clause that a draft was built from, and for each word that it borrowed, the first clause that has it."""
    borrowed = {word.form for word in best.words if word.key} - {node.form for node in trees[best.member].nodes}
    spelled = [{spelling for node in tree.nodes for spelling in (node.form, node.lemma)} for tree in trees]
    return {best.member, *(next((m for m, own in enumerate(spelled) if form in own), best.member) for form in borrowed)}


def _misses_point(best: Draft, trees: Sequence[Tree], prompted: bool) -> bool:
    """What people use a product for is only a scene, and "R" only a letter, unless a survey has asked."""
    scenery = sets_scene(best.words) or 2 * sum(sets_scene(tree.nodes) for tree in trees) > len(trees)
    initials = all(len(key) < 3 for key in keys(best.words)) and best.shape is not Shape.SENTENCE
    return says_nothing(best.words) or ((scenery or initials) and not prompted)
