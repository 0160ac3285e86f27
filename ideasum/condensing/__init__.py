"""Condensing: a group of clauses in, one short statement out.

    clauses, background ─► tree ─► support, usage ─► pruning ─► asking, sentences, topics ─► grammar
                        ─► judging, vagueness ─► spelling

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
from ideasum.condensing.judging import backing, merit
from ideasum.condensing.spelling import write
from ideasum.condensing.support import Support
from ideasum.condensing.tree import SUPPLIED, Tree, grow, keys, to_words
from ideasum.condensing.usage import Usage
from ideasum.condensing.vagueness import is_verdict, says_nothing, sets_scene, shares_nothing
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


class _Finalist(NamedTuple):
    draft: Draft
    vector: Vectors
    cosines: Vectors  # with each clause but its source, whose particulars would bring it nearer
    score: float


def condense(clauses: Sequence[Clause], kind: Kind, background: Background = _NO_BACKGROUND) -> Statement:
    """The point that `clauses`, which come best fit first, have in common."""
    clauses = _sample(clauses)
    prompted = clauses[0].question is not None
    parses = [unpack(clause.parse) for clause in clauses]
    trees = [grow(words, background) for words in parses]
    support, usage = Support(trees), Usage(trees, {**background.capitals, **learn_capitals(parses)})
    vectors = unit(np.array([clause.vector for clause in clauses], np.float32))
    polarity = float(np.mean([clause.polarity for clause in clauses]))
    typicality = [
        0.48 * float(vector @ rest) - 0.2 * _faintness(clause.polarity, polarity)
        for clause, vector, rest in zip(clauses, vectors, unit(vectors.sum(axis=0) - vectors), strict=True)
    ]
    drafts = [*draft(trees, typicality, support, usage, kind), _verbatim(clauses, trees, typicality, support)]
    merits = {each: merit(each, support, kind, prompted) for each in drafts}

    def weigh(each: Draft) -> _Finalist:
        meaning = _meaning(each, _Meaning(vectors[each.member], clauses[each.member].polarity), polarity)
        cosines = np.delete(vectors @ meaning.vector, each.member if len(clauses) > 1 else [])
        # Unlike the mean, the median does not rise for a draft that suits only a minority very well.
        nearness = 0.75 * float(np.median(cosines)) - 0.25 * _faintness(meaning.polarity, polarity)
        return _Finalist(each, meaning.vector, cosines, merits[each] + nearness)

    # Encoding is most of the cost, so the large groups, which are read first, get more finalists.
    finalists = _finalists({each: merits[each] + typicality[each.member] for each in drafts}, 2 + len(trees) // 16)
    best, vector, cosines, _ = max(map(weigh, finalists), key=lambda finalist: finalist.score)

    clarity = float(cosines.clip(0, 1).mean()) * _soundness(best, support)
    general = is_verdict(best.words, support, background.categories) or _is_bare_verdict(best, vector)
    if not general and (_misses_point(best, trees, prompted) or shares_nothing(support, background.categories)):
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
    if draft.shape is Shape.SENTENCE:
        return _Meaning(vectors[0], judge([to_words(words)], vectors, None)[0].polarity)
    return _Meaning(vectors[0], group_polarity if draft.shape is Shape.COMMON_TOPIC else source.polarity)


def _faintness(polarity: float, group_polarity: float) -> float:
    """How far short of its group's feeling it falls. Vectors would let "sync works" stand for "sync seldom works"."""
    return max(0.0, abs(group_polarity) - polarity * math.copysign(1, group_polarity))


def _is_bare_verdict(best: Draft, vector: Vectors) -> bool:
    """As a clause would be judged, unless it says what the product is good for."""
    judgement = judge([to_words(best.words)], vector[None], None)[0]
    return judgement.general and all(word.form != "for" for word in best.words)


def _soundness(best: Draft, support: Support) -> float:
    """Up to 1, for a built sentence whose claim and words other members share. Paraphrases keep it above a half."""
    shared = [support.share(key) > 0 for key in keys(best.words)]
    soundness = 0.6 + 0.2 * backing(best.words, support) + 0.2 * sum(shared) / max(len(shared), 1)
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
    initials = all(len(word.form) < 3 for word in best.words if word.key) and best.shape is not Shape.SENTENCE
    return says_nothing(best.words) or ((scenery or initials) and not prompted)
