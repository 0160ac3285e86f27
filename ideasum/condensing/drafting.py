"""Every sentence that the patterns can build from a group's clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from ideasum.condensing.asking import inversion, questions, requests, wishes
from ideasum.condensing.grammar import is_grammatical
from ideasum.condensing.pruning import STRONG, Pruner
from ideasum.condensing.sentences import absences, descriptions, sentences
from ideasum.condensing.support import Support
from ideasum.condensing.topics import common_topic, topics
from ideasum.condensing.tree import Node, Tree
from ideasum.records import Kind

# Each clause is pruned three times: to what much of the group says, to what a few others say, and hardly at all.
_LEAST_SHARES = (STRONG, 0.08, 0.0)


class Shape(Enum):
    ASKING = auto()  # a request or a question, reported
    SENTENCE = auto()
    TOPIC = auto()  # a phrase that only names something
    SUBJECT = auto()  # the noun that most clauses are about, for a group that makes no one claim about it
    VERBATIM = auto()


@dataclass(slots=True, eq=False)
class Draft:
    words: list[Node]
    shape: Shape
    member: int  # the clause that it was built from
    cuts: int  # content words of that clause that it lacks
    votes: int = 1  # how many clauses give this very sentence


def draft(trees: Sequence[Tree], support: Support, kind: Kind) -> list[Draft]:
    drafts: dict[tuple[str, ...], Draft] = {}
    for member, tree in enumerate(trees):
        keys = support.keys(tree.nodes)
        shares = set(map(support.share, keys))
        depths = [least for least in _LEAST_SHARES if least == STRONG or any(least <= s < STRONG for s in shares)]
        own = {
            tuple(word.form for word in words): Draft(words, shape, member, len(keys - support.keys(words)))
            for least in depths
            for shape, words in _build(tree, Pruner(support, least), kind)
        }
        for forms, new in own.items():
            if old := drafts.get(forms):
                drafts[forms] = replace(min(old, new, key=lambda each: each.cuts), votes=old.votes + 1)
            elif is_grammatical(new.words):
                drafts[forms] = new
    common = [Draft(words, Shape.SUBJECT, member, cuts=1) for member, words in common_topic(trees, support, kind)]
    return [*drafts.values(), *common]


def _build(tree: Tree, pruner: Pruner, kind: Kind) -> Iterator[tuple[Shape, list[Node]]]:
    """The patterns in rank order. A request or a question asserts nothing, so it goes no further."""
    for pattern in (requests, wishes, questions):
        for words in pattern(tree, pruner):
            yield Shape.ASKING, words
            return
    if inversion(tree) is not None:
        return
    for pattern in (sentences, absences) if kind is Kind.REQUEST else (sentences, absences, descriptions):
        for words in pattern(tree, pruner):
            yield Shape.SENTENCE, words
    for words in topics(tree, pruner, kind):
        yield Shape.TOPIC, words
