"""Patterns that only name something, as most of a survey's answers do: "git", "sharing notebooks"."""

import re
from collections.abc import Iterator

from ideasum.condensing.deeds import gerund_of
from ideasum.condensing.lexicon import SHELLS, VERDICTS
from ideasum.condensing.pruning import Pruner
from ideasum.condensing.tree import Node, Tree, compares, denies, flatten, keys
from ideasum.condensing.usage import Usage
from ideasum.condensing.voice import report, said, with_articles
from ideasum.kinds.lexicon import BAD
from ideasum.language import is_common_english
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
    if root is None or not _is_phrase(root, tree, pruner.usage):
        return
    if kind is not Kind.REQUEST and any(node.form in VERDICTS for node in tree.nodes):
        return
    if kind is Kind.PROBLEM and compares(tree.nodes):
        kind = Kind.REQUEST  # nobody has trouble with "better search"
    lacking = _object_of(root, "of") if root.form == "lack" else None
    root = (root.lemma in SHELLS and _object_of(root, "with")) or root  # "issues with invoices" is about invoices
    phrase = pruner.prune(lacking or root)
    if (lacking or kind is Kind.REQUEST) and len(keys(phrase.walk())) == 1 < len(keys((lacking or root).walk())):
        return  # those who ask for "searchable notes" do not lack notes
    # People may like "sorting tables", but cannot want it.
    activity = root.tag == "VBG" and not root.subject and not (kind is Kind.REQUEST and phrase.child("dobj"))
    is_noun = root.pos in NOUNS or activity
    if lacking:
        yield _naming("it lacks", phrase, "a", pruner.usage)
    elif kind is Kind.REQUEST and _is_action(root) and pruner.usage.is_verb(root):
        yield report([*said("people want to"), *flatten(with_articles(phrase.saying(root.lemma), pruner.usage))])
    elif verb := _misread_verb(root, tree, pruner.usage):
        action = said(f"to {verb.form}") if kind is Kind.REQUEST else [gerund_of(verb)]
        rest = [word for word in flatten(phrase) if word.at > 0]
        yield report([*said(_OPENERS[kind]), *action, *rest])
    elif _is_misread_name(root, tree):
        yield [*said(_OPENERS[kind]), *(Node(word.form, word.lemma, "NOUN", "NN", key=word.key) for word in tree.nodes)]
    elif is_noun and not tree.nodes[-1].form.endswith(_ADJECTIVAL):
        article = "a" if kind in (Kind.REQUEST, Kind.NEUTRAL) else "the"
        yield _naming(opener_for(kind, root), phrase, article, pruner.usage)


def opener_for(kind: Kind, noun: Node) -> str:
    """People have trouble with a feature, but not with a fault."""
    return "people complain about" if kind is Kind.PROBLEM and noun.lemma in BAD else _OPENERS[kind]


def _object_of(noun: Node, preposition: str) -> Node | None:
    link = noun.child("prep")
    return link.child("pobj", "pcomp") if link and link.form == preposition else None


def _is_phrase(root: Node, tree: Tree, usage: Usage) -> bool:
    """As against a sentence, a denial, an outburst, or a word that the tagger has mistaken."""
    outburst = any(node.lemma in ("thank", "love", "hate") for node in tree.nodes)
    sentence = any(node.pos == "AUX" or (node.tag == "VBZ" and node.subject) for node in tree.nodes)
    mistaken = (
        usage.is_quality(root)
        or ("-" in root.form and usage.is_modifier(root))
        or (root.pos == "VERB" and usage.is_noun(root))
    )
    return not (sentence or denies(tree.nodes) or outburst or mistaken)


def _misread_verb(root: Node, tree: Tree, usage: Usage) -> Node | None:
    """The parser takes the verb of "print labels" for half of a compound, and that of "customize labels" for a name."""
    first = tree.nodes[0]
    if root.at and re.fullmatch(r"\w{4,}ize", first.form):
        return first
    misread = root.plural and first in root.children and first.dep == "compound" and first.form == first.lemma
    return first if misread and usage.writes(gerund_of(first).form) else None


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
    countable = usage.is_countable(phrase) or phrase.form in ("way", "option", "ability")
    bare = countable and not any(w.dep in ("det", "poss", "nummod") or w.form == "more" for w in phrase.children)
    return report([*said(f"{opener} {article}" if bare else opener), *flatten(phrase)])
