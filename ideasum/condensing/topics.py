"""Patterns that only name something, as most of a survey's answers do: "git", "sharing notebooks"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ideasum.condensing.lexicon import COUNTABLE, SHELLS, VERDICTS, WHOLES
from ideasum.condensing.pruning import Pruner
from ideasum.condensing.support import Support
from ideasum.condensing.tree import Node, Tree, compares, denies, flatten, keys
from ideasum.condensing.usage import Usage
from ideasum.condensing.voice import report, said, with_articles
from ideasum.records import Kind
from ideasum.words import NOUNS

_OPENERS = {
    Kind.REQUEST: "people want",
    Kind.PRAISE: "people like",
    Kind.PROBLEM: "people have trouble with",
    Kind.QUESTION: "people ask about",
    Kind.NEUTRAL: "people mention",
}
# Alone, such an adjective is often tagged as a noun.
_ADJECTIVAL = ("ative", "active", "ible", "lable", "zable", "less", "ful", "ous", "based")


def topics(tree: Tree, pruner: Pruner, kind: Kind) -> Iterator[list[Node]]:
    """The group's kind says what people mean by the phrase."""
    root = tree.top()
    if (
        root is None
        or denies(tree.nodes)
        or any(node.pos == "AUX" or node.lemma in ("thank", "love", "hate") for node in tree.nodes)
    ):
        return
    if kind is not Kind.REQUEST and any(node.form in VERDICTS for node in tree.nodes):
        return
    if kind is Kind.PROBLEM and compares(tree.nodes):
        kind = Kind.REQUEST  # nobody has trouble with "better search"
    lacking = of.child("pobj") if root.form == "lack" and (of := root.child("prep")) else None
    phrase = pruner.prune(lacking or root)
    if (lacking or kind is Kind.REQUEST) and len(keys(phrase.walk())) == 1 < len(keys((lacking or root).walk())):
        return  # those who ask for "searchable notes" do not lack notes
    if lacking:
        yield _naming("it lacks", phrase, "a")
    elif kind is Kind.REQUEST and _is_action(root) and pruner.usage.is_verb(root):
        yield report([*said("people want to"), *flatten(with_articles(phrase.saying(root.lemma), pruner.usage))])
    elif len(tree.nodes) == 1 and root.pos in ("VERB", "X") and root.tag not in ("VBN", "VBD"):
        yield [*said(_OPENERS[kind]), Node(root.form, root.lemma, "NOUN", "NN", key=root.key)]  # a tool's name, mostly
    elif (root.pos in NOUNS or (root.tag == "VBG" and not root.subject)) and not tree.nodes[-1].form.endswith(
        _ADJECTIVAL
    ):
        yield _naming(_OPENERS[kind], phrase, "a" if kind in (Kind.REQUEST, Kind.NEUTRAL) else "the")


def common_topic(trees: Sequence[Tree], support: Support, usage: Usage, kind: Kind) -> Iterator[tuple[int, list[Node]]]:
    """The noun that most clauses have, and a clause that has it. It is vague, but true where no claim is shared."""
    # Those who write "worse than email" have no trouble with email.
    if kind in (Kind.PRAISE, Kind.NEUTRAL) or (kind is Kind.PROBLEM and support.comparisons > 0.15):
        return
    nouns = [
        (
            member,
            node.having((c for c in node.children if c.dep == "compound" and support.share(c.key) >= 0.4), "nsubj"),
        )
        for member, tree in enumerate(trees)
        for node in tree.nodes
        if support.share(node.key) >= 0.4 and node.pos in NOUNS and node.dep != "compound"
        if node.lemma not in SHELLS and node.lemma not in WHOLES
    ]
    if len(nouns) >= 5:
        counts = Counter(_spelling(noun) for _, noun in nouns)
        member, noun = max(nouns, key=lambda it: counts[_spelling(it[1])] * (1 + it[1].plural + len(it[1].children)))
        opener = "people want changes to" if kind is Kind.REQUEST else _OPENERS[kind]
        yield member, [*said(opener), *flatten(with_articles(noun, usage))]


def _is_action(root: Node) -> bool:
    """Whether it is "hide cells" or "hiding cells", which both become "to hide cells"."""
    gerund = root.tag == "VBG" and root.lemma != root.form and not root.child("conj")
    return (root.tag == "VB" or gerund) and root.at == 0 and root.child("dobj") is not None


def _naming(opener: str, phrase: Node, article: str) -> list[Node]:
    bare = phrase.form in COUNTABLE and not phrase.child("det", "poss", "nummod")
    return report([*said(f"{opener} {article}" if bare else opener), *flatten(phrase)])


def _spelling(noun: Node) -> tuple[str, ...]:
    return tuple(word.form for word in noun.walk())
