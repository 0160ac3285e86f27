"""Condensing: a group of clauses in, one short statement out.

    clauses, background ─► group ─► drafting ─► judging, choosing ─► appraising ─► spelling
                                       │
                                       ├─ from one clause: pruning ─► asking, sentences, topics ─► grammar
                                       ├─ from counts: counted
                                       └─ a real clause: verbatim

Each clause's parse is pruned to the words and relations that the group supports, and ranked patterns turn what is left
into drafts. The statement is the draft that most members agree on and that is nearest to the group in meaning and mood.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ideasum.condensing.appraising import appraise
from ideasum.condensing.background import Background
from ideasum.condensing.choosing import choose
from ideasum.condensing.drafting import Draft, Shape, draft
from ideasum.condensing.group import Group
from ideasum.condensing.lexicon import PRODUCT
from ideasum.condensing.spelling import write
from ideasum.condensing.tree import Node, Tree, denies, keys, main_verb
from ideasum.condensing.voice import said
from ideasum.kinds.lexicon import GOOD
from ideasum.records import Clause, Kind

MIN_CLARITY = 0.34

_NO_BACKGROUND = Background()


class Statement(NamedTuple):
    text: str
    clarity: float  # from 0 to 1: how well the clauses support it
    sources: frozenset[str]  # ids of the feedback whose words it was built on
    polarity: float
    favours_rival: bool
    general: bool  # all that the clauses share is a verdict, such as "the app is great"


def condense(clauses: Sequence[Clause], kind: Kind, background: Background = _NO_BACKGROUND) -> Statement:
    """The point that `clauses`, which come best fit first, have in common."""
    group = Group(clauses, kind, background)
    choice = choose(draft(group), group)
    clarity, general = appraise(choice, group)
    text = write(map(group.usage.usual, _final_words(choice.draft, group)), group.usage.capitals)
    sources = frozenset(group.clauses[member].feedback_id for member in _lenders(choice.draft, group.trees))
    # A rival can be told only where the product's own name is known.
    favours_rival = bool(background.names) and _favours_rival(choice.draft, group)
    return Statement(text, clarity, sources, choice.polarity, favours_rival, general)


def _final_words(best: Draft, group: Group) -> list[Node]:
    """What should be done is stated as a dispute, if a good part of the group says the opposite."""
    verb = main_verb(best.words) if best.shape is Shape.SENTENCE else None
    if verb and verb.finite.form == "should" and group.support.is_divided_on(verb.key, keys(best.words)):
        return [*said("people disagree on whether"), *(word for word in best.words if word is not verb.child("neg"))]
    return [*best.words, *best.examples]


def _favours_rival(best: Draft, group: Group) -> bool:
    """Whether it is "Trello is better", said of a name other than the product's."""
    verb = main_verb(best.words) if best.shape is Shape.SENTENCE else None
    if verb is None or (subject := verb.subject) is None or subject.children or denies(best.words):
        return False
    is_rival = subject.key != PRODUCT and group.usage.capitals.get(subject.form, "").istitle()
    compared = (word for word in best.words if word.tag == "JJR" or word.form in ("better", "superior"))
    return is_rival and any(word.form in GOOD or word.lemma in GOOD for word in compared)


def _lenders(best: Draft, trees: Sequence[Tree]) -> set[int]:
    """The clause that a draft was built from, and for each word that it borrowed, the first clause that has it."""
    borrowed = {word.form for word in best.words if word.key} - {node.form for node in trees[best.member].nodes}
    spelled = [{spelling for node in tree.nodes for spelling in (node.form, node.lemma)} for tree in trees]
    return {best.member, *(next((m for m, own in enumerate(spelled) if form in own), best.member) for form in borrowed)}
