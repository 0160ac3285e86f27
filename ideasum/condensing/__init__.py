"""Condensing: a group of clauses in, one short statement out.

    clauses, background ─► tree ─► support, usage ─► pruning ─► asking, sentences, topics ─► grammar
                        ─► judging, vagueness ─► spelling

Each clause's parse is pruned to the words and relations that the group supports, and ranked patterns turn what is left
into drafts. Of the best few that pass the grammar check, the nearest to the group in meaning and in mood is the
statement. One real clause, trimmed, competes with them at a handicap, so there is always a statement.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ideasum.condensing.background import Background
from ideasum.condensing.capitals import learn_capitals
from ideasum.condensing.choosing import Meanings, choose
from ideasum.condensing.drafting import Draft, Shape, draft
from ideasum.condensing.judging import Tone, merit
from ideasum.condensing.spelling import write
from ideasum.condensing.support import Support
from ideasum.condensing.tree import Tree, grow, keys, to_words
from ideasum.condensing.usage import Usage
from ideasum.condensing.vagueness import is_verdict, says_nothing, sets_scene, shares_nothing, shares_only_names
from ideasum.condensing.verbatim import trim
from ideasum.kinds import judge
from ideasum.kinds.remarks import Remark, group_remark
from ideasum.records import Clause, Kind, Vectors
from ideasum.vectors import unit
from ideasum.words import unpack

MIN_CLARITY = 0.32

_SAMPLE = 96  # clauses
_NO_BACKGROUND = Background()


class Statement(NamedTuple):
    text: str
    clarity: float  # from 0 to 1: how well the clauses support it
    sources: frozenset[str]  # ids of the feedback whose words it was built on
    general: bool = False  # all that the clauses share is a verdict, such as "the app is great"


def condense(clauses: Sequence[Clause], kind: Kind, background: Background = _NO_BACKGROUND) -> Statement:
    """The point that `clauses`, which come best fit first, have in common."""
    clauses = _sample(clauses)
    asking = sum(clause.kind in (Kind.REQUEST, Kind.QUESTION) for clause in clauses) / len(clauses)
    tone = Tone(kind, asking, prompted=clauses[0].question is not None)
    parses = [unpack(clause.parse) for clause in clauses]
    trees = [grow(words, background) for words in parses]
    support, usage = Support(trees), Usage(trees, {**background.capitals, **learn_capitals(parses)})
    meanings = Meanings(unit(np.array([c.vector for c in clauses], np.float32)), [c.polarity for c in clauses])
    typicality = meanings.typicality()
    drafts = [*draft(trees, typicality, support, usage, kind), _verbatim(clauses, trees, typicality, support)]
    merits = {each: merit(each, support, tone) for each in drafts}
    best, vector, nearness, _ = choose(merits, meanings, typicality, kind)

    clarity = nearness * _soundness(best, support)
    if kind is not Kind.PRAISE and not best.examples and shares_only_names(support, usage.names()):
        clarity *= 0.65
    remark = group_remark(meanings.vectors, vector, tone.prompted)
    general = remark is Remark.VERDICT or _is_verdict(best, vector, support, background)
    pointless = _misses_point(best, trees, tone.prompted) or shares_nothing(support, background.categories)
    if not general and (remark or pointless):
        clarity /= 5
    sources = frozenset(clauses[member].feedback_id for member in _lenders(best, trees))
    return Statement(write(map(usage.usual, [*best.words, *best.examples]), usage.capitals), clarity, sources, general)


def _sample(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The best fits of a large group are its shortest and vaguest clauses, so the sample spans all but its fringe."""
    # A long clause that recurs word for word is one person's, posted again.
    distinct = list({c.text if c.text.count(" ") > 4 else c.id: c for c in reversed(clauses)}.values())[::-1]
    if len(distinct) >= 3:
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


def _is_verdict(best: Draft, vector: Vectors, support: Support, background: Background) -> bool:
    """By the group's words, or as a clause would be judged, unless it says what the product is good for."""
    if is_verdict(best.words, support, background.categories):
        return True
    return judge([to_words(best.words)], vector[None], None)[0].general and all(w.form != "for" for w in best.words)


def _soundness(best: Draft, support: Support) -> float:
    """Up to 1, for a built sentence whose claim and words other members share. Paraphrases keep it above a half."""
    shared = [support.share(key) > 0 for key in keys(best.words)]
    agreed = min(best.consensus / 0.15, 1) if best.shape.is_from_clause else 1
    soundness = 0.6 + 0.2 * agreed + 0.2 * sum(shared) / max(len(shared), 1)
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
