"""Patterns that only name something, as most of a survey's answers do: "git", "sharing notebooks"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ideasum.condensing.lexicon import LIGHT, PRODUCT, SHELLS, VERDICTS
from ideasum.condensing.pruning import Pruner
from ideasum.condensing.support import Support
from ideasum.condensing.tree import Node, Tree, compares, denies, flatten, keys
from ideasum.condensing.usage import Usage
from ideasum.condensing.voice import report, said, with_articles
from ideasum.language import is_common_english
from ideasum.records import Kind
from ideasum.words import NOUNS, WHOLES, word_set

_OPENERS = {
    Kind.REQUEST: "people want",
    Kind.PRAISE: "people like",
    Kind.PROBLEM: "people have trouble with",
    Kind.QUESTION: "people ask about",
    Kind.NEUTRAL: "people mention",
}
# Alone, such an adjective is often tagged as a noun.
_ADJECTIVAL = ("ative", "active", "ible", "lable", "zable", "less", "ful", "ous", "based")
_NO_ACTIONS = (LIGHT - {"make"}) | word_set("use love hate enjoy miss lack fix improve bring support show click tap")
_SAME_ACTIONS = {"see": "view", "remove": "delete"}
_TOPIC_SHARE = 0.4
_ACTION_SHARE = 0.02
_MOST_ACTIONS = 3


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
        yield _naming("it lacks", phrase, "a", pruner.usage)
    elif kind is Kind.REQUEST and _is_action(root) and pruner.usage.is_verb(root):
        yield report([*said("people want to"), *flatten(with_articles(phrase.saying(root.lemma), pruner.usage))])
    elif _is_misread_name(root, tree):
        yield [*said(_OPENERS[kind]), *(Node(word.form, word.lemma, "NOUN", "NN", key=word.key) for word in tree.nodes)]
    elif (root.pos in NOUNS or (root.tag == "VBG" and not root.subject)) and not tree.nodes[-1].form.endswith(
        _ADJECTIVAL
    ):
        yield _naming(_OPENERS[kind], phrase, "a" if kind in (Kind.REQUEST, Kind.NEUTRAL) else "the", pruner.usage)


class Topic(NamedTuple):
    words: list[Node]
    examples: list[Node]
    member: int  # a clause that has the noun


def common_topic(trees: Sequence[Tree], support: Support, usage: Usage, kind: Kind) -> Iterator[Topic]:
    """For a group that makes no one claim: the noun that most clauses have, and what they most often do to it."""
    # Those who write "worse than email" have no trouble with email.
    if kind in (Kind.PRAISE, Kind.NEUTRAL) or (kind is Kind.PROBLEM and support.comparisons > 0.15):
        return
    nouns = [
        (member, node.having((child for child in node.children if _narrows(child, support)), "nsubj"))
        for member, tree in enumerate(trees)
        for node in tree.nodes
        if support.share(node.key) >= _TOPIC_SHARE and node.pos in NOUNS and node.dep != "compound"
        if node.lemma not in SHELLS and node.lemma not in WHOLES and node.key != PRODUCT
    ]
    if len(nouns) < 5:
        return
    counts = Counter(_spelling(noun) for _, noun in nouns)
    member, noun = max(nouns, key=lambda it: counts[_spelling(it[1])] * (1 + it[1].plural) * 3 ** len(it[1].children))
    actions = [] if noun.form in usage.capitals else [_doing(verb) for verb in _actions(noun, trees, support, usage)]
    examples = [*said(", such as"), *_listed(actions), *said("them" if noun.plural else "it")] if actions else []
    if examples or kind is not Kind.REQUEST:  # "people want cells" would be wrong
        opener = "people want to do more with" if kind is Kind.REQUEST else _OPENERS[kind]
        yield Topic([*said(opener), *flatten(with_articles(noun, usage))], examples, member)


def names_topic(statement: str) -> bool:
    """Whether a statement says only what a problem is with."""
    return statement.lower().startswith(_OPENERS[Kind.PROBLEM])


def _narrows(word: Node, support: Support) -> bool:
    """The "multiple" of "multiple accounts", if much of the group has it."""
    least = {"compound": _TOPIC_SHARE, "amod": 0.25}.get(word.dep)
    return least is not None and word.key != PRODUCT and word.form not in VERDICTS and support.share(word.key) >= least


def _actions(noun: Node, trees: Sequence[Tree], support: Support, usage: Usage) -> list[str]:
    """The commonest things that people do to a noun, if there are several."""
    counts = Counter(
        _SAME_ACTIONS.get(verb.lemma, verb.lemma)
        for tree in trees
        for node in tree.nodes
        if node.key == noun.key and (verb := _done_to(node, tree, usage)) and support.share(verb.key) < _TOPIC_SHARE
    )
    least = max(2, _ACTION_SHARE * len(trees))
    actions = [verb for verb, count in counts.most_common() if count >= least and verb not in _NO_ACTIONS]
    return actions[:_MOST_ACTIONS] if len(actions) > 1 else []


def _done_to(noun: Node, tree: Tree, usage: Usage) -> Node | None:
    head = tree.nodes[tree.heads[noun.at]]
    # The parser takes the verb of "move cells" for half of a compound.
    misread = (c for c in noun.children if c.dep in ("amod", "compound") and c.tag != "VBN" and usage.is_verb(c))
    verb = head if noun.dep == "dobj" and head.pos == "VERB" else next(misread, None)
    if verb is None or verb.child("prt") or not is_common_english(verb.lemma):
        return None
    return verb if verb.subject is None or verb.subject.form in ("i", "we", "you", "me", "us") else None


def _doing(verb: str) -> Node:
    """English itself knows whether a verb drops or doubles its last letter."""
    spellings = (f"{verb}ing", f"{verb.removesuffix('e')}ing", f"{verb}{verb[-1]}ing")
    return Node(next(filter(is_common_english, spellings), spellings[1]), verb, "VERB", "VBG")


def _listed(words: Sequence[Node]) -> list[Node]:
    commas = [part for word in words[:-1] for part in (word, Node(","))][:-1]
    return [*commas, Node("or"), words[-1]]


def _is_misread_name(root: Node, tree: Tree) -> bool:
    """The tagger takes a tool's name for a verb, alone or before a noun or two."""
    if root.at or root.pos not in ("VERB", "X") or root.tag in ("VBN", "VBD") or len(tree.nodes) > 3:
        return False
    return len(tree.nodes) == 1 or (not is_common_english(root.form) and all(word.key for word in tree.nodes))


def _is_action(root: Node) -> bool:
    """Whether it is "hide cells" or "hiding cells", which both become "to hide cells"."""
    gerund = root.tag == "VBG" and root.lemma != root.form and not root.child("conj")
    return (root.tag == "VB" or gerund) and root.at == 0 and root.child("dobj") is not None


def _naming(opener: str, phrase: Node, article: str, usage: Usage) -> list[Node]:
    bare = usage.is_countable(phrase) and not phrase.child("det", "poss", "nummod")
    return report([*said(f"{opener} {article}" if bare else opener), *flatten(phrase)])


def _spelling(noun: Node) -> tuple[str, ...]:
    return tuple(word.form for word in noun.walk())
