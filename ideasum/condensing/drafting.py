"""Every sentence that the patterns can build from a group's clauses, and how far the members agree on each."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from ideasum.condensing.asking import abilities, inversion, questions, requests, wishes
from ideasum.condensing.counted import common_action, common_place, common_topic, disagreement
from ideasum.condensing.grammar import is_grammatical
from ideasum.condensing.group import Group
from ideasum.condensing.pruning import STRONG, Pruner
from ideasum.condensing.sentences import absences, descriptions, sentences
from ideasum.condensing.topics import topics
from ideasum.condensing.tree import Node, Tree, keys
from ideasum.condensing.verbatim import trim
from ideasum.records import Kind
from ideasum.words import VERBS

# A clause is pruned three times: to what much of the group says, to what a few others say, and hardly at all.
_DEPTHS = (STRONG, 0.08, 0.0)
_FEWEST_TEMPLATES = 12
_CLAUSES_PER_TEMPLATE = 4
_LONGEST = 32  # words; the parse of a longer clause is seldom right
_LEAST_CONSENSUS = 0.02


class Shape(Enum):
    SENTENCE = auto()
    ASKING = auto()  # a request or a question, reported
    TOPIC = auto()  # a phrase that only names something
    VERBATIM = auto()
    # The rest are filled from counts.
    COMMON_ACTION = auto()
    COMMON_PLACE = auto()
    COMMON_TOPIC = auto()
    DISAGREEMENT = auto()

    @property
    def is_from_clause(self) -> bool:
        return self in (Shape.SENTENCE, Shape.ASKING, Shape.TOPIC, Shape.VERBATIM)


@dataclass(frozen=True, slots=True, eq=False)
class Draft:
    words: Sequence[Node]
    shape: Shape
    member: int  # the clause that it was built from
    cuts: int  # content words of that clause that it lacks
    votes: int = 1  # clauses that give this very sentence
    consensus: float = _LEAST_CONSENSUS  # the share of the templates that have a typical word pair of it
    examples: Sequence[Node] = ()  # words that follow to illustrate a topic, and claim nothing of the whole group


def draft(group: Group) -> list[Draft]:
    """One real clause, trimmed, is among them, so there is always a draft."""
    return [*_from_clauses(group), *_from_counts(group), _verbatim(group)]


def _from_clauses(group: Group) -> list[Draft]:
    """The most typical clauses are the templates. The others only lend their support."""
    members = [member for member, tree in enumerate(group.trees) if 0 < len(tree.nodes) <= _LONGEST]
    members.sort(key=lambda member: -group.typicality[member])
    templates = members[: _FEWEST_TEMPLATES + len(group.trees) // _CLAUSES_PER_TEMPLATE]
    drafts: dict[tuple[str, ...], Draft] = {}
    pairs: Counter[tuple[str, str]] = Counter()
    for member in templates:
        own = {tuple(word.form for word in new.words): new for new in _from_clause(member, group)}
        for forms, new in own.items():
            if old := drafts.get(forms):
                drafts[forms] = replace(new if new.cuts < old.cuts else old, votes=old.votes + 1)
            elif is_grammatical(new.words):
                drafts[forms] = new
        pairs.update({pair for forms in own.keys() & drafts.keys() for pair in _pairs(own[forms].words)})

    def consensus(words: Sequence[Node]) -> float:
        """A geometric mean, so that one odd pair shows. A slip, a bad cut and a lone opinion all leave one."""
        shares = [max(pairs[pair] - 1, 0) / len(templates) for pair in _pairs(words)]
        return math.exp(sum(math.log(_LEAST_CONSENSUS + share) for share in shares) / len(shares))

    return [replace(each, consensus=consensus(each.words)) for each in drafts.values()]


def _from_clause(member: int, group: Group) -> Iterator[Draft]:
    tree = group.trees[member]
    written = keys(tree.nodes)
    shares = [group.support.share(key) for key in written]
    # A looser depth gives another draft only if it lets another word through.
    for least in (STRONG, *(least for most, least in pairwise(_DEPTHS) if any(least <= s < most for s in shares))):
        for shape, words in _build(tree, Pruner(group.support, group.usage, least), group.kind):
            yield Draft(words, shape, member, len(written - keys(words)))


def _build(tree: Tree, pruner: Pruner, kind: Kind) -> Iterator[tuple[Shape, list[Node]]]:
    """The patterns in rank order. A request or a question asserts nothing, so it goes no further."""
    for pattern in (abilities, wishes, questions) if kind is Kind.PRAISE else (requests, wishes, questions):
        for words in pattern(tree, pruner):
            yield Shape.ASKING, words
            return
    if inversion(tree) is not None or (tree.nodes[0].pos == "AUX" and tree.nodes[-1].form == "?"):
        return
    # As a request, "good search" does not say that search is good.
    for pattern in (sentences, absences) if kind is Kind.REQUEST else (sentences, absences, descriptions):
        for words in pattern(tree, pruner):
            yield Shape.SENTENCE, words
    for words in topics(tree, pruner, kind):
        yield Shape.TOPIC, words


def _from_counts(group: Group) -> Iterator[Draft]:
    patterns = {
        Shape.COMMON_ACTION: common_action,
        Shape.COMMON_PLACE: common_place,
        Shape.COMMON_TOPIC: common_topic,
        Shape.DISAGREEMENT: disagreement,
    }
    for shape, pattern in patterns.items():
        for words, member, examples in pattern(group):
            yield Draft(words, shape, member, cuts=1, examples=examples)


def _verbatim(group: Group) -> Draft:
    """A typical, short and civil clause that takes the group's side."""

    def fitness(member: int) -> float:
        tree, quotability = group.trees[member], group.clauses[member].quotability
        dissent = any(map(group.support.contradicts, tree.roots))
        return group.typicality[member] + 0.1 * quotability - 0.005 * len(tree.nodes) - dissent

    member = max(range(len(group.trees)), key=fitness)
    return Draft(trim(group.trees[member]), Shape.VERBATIM, member, cuts=0)


def _pairs(words: Iterable[Node]) -> list[tuple[str, str]]:
    """Neighbouring words as they are counted. Where a sentence starts and stops counts too."""
    return list(pairwise(("", *(word.key or (word.lemma if word.pos in VERBS else word.form) for word in words), "")))
