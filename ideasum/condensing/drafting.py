"""Every sentence that the patterns can build from a group's clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from ideasum.condensing.asking import inversion, questions, requests, wishes
from ideasum.condensing.grammar import is_grammatical
from ideasum.condensing.pruning import STRONG, Pruner
from ideasum.condensing.sentences import absences, descriptions, sentences
from ideasum.condensing.support import Support
from ideasum.condensing.topics import common_topic, topics
from ideasum.condensing.tree import Node, Tree, keys
from ideasum.condensing.usage import Usage
from ideasum.records import Kind

# A clause is pruned three times: to what much of the group says, to what a few others say, and hardly at all.
_DEPTHS = (STRONG, 0.08, 0.0)
_FEWEST_TEMPLATES = 7
_LONGEST = 32  # words; the parse of a longer clause is seldom right


class Shape(Enum):
    SENTENCE = auto()
    ASKING = auto()  # a request or a question, reported
    TOPIC = auto()  # a phrase that only names something
    COMMON_TOPIC = auto()  # the noun that most clauses are about, for a group that makes no one claim about it
    VERBATIM = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Draft:
    words: Sequence[Node]
    shape: Shape
    member: int  # the clause that it was built from
    cuts: int  # content words of that clause that it lacks
    votes: int = 1  # clauses that give this very sentence
    examples: Sequence[Node] = ()  # words that follow to illustrate a topic, and claim nothing of the whole group


def draft(
    trees: Sequence[Tree], typicality: Sequence[float], support: Support, usage: Usage, kind: Kind
) -> list[Draft]:
    """Drafts from the most typical clauses. The others only lend their support."""
    members = [member for member, tree in enumerate(trees) if 0 < len(tree.nodes) <= _LONGEST]
    drafts: dict[tuple[str, ...], Draft] = {}
    for member in sorted(members, key=lambda member: -typicality[member])[: _FEWEST_TEMPLATES + len(trees) // 4]:
        tree = trees[member]
        written = keys(tree.nodes)
        shares = [support.share(key) for key in written]
        # A looser depth gives another draft only if it lets another word through.
        depths = [STRONG, *(least for most, least in pairwise(_DEPTHS) if any(least <= s < most for s in shares))]
        own = {
            tuple(word.form for word in words): Draft(words, shape, member, len(written - keys(words)))
            for least in depths
            for shape, words in _build(tree, Pruner(support, usage, least), kind)
        }
        for forms, new in own.items():
            if old := drafts.get(forms):
                drafts[forms] = replace(new if new.cuts < old.cuts else old, votes=old.votes + 1)
            elif is_grammatical(new.words):
                drafts[forms] = new
    common = [
        Draft(topic.words, Shape.COMMON_TOPIC, topic.member, 1, examples=topic.examples)
        for topic in common_topic(trees, support, usage, kind)
    ]
    return [*drafts.values(), *common]


def _build(tree: Tree, pruner: Pruner, kind: Kind) -> Iterator[tuple[Shape, list[Node]]]:
    """The patterns in rank order. A request or a question asserts nothing, so it goes no further."""
    for pattern in (requests, wishes, questions):
        for words in pattern(tree, pruner):
            yield Shape.ASKING, words
            return
    if inversion(tree) is not None:
        return
    # As a request, "good search" does not say that search is good.
    for pattern in (sentences, absences) if kind is Kind.REQUEST else (sentences, absences, descriptions):
        for words in pattern(tree, pruner):
            yield Shape.SENTENCE, words
    for words in topics(tree, pruner, kind):
        yield Shape.TOPIC, words
