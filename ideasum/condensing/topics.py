"""The pattern for answers that only name something, as most of a survey's do: "git", "sharing notebooks"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ideasum.condensing.lexicon import BAD, COUNTABLE, GOOD, SHELLS, WHOLES
from ideasum.condensing.pruning import Pruner, flatten
from ideasum.condensing.support import Support, denies
from ideasum.condensing.tree import NOUNS, Node, Tree
from ideasum.condensing.voice import report, said, standing, with_articles
from ideasum.records import Kind

_OPENERS = {
    Kind.REQUEST: "people want",
    Kind.PRAISE: "people like",
    Kind.PROBLEM: "people have trouble with",
    Kind.QUESTION: "people ask about",
    Kind.NEUTRAL: "people mention",
}
_ADJECTIVAL = ("ative", "active", "ible", "lable", "zable", "less", "ful", "ous", "based")


def topics(tree: Tree, pruner: Pruner, kind: Kind) -> Iterator[list[Node]]:
    """The group's kind says what people mean by the phrase."""
    root = tree.top()
    if root is None or denies(tree.nodes) or any(node.pos == "AUX" for node in tree.nodes):
        return
    if kind is not Kind.REQUEST and any(node.form in GOOD | BAD for node in tree.nodes):
        return
    if any(node.tag in ("JJR", "RBR") for node in tree.nodes) and kind is Kind.PROBLEM:
        kind = Kind.REQUEST  # nobody has trouble with "better search"
    phrase = pruner.prune(root)
    phrase.dep = "dobj"
    opener = said(_OPENERS[kind])
    if root.form == "lack" and (of := root.child("prep")) and (lacking := of.child("pobj")):
        opener, phrase = said("people miss"), pruner.prune(lacking)
    elif kind is Kind.REQUEST and root.tag in ("VB", "VBG") and root.at == 0 and root.child("dobj"):
        if root.tag == "VBG" and (root.child("conj") or root.lemma == root.form):
            return
        opener, phrase = said("people want to"), phrase.saying(root.lemma)
    elif len(tree.nodes) == 1 and root.pos in ("VERB", "X"):
        phrase = Node(root.form, root.lemma, "NOUN", "NN")  # a lone word, such as a tool's name, is often mistagged
    elif root.pos not in NOUNS and (root.tag != "VBG" or root.subject):
        return
    if phrase.form.endswith(_ADJECTIVAL):
        return
    words = flatten(phrase)
    if phrase.form in COUNTABLE and not phrase.child("det", "poss", "nummod"):
        words = [*said("a" if kind in (Kind.REQUEST, Kind.NEUTRAL) else "the"), *words]
    yield report([*opener, *words])


def common_topic(trees: Sequence[Tree], support: Support, kind: Kind) -> Iterator[tuple[int, list[Node]]]:
    """The noun that most clauses have, with a clause that has it. It is vague, but true where no claim is shared."""
    nouns = [
        (member, node)
        for member, tree in enumerate(trees)
        for node in tree.nodes
        if node.pos in NOUNS and node.dep != "compound" and node.lemma not in SHELLS | WHOLES
        if support.share(support.key(node)) >= 0.5
    ]
    # Those who write "worse than Zoom" have no trouble with Zoom.
    comparisons = sum(any(node.tag in ("JJR", "RBR") for node in tree.nodes) for tree in trees)
    if kind not in (Kind.PROBLEM, Kind.QUESTION) or len(nouns) < 5 or comparisons > 0.15 * len(trees):
        return
    key = Counter(support.key(node) for _, node in nouns).most_common(1)[0][0]
    phrases = [(member, _compound(node, support)) for member, node in nouns if support.key(node) == key]
    counts = Counter(tuple(word.form for word in flatten(phrase)) for _, phrase in phrases)
    member, phrase = max(
        phrases,
        key=lambda pair: counts[tuple(w.form for w in flatten(pair[1]))] * (1 + pair[1].plural + len(pair[1].children)),
    )
    yield member, [*said(_OPENERS[kind]), *flatten(with_articles(phrase, support))]


def _compound(noun: Node, support: Support) -> Node:
    parts = [part for part in noun.children if part.dep == "compound" and support.share(support.key(part)) >= 0.4]
    return standing(noun.having(parts))
