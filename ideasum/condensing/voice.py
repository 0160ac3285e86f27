"""Turn one person's words into a report about everyone, with agreement and articles put right."""

import re

from ideasum.condensing.lexicon import INCOMPLETE, POINTERS, PRODUCT
from ideasum.condensing.tree import SUPPLIED, Node, denies, keys
from ideasum.condensing.usage import Usage
from ideasum.words import NOUNS, SUBJECTS, word_set

_THIRD_PERSON = {
    "i": "they", "we": "they", "me": "them", "us": "them", "my": "their", "our": "their", "mine": "theirs",
    "myself": "themselves", "ourselves": "themselves",
}  # fmt: skip
_ANYONE = {"you": "they", "your": "their", "yourself": "themselves"}
_QUANTIFIERS = word_set("more less much many most few enough little several")
_DEFINITE = word_set("the my our your")
_ANY_ONE = word_set("a an the any")
_COLLECTIVES = word_set("staff team support")


def said(words: str) -> list[Node]:
    """Words that a pattern supplies."""
    return [Node(word, word) for word in words.split()]


def with_subject(verb: Node, subject: Node) -> Node:
    """The subject may come from another clause, so it is placed before everything in this one."""
    parts = [
        Node(part.form, part.lemma, part.pos, part.tag, part.dep, SUPPLIED - 1, (), part.key)
        for part in subject.children
    ]
    placed = Node(subject.form, subject.lemma, subject.pos, subject.tag, "nsubj", SUPPLIED, parts, subject.key)
    return verb.having([placed, *verb.without(*SUBJECTS).children])


def name_subject(verb: Node, usage: Usage) -> Node:
    """Replace "it" or "they" with the noun of which the group says the same."""
    if verb.subject is None or verb.subject.form not in POINTERS or _has_dummy_subject(verb):
        return verb
    noun = usage.subject_of(verb)
    return verb if noun is None or noun.key in keys(verb.walk()) else with_subject(verb, noun)


def agree(verb: Node, usage: Usage) -> Node:
    """Make the finite verb agree with its subject as it will be reported: "I am" becomes "people are"."""
    subject, finite = verb.subject, verb.finite
    if subject is None or subject.dep == "csubj" or (finite.tag not in ("VB", "VBP", "VBZ") and finite.lemma != "be"):
        return verb
    counted = (verb.child("attr") or subject) if subject.dep == "expl" else subject
    if counted.at != SUPPLIED and not (usage.is_plural(counted) or _has_plain_number(counted, verb)):
        return verb
    plural = usage.is_plural(counted) or counted.form == "i" or counted.child("conj") is not None
    inflected = finite.saying(inflect(finite, plural))
    return inflected if finite is verb else verb.having(inflected if c is finite else c for c in verb.children)


def inflect(verb: Node, plural: bool) -> str:
    """The present tense, or "was" and "were". No other form is ever built, so no tense is ever changed."""
    if verb.form in ("was", "were"):
        return "were" if plural else "was"
    if plural:
        return "are" if verb.lemma == "be" else verb.lemma
    if verb.lemma in ("be", "have"):
        return "is" if verb.lemma == "be" else "has"
    if re.search(r"(?:[sxzo]|[cs]h)$", verb.lemma):
        return f"{verb.lemma}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb.lemma) + "s"


def with_articles(node: Node, usage: Usage) -> Node:
    """Supply the articles that hurried writers leave out, and turn "this app" into "the app"."""
    if node.pos not in NOUNS and not node.children:
        return node
    children = [with_articles(child, usage) for child in node.children]
    if node.pos not in NOUNS or node.dep in ("compound", "nmod", "conj", "npadvmod"):
        return node.having(children)
    if _is_indefinite(node, usage) and (plural := usage.usual_plural(node)):  # "can't attach a file" is about files
        return node.saying(plural).having(child for child in children if child.dep != "det")
    if usage.goes_bare(node):  # "makes my life easier" is not "makes the life easier"
        children = [child for child in children if child.form not in _DEFINITE or node.dep == "pobj"]
    if node.child("det", "poss", "nummod") or any(c.form in _QUANTIFIERS for c in children):
        return node.having(c.saying("the") if c.dep == "det" and c.form in POINTERS else c for c in children)
    if article := usage.article(node):
        children.insert(0, Node(article, article, "DET", "DT", "poss" if article == "my" else "det", SUPPLIED - 2))
    return node.having(children)


