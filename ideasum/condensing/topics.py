"""The pattern for answers that only name something, as most of a survey's do: "git", "sharing notebooks"."""

from collections.abc import Iterator

from ideasum.condensing.lexicon import BAD, GOOD
from ideasum.condensing.pruning import Pruner, flatten
from ideasum.condensing.support import denies
from ideasum.condensing.tree import NOUNS, Node, Tree
from ideasum.condensing.voice import report, said, with_articles
from ideasum.records import Kind

_OPENERS = {
    Kind.REQUEST: "people want",
    Kind.PRAISE: "people like",
    Kind.PROBLEM: "people have trouble with",
    Kind.QUESTION: "people ask about",
    Kind.NEUTRAL: "people mention",
}


def topics(tree: Tree, pruner: Pruner, kind: Kind) -> Iterator[list[Node]]:
    """The group's kind says what people mean by the phrase."""
    root = tree.top()
    if root is None or denies(tree.nodes) or any(node.pos == "AUX" for node in tree.nodes):
        return
    if kind is not Kind.REQUEST and any(node.form in GOOD | BAD for node in tree.nodes):
        return
    opener = said(_OPENERS[kind])
    if root.form == "lack" and (of := root.child("prep")) and (lacking := of.child("pobj")):
        yield report([*said("people miss"), *flatten(with_articles(pruner.prune(lacking), pruner.support))])
    elif root.pos in NOUNS or (root.tag == "VBG" and root.subject is None):
        phrase = pruner.prune(root)
        phrase.dep = "dobj"
        yield report([*opener, *flatten(with_articles(phrase, pruner.support) if kind is Kind.REQUEST else phrase)])
    elif root.tag == "VB" and root.at == 0 and root.child("dobj") and kind is Kind.REQUEST:
        yield report([*opener, *said("to"), *flatten(pruner.prune(root))])
    elif (name := _name(tree)) and kind is not Kind.PROBLEM:
        yield [*opener, *name]


def _name(tree: Tree) -> list[Node]:
    """A lone word, such as the name of a tool, whatever the tagger took it for."""
    words = [node for node in tree.nodes if node.pos != "PUNCT"]
    return (
        [Node(words[0].form, words[0].lemma, "NOUN", "NN")]
        if len(words) == 1 and words[0].pos in ("VERB", "X", "INTJ", "ADV")
        else []
    )
