"""Turn one person's words into a report about everyone, with agreement and articles put right."""

import re

from ideasum.condensing.lexicon import FIRST_PERSON, INCOMPLETE, POINTERS
from ideasum.condensing.support import Support, denies
from ideasum.condensing.tree import AUXILIARIES, NOUNS, Node

_THIRD_PERSON = {
    "i": "they", "we": "they", "me": "them", "us": "them", "my": "their", "our": "their", "mine": "theirs",
    "myself": "themselves", "ourselves": "themselves",
}  # fmt: skip
_ANYONE = {"you": "they", "your": "their", "yourself": "themselves"}
_SINGULAR = {"be": "is", "have": "has"}
_QUANTIFIERS = frozenset({"more", "less", "much", "many", "most", "few", "enough", "little", "several"})
_COLLECTIVE = frozenset({"staff", "team", "support"})


def said(words: str) -> list[Node]:
    """Words that a pattern supplies."""
    return [Node(word, word) for word in words.split()]


def with_subject(verb: Node, subject: Node) -> Node:
    subject = Node(subject.form, subject.lemma, subject.pos, subject.tag, "nsubj", -1, subject.children)
    return verb.having([subject, *(child for child in verb.children if child is not verb.subject)])


def name_subject(verb: Node, support: Support) -> Node:
    """Replace "it" or "they" with the noun of which the group says the same."""
    subject = verb.subject
    if subject is None or subject.form not in POINTERS or _is_dummy(subject, verb):
        return verb
    noun = support.subject_of(verb)
    if noun is None or support.key(noun) in support.keys(verb.walk()):
        return verb
    return with_subject(verb, standing(noun))


def standing(noun: Node) -> Node:
    """A noun from another clause, placed before everything in this one."""
    modifiers = [Node(word.form, word.lemma, word.pos, word.tag, word.dep, -2) for word in noun.children]
    return Node(noun.form, noun.lemma, noun.pos, noun.tag, "nsubj", -1, modifiers)


def agree(verb: Node, support: Support) -> Node:
    """Make the finite verb agree with its subject, as it will be reported: "I am" becomes "people are"."""
    subject = verb.subject
    if subject is None or subject.dep == "csubj":
        return verb
    counted = (verb.child("attr") or subject) if subject.dep == "expl" else subject
    finite = verb.child(*AUXILIARIES) or verb
    if finite.tag not in ("VB", "VBP", "VBZ") and finite.lemma != "be":
        return verb
    plural = support.is_plural(counted) or counted.form in FIRST_PERSON or counted.child("conj") is not None
    if counted.at >= 0 and not _number_is_plain(counted):
        return verb
    if (
        counted.pos in NOUNS
        and finite.tag == "VBZ"
        and (named := verb.child("attr"))
        and not named.plural
        and named is not counted
    ):
        return verb  # "Teams is a great app"
    inflected = finite.saying(inflect(finite, plural))
    if finite is verb:
        return inflected
    return verb.having([inflected if child is finite else child for child in verb.children])


def inflect(verb: Node, plural: bool) -> str:
    if verb.form in ("was", "were"):
        return "were" if plural else "was"
    if plural:
        return "are" if verb.lemma == "be" else verb.lemma
    if verb.lemma in _SINGULAR:
        return _SINGULAR[verb.lemma]
    if re.search(r"(?:[sxzo]|[cs]h)$", verb.lemma):
        return f"{verb.lemma}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb.lemma) + "s"


def with_articles(node: Node, support: Support) -> Node:
    """Supply the articles that hurried writers leave out, and turn "this app" into "the app"."""
    children = [with_articles(child, support) for child in node.children]
    if node.pos not in NOUNS or node.dep in ("compound", "nmod", "conj", "npadvmod"):
        return node.having(children)
    determiner = node.child("det", "poss", "nummod")
    quantified = any(child.form in _QUANTIFIERS for child in node.children)
    if determiner is None and not quantified and (article := support.article(node)):
        children.insert(0, Node(article, pos="DET", dep="poss" if article == "my" else "det", at=-3))
    elif determiner and determiner.form in ("this", "these", "that", "those"):
        children = [child.saying("the") if child.at == determiner.at else child for child in children]
    return node.having(children)


def report(words: list[Node], anyone: bool = False) -> list[Node]:
    """The first "I" or "me" becomes "people", and later ones "they". With `anyone`, so does "you"."""
    persons = _THIRD_PERSON | _ANYONE if anyone else _THIRD_PERSON
    reported: list[Node] = []
    introduced = False
    for at, word in enumerate(words):
        if (
            word.form not in persons
            or word.pos in NOUNS
            or (word.form in ("we", "us", "our") and not introduced and _is_opinion(words))
        ):
            introduced = introduced or word.form == "people"
            reported.append(word)
        elif introduced:
            reported += said(persons[word.form])
        elif word.dep != "poss":
            introduced = True
            reported += said("people")
        elif not _owns_plural(words[at + 1 :]):
            reported += said("the")
    return reported


def speaks_of_anyone(verb: Node) -> bool:
    """The "you" of "you can't undo" and "you have to wait" is any customer; that of "you broke it" is not."""
    subject, auxiliary = verb.subject, verb.child("aux")
    if subject is None or subject.form != "you":
        return False
    return (auxiliary is not None and auxiliary.form == "can") or (verb.lemma == "have" and bool(verb.child("xcomp")))


def _is_opinion(words: list[Node]) -> bool:
    """The "we" of an argument is society, not the writers."""
    if any(word.form in ("should", "must", "ought", "need") for word in words):
        return True
    return not (denies(words) or any(word.tag == "VBD" for word in words) or words[0].form in ("we", "our"))


def _owns_plural(words: list[Node]) -> bool:
    noun = next((word for word in words if word.pos in NOUNS and word.dep != "compound"), None)
    return noun is not None and noun.plural


def _is_dummy(subject: Node, verb: Node) -> bool:
    """The "it" of "it is hard to find files" stands for nothing."""
    phrases = [word for word in verb.walk() if word.dep in ("xcomp", "ccomp", "advcl")]
    return verb.lemma in ("be", "take", "seem") and any(word.child("dobj", "nsubj", "prep") for word in phrases)


def _number_is_plain(subject: Node) -> bool:
    """Collectives and quantities keep the verb that the writer gave them."""
    if subject.pos not in NOUNS:
        return subject.form in ("i", "it", "this", "that", "they")
    if subject.tag in ("NN", "NNP") and subject.form.endswith("s"):
        return False  # perhaps a mistagged plural
    return subject.form not in _COLLECTIVE and subject.lemma not in INCOMPLETE