def report(words: list[Node], anyone: bool = False) -> list[Node]:
    """The first "I" or "me" becomes "people", and later ones "they". With `anyone`, so does "you"."""
    persons = _THIRD_PERSON | _ANYONE if anyone else _THIRD_PERSON
    reported: list[Node] = []
    introduced = False
    for at, word in enumerate(words):
        society = word.form in ("we", "us", "our") and not introduced and _is_opinion(words)
        if word.form == "am":
            reported.append(word.saying("are"))
        elif (
            word.form == "less"
            and words[at - 1].form == "want"
            and any(noun.tag == "NNS" and word in noun.children for noun in words)
        ):
            reported.append(word.saying("fewer"))
        elif word.form == "your" and not anyone:
            reported += said("" if _opens_plural(words[at + 1 :]) else "the")
        elif word.form not in persons or word.pos in NOUNS or society:
            introduced = introduced or word.form == "people"
            reported.append(word)
        elif introduced:
            reported += said("them" if word.form == "you" and word.dep not in SUBJECTS else persons[word.form])
        elif word.dep != "poss":
            introduced = True
            reported += said("people")
        elif not _opens_plural(words[at + 1 :]):
            reported += said("the")
    return reported


def speaks_of_anyone(verb: Node) -> bool:
    """The "you" of "you can't undo" and "it logs you out" is any customer; that of "you broke it" is not."""
    if verb.subject is None:
        return False
    if verb.subject.form != "you":
        return verb.subject.form == "it" or verb.subject.key == PRODUCT
    return verb.finite.form == "can" or (verb.lemma == "have" and verb.child("xcomp") is not None)


def _is_indefinite(noun: Node, usage: Usage) -> bool:
    if noun.dep == "pobj":
        return not noun.children and (usage.is_countable(noun) or noun.form.endswith("ing"))
    plain = all(child.form in _ANY_ONE or child.dep == "compound" or child.tag == "JJ" for child in noun.children)
    return noun.dep == "dobj" and plain


def _is_opinion(words: list[Node]) -> bool:
    """The "we" of an argument is society, not the writers."""
    if any(word.form in ("should", "must", "ought", "need") for word in words):
        return True
    return not (denies(words) or any(word.tag == "VBD" for word in words) or words[0].form in ("we", "our"))


def _opens_plural(words: list[Node]) -> bool:
    noun = next((word for word in words if word.pos in NOUNS and word.dep != "compound"), None)
    return noun is not None and noun.plural


def _has_dummy_subject(verb: Node) -> bool:
    """The "it" of "it is hard to find files" stands for nothing."""
    phrases = (word for word in verb.walk() if word.dep in ("xcomp", "ccomp", "advcl"))
    return verb.lemma in ("be", "take", "seem") and any(word.child("dobj", "nsubj", "prep") for word in phrases)


def _has_plain_number(subject: Node, verb: Node) -> bool:
    """Where the number is in doubt, the writer's verb stays: "the staff are", "a lot are", "Teams is a great app"."""
    if subject.pos not in NOUNS:
        return subject.form in ("i", "it", "this", "that", "they")
    equal = verb.child("attr")
    if equal and equal is not subject and not equal.plural and verb.finite.tag == "VBZ":
        return False
    mistagged = not subject.plural and subject.form.endswith("s")
    return not mistagged and subject.form not in _COLLECTIVES and subject.lemma not in INCOMPLETE
