"""Condensing: a group of clauses in, one short statement out.

Each clause's parse is pruned to the words and relations that the group supports, and ranked patterns turn what is left
into drafts. The best few that pass the grammar check are encoded, and the one nearest the group in meaning and in mood
is the statement.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from ideasum.condensing.drafting import Draft, Shape, draft
from ideasum.condensing.judging import backing, merit, says_nothing, sets_scene
from ideasum.condensing.spelling import learn_capitals, write
from ideasum.condensing.support import Support
from ideasum.condensing.tree import grow, to_words
from ideasum.condensing.verbatim import trim
from ideasum.kinds import judge
from ideasum.records import Clause, Kind, Vectors
from ideasum.vectors import encode, unit
from ideasum.words import unpack

MIN_CLARITY = 0.25

_SAMPLE = 48  # clauses
_MOOD = 0.12  # what a draft loses for each unit by which its polarity is off the group's


class Statement(NamedTuple):
    text: str
    clarity: float  # from 0 to 1: how well the clauses support it
    sources: frozenset[str]  # ids of the feedback whose words it was built on
    general: bool = False  # all that the clauses share is a verdict, such as "the app is great"


class _Finalist(NamedTuple):
    score: float
    draft: Draft
    vector: Vectors
    general: bool


def condense(clauses: Sequence[Clause], kind: Kind, synonyms: Mapping[str, str] = MappingProxyType({})) -> Statement:
    """The point that `clauses`, which come best fit first, have in common. `synonyms` maps lemmas to a shared name."""
    clauses = _sample(clauses)
    prompted = clauses[0].question is not None
    parses = [unpack(clause.parse) for clause in clauses]
    trees = [grow(words) for words in parses]
    capitals = learn_capitals(parses)
    support = Support(trees, capitals, synonyms)
    vectors = unit(np.array([clause.vector for clause in clauses], np.float32))
    centre = unit(vectors.mean(axis=0))
    polarity = float(np.mean([clause.polarity for clause in clauses]))
    typicality = 0.5 * vectors @ centre - [_MOOD * abs(clause.polarity - polarity) for clause in clauses]

    central = int(np.argmax(typicality - [0.005 * len(words) for words in parses]))
    drafts = [*draft(trees, support, kind), Draft(trim(trees[central]), Shape.VERBATIM, central, cuts=0)]
    merits = {each: merit(each, support, kind, prompted) for each in drafts}
    drafts.sort(key=lambda each: -merits[each] - typicality[each.member])

    def weigh(each: Draft) -> _Finalist:
        vector, own_polarity, general = _meaning(each, clauses[each.member], vectors[each.member])
        own_polarity = polarity if each.shape is Shape.SUBJECT else own_polarity
        score = merits[each] + 0.6 * float(vector @ centre) - 1.5 * _MOOD * abs(own_polarity - polarity)
        return _Finalist(score - 0.08 * general, each, vector, general)

    _, best, vector, general = max(map(weigh, _shortlist(drafts, support)), key=lambda each: each.score)
    others = np.delete(vectors, best.member, axis=0) if len(clauses) > 1 else vectors
    clarity = float(np.clip(others @ vector, 0, 1).mean()) * (0.7 + 0.3 * backing(best.words, support))
    scenery = sets_scene(best.words) or 2 * sum(sets_scene(tree.nodes) for tree in trees) > len(trees)
    if not general and (says_nothing(best.words, support) or (scenery and not prompted)):
        clarity /= 5
    text = "~" * (best.shape is Shape.VERBATIM) * DEBUG + write(best.words, capitals)
    if DEBUG > 1:
        for each in map(weigh, _shortlist(drafts, support)):
            print(
                f"      {each.score:.2f} m={merits[each.draft]:.2f} v={each.draft.votes} c={each.draft.cuts}",
                write(each.draft.words, capitals),
                "<<",
                clauses[each.draft.member].text,
            )
    return Statement(text, clarity, frozenset({clauses[best.member].feedback_id}), general)


DEBUG = 0


def _sample(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The best fits of a large group are its shortest and vaguest clauses, so the sample spans its better half."""
    core = max(_SAMPLE, len(clauses) // 2)
    return clauses if len(clauses) <= _SAMPLE else [clauses[row * core // _SAMPLE] for row in range(_SAMPLE)]


def _shortlist(drafts: Sequence[Draft], support: Support) -> list[Draft]:
    """The best drafts that differ in their words. Encoding is dear, so the large groups, which are read first, get more."""
    different: dict[frozenset[str], Draft] = {}
    for each in drafts:
        different.setdefault(frozenset(support.keys(each.words)), each)
        if len(different) >= 2 + support.size // 12:
            break
    return list(different.values())


def _meaning(draft: Draft, source: Clause, source_vector: Vectors) -> tuple[Vectors, float, bool]:
    """A draft's vector, its polarity and whether it is a bare verdict. An uncut clause has these already."""
    if not draft.cuts:
        return source_vector, source.polarity, source.general
    # No member wrote "people want" or "people ask", so those words would only lead away from the group.
    opener = 2 if draft.shape in (Shape.ASKING, Shape.TOPIC, Shape.SUBJECT) else 0
    words = [word.saying("I") if word.form == "people" and word.at < 0 else word for word in draft.words]
    gist = write(words[opener:], {})
    vectors = encode([gist])
    judgement = judge([gist], [to_words(words)], vectors, None)[0]
    return vectors[0], source.polarity if opener else judgement.polarity, judgement.general
