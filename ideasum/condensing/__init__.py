"""Condensing: a group of clauses in, one short statement out.

    clauses ─► tree ─► support, usage ─► pruning ─► asking, sentences, topics ─► grammar ─► judging ─► spelling

Each clause's parse is pruned to the words and relations that the group supports, and ranked patterns turn what is left
into drafts. Of the best few that pass the grammar check, the nearest to the group in meaning and in mood is the
statement. One real clause, trimmed, competes with them at a handicap, so there is always a statement.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ideasum.condensing.background import Background
from ideasum.condensing.capitals import learn_capitals
from ideasum.condensing.drafting import Draft, Shape, draft
from ideasum.condensing.judging import backing, is_verdict, lacks_subject, merit, says_nothing, sets_scene
from ideasum.condensing.spelling import write
from ideasum.condensing.support import Support
from ideasum.condensing.tree import SUPPLIED, Tree, grow, keys, to_words
from ideasum.condensing.usage import Usage
from ideasum.condensing.verbatim import trim
from ideasum.kinds import judge
from ideasum.records import Clause, Kind, Vectors
from ideasum.vectors import encode, unit
from ideasum.words import unpack

MIN_CLARITY = 0.32

_SAMPLE = 96  # clauses
_NO_BACKGROUND = Background()
_CONTENTION = 0.15  # how far behind the first a draft may be, before its meaning is known, and still be encoded


class Statement(NamedTuple):
    text: str
    clarity: float  # from 0 to 1: how well the clauses support it
    sources: frozenset[str]  # ids of the feedback whose words it was built on
    general: bool = False  # all that the clauses share is a verdict, such as "the app is great"


class _Meaning(NamedTuple):
    vector: Vectors
    polarity: float
    general: bool


def condense(clauses: Sequence[Clause], kind: Kind, background: Background = _NO_BACKGROUND) -> Statement:
    """The point that `clauses`, which come best fit first, have in common."""
    clauses = _sample(clauses)
    prompted = clauses[0].question is not None
    parses = [unpack(clause.parse) for clause in clauses]
    trees = [grow(words, background) for words in parses]
    support, usage = Support(trees), Usage(trees, {**background.capitals, **learn_capitals(parses)})
    vectors = unit(np.array([clause.vector for clause in clauses], np.float32))
    own = [_Meaning(vector, clause.polarity, clause.general) for vector, clause in zip(vectors, clauses, strict=True)]
    polarity = float(np.mean([clause.polarity for clause in clauses]))
    centres = unit(vectors.sum(axis=0) - vectors)
    typicality = [0.48 * float(m.vector @ c) - 0.8 * _mismatch(m, polarity) for m, c in zip(own, centres, strict=True)]

    drafts = [*draft(trees, typicality, support, usage, kind), _verbatim(clauses, trees, typicality, support)]
    merits = {each: merit(each, support, kind, prompted) for each in drafts}
    promise = {each: merits[each] + typicality[each.member] for each in drafts}
    # Encoding is most of the cost, so the large groups, which are read first, get more finalists.
    finalists = _finalists(promise, 2 + len(trees) // 16)
    meanings = {each: _meaning(each, own[each.member], polarity) for each in finalists}
    # A draft is compared with the group less its source, or one member's particulars would bring it nearer.
    cosines = {
        each: np.delete(vectors @ meanings[each].vector, each.member if len(clauses) > 1 else []) for each in finalists
    }
    # Unlike the mean, the median does not rise for a draft that suits only a minority very well.
    score = {
        each: merits[each] + 0.75 * np.median(cosines[each]) - _mismatch(meanings[each], polarity) for each in finalists
    }
    best = max(finalists, key=score.__getitem__)

    clarity = float(cosines[best].clip(0, 1).mean()) * _soundness(best, support)
    general = is_verdict(best.words, support, background.categories) or _is_bare_verdict(best, meanings[best])
    if not general and (_misses_point(best, trees, prompted) or lacks_subject(support, background.categories)):
        clarity /= 5
    sources = frozenset(clauses[member].feedback_id for member in _lenders(best, trees))
    return Statement(write(map(usage.usual, [*best.words, *best.examples]), usage.capitals), clarity, sources, general)


def _sample(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The best fits of a large group are its shortest and vaguest clauses, so the sample spans all but its fringe."""
    # A long clause that recurs word for word is one person's, posted again.
    distinct = list({c.text if c.text.count(" ") > 4 else c.id: c for c in reversed(clauses)}.values())[::-1]
    if 2 * len(distinct) > len(clauses):
        clauses = distinct
    span = max(_SAMPLE // 2, len(clauses) * 3 // 4)
    count = min(_SAMPLE, span)
    return clauses if len(clauses) <= count else [clauses[row * span // count] for row in range(count)]


def _verbatim(clauses: Sequence[Clause], trees: Sequence[Tree], typicality: Sequence[float], support: Support) -> Draft:
    """A typical, short and civil clause that takes the group's side."""

    def fitness(member: int) -> float:
        dissent = any(map(support.contradicts, trees[member].roots))
        return typicality[member] + 0.1 * clauses[member].quotability - 0.005 * len(trees[member].nodes) - dissent

    member = max(range(len(trees)), key=fitness)
    return Draft(trim(trees[member]), Shape.VERBATIM, member, cuts=0)


def _finalists(promise: Mapping[Draft, float], count: int) -> list[Draft]:
    """The most promising drafts that differ in their content words, and the safe one in case they all fail."""
    least = max(promise.values()) - _CONTENTION
    different: dict[frozenset[str], Draft] = {}
    for each in sorted(promise, key=lambda each: -promise[each]):
        if promise[each] >= least and (len(different) < count or each.shape is Shape.COMMON_TOPIC):
            different.setdefault(frozenset(keys(each.words)), each)
    return list(different.values())


def _meaning(draft: Draft, source: _Meaning, group_polarity: float) -> _Meaning:
    """A draft that has lost no content word means what its source does, which saves encoding it."""
    if not draft.cuts:
        return source
    # No member wrote "people want" or "people ask", so those words would only lead away from the group.
    opener = 0 if draft.shape is Shape.SENTENCE else 2
    words = [word.saying("I") if (word.form, word.at) == ("people", SUPPLIED) else word for word in draft.words]
    text = write(words[opener:], {})
    vectors = encode([text])
    judgement = judge([text], [to_words(words)], vectors, None)[0]
    polarities = {Shape.SENTENCE: judgement.polarity, Shape.COMMON_TOPIC: group_polarity}
    return _Meaning(vectors[0], polarities.get(draft.shape, source.polarity), judgement.general)


def _is_bare_verdict(best: Draft, meaning: _Meaning) -> bool:
    """As a clause would be judged, unless it says what the product is good for."""
    judgement = judge([write(best.words, {})], [to_words(best.words)], meaning.vector[None], None)[0]
    return judgement.general and all(word.form != "for" for word in best.words)


def _mismatch(meaning: _Meaning, group_polarity: float) -> float:
    """Vectors alone would let "sync works" stand for "sync works only sometimes"."""
    half_hearted = max(0.0, abs(group_polarity) - meaning.polarity * math.copysign(1, group_polarity))
    return 0.25 * half_hearted + 0.08 * meaning.general


def _soundness(best: Draft, support: Support) -> float:
    """Up to 1, for a built sentence whose claim and words other members share. Paraphrases keep it above a half."""
    shared = [support.share(key) > 0 for key in keys(best.words)]
    soundness = 0.55 + 0.25 * backing(best.words, support) + 0.2 * sum(shared) / max(len(shared), 1)
    if best.shape is Shape.COMMON_TOPIC:
        return soundness * (0.85 if best.examples else 0.7)
    return soundness * (0.8 if best.shape is Shape.VERBATIM else 1.0)


def _lenders(best: Draft, trees: Sequence[Tree]) -> set[int]:
    """The clause that a draft was built from, and for each word that it borrowed, the first clause that has it."""
    borrowed = {word.form for word in best.words if word.key} - {node.form for node in trees[best.member].nodes}
    spelled = [{spelling for node in tree.nodes for spelling in (node.form, node.lemma)} for tree in trees]
    return {best.member, *(next((m for m, own in enumerate(spelled) if form in own), best.member) for form in borrowed)}


def _misses_point(best: Draft, trees: Sequence[Tree], prompted: bool) -> bool:
    """What people use a product for is only a scene, and "R" only a name, unless a survey has asked."""
    if prompted and best.shape is Shape.TOPIC and any(word.pos == "PROPN" for word in best.words):
        return False
    scenery = sets_scene(best.words) or 2 * sum(sets_scene(tree.nodes) for tree in trees) > len(trees)
    initials = all(len(key) < 3 for key in keys(best.words)) and best.shape is not Shape.SENTENCE
    return says_nothing(best.words) or ((scenery or initials) and not prompted)
