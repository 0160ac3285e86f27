"""A check of a built sentence. It would rather refuse a good one than pass a bad one: there are other drafts."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from ideasum.condensing.lexicon import POINTERS, PRODUCT, SHELLS
from ideasum.condensing.tree import Node
from ideasum.words import AUXILIARIES, FINITE, NOUNS, SUBJECTS, VERBS, word_set

MOST_WORDS = 16

_WORD = re.compile(r"'|'?[^\W_]+(?:-[^\W_]+)*")

_NEVER_FIRST = word_set("ADP SCONJ CCONJ ADV PART AUX INTJ")
_NEVER_LAST = word_set("a an the their your and or but of than because if that with from as like very not worth to")
_NEVER_BARE = word_set("be do get take keep give put seem become")
_TRANSITIVE = word_set("have make use access want need allow")
_COMPLEMENTS = ("dobj", "attr", "acomp", "xcomp", "ccomp", "prep", "prt", "oprd", "advmod", "auxpass", "npadvmod")
_LINKING = word_set("be look feel seem sound smell taste get become stay remain go run turn come arrive appear work")
_FELT = word_set("disappointed frustrated annoyed pleased satisfied impressed")
_PERSONS = word_set("i we they you people everyone user customer")
_NO_PARTICIPLES = word_set("broke froze went did took gave wrote came ran saw ate began chose fell forgot drove")
_FORMS_AFTER = {"be": ("VBG", "VBN"), "have": ("VBN",), "get": ("VBN",)}


def is_grammatical(words: Sequence[Node]) -> bool:
    return (
        2 <= len(words) <= MOST_WORDS
        and words[0].pos not in _NEVER_FIRST
        and words[0].tag not in ("WDT", "WP")
        and words[0].form != "please"
        and words[-1].form not in _NEVER_LAST
        and words[-2].form != "what"
        and not (words[-2].lemma == "be" and words[-1].form in ("more", "less"))
        and (words[-2].form, words[-2].dep) != ("as", "advmod")
        and all(_WORD.fullmatch(word.form) for word in words)
        and _opens_plainly(words)
        and not _runs_on(words)
        and not _lends_feeling(words)
        and all(_may_follow(*pair) for pair in pairwise(words))
        and all(map(_is_whole, words))
    )


def _opens_plainly(words: Sequence[Node]) -> bool:
    """Refuses "it after updating fails", "the app since May is slow" and "great on a laptop fails"."""
    opening = list(takewhile(lambda word: word.tag not in FINITE, words))
    if not words[0].pos or len(opening) == len(words):
        return words[0].form != "people" or words[1].pos in ("", "VERB", "AUX", "ADV")
    if words[0].tag == "PRP":
        return all(word.pos == "ADV" for word in opening[1:])
    return not (words[0].pos == "ADJ" and words[1].pos in ("ADP", "PRON")) and all(w.pos != "SCONJ" for w in opening)


def _runs_on(words: Sequence[Node]) -> bool:
    """A word said twice, a pile of nouns, or more finite verbs than there are subjects for them."""
    content = [word.key for word in words if word.key not in ("", PRODUCT)]
    if len(set(content)) < len(content):
        return True
    pile = "NNNN" in "".join("N" if word.pos in NOUNS else "-" for word in words)
    subjects = sum(word.dep in SUBJECTS or word.dep == "cc" for word in words)
    finites = [word for word in words if word.tag in FINITE]
    joined = any(word.pos in ("SCONJ", "CCONJ") or word.tag.startswith("W") for word in words)
    spliced = len(finites) > 1 and finites[0].lemma == "be" and not joined
    return pile or spliced or len(finites) > max(1, subjects)


def _lends_feeling(words: Sequence[Node]) -> bool:
    """Refuses "the zip is disappointed"."""
    subject = next((word for word in words if word.dep in SUBJECTS), None)
    is_thing = subject is not None and _PERSONS.isdisjoint((subject.form, subject.lemma))
    return is_thing and any(verb.lemma == "be" and word.form in _FELT for verb, word in pairwise(words))


def _may_follow(first: Node, second: Node) -> bool:
    if first.form == second.form or (first.form in ("a", "an") and second.plural and second.dep != "compound"):
        return False
    listed = first.pos in NOUNS or (first.pos == "VERB" and first.at == second.at - 2)
    if second.parted and listed and second.pos in NOUNS | {"ADJ", "VERB"} and second.tag not in FINITE:
        return False  # a list that has lost its commas
    if first.form == "it" and first.dep in SUBJECTS | {"nmod"} and (second.pos in NOUNS or second.pos == "ADJ"):
        return False
    if first.form in ("a", "an", "the", "their", "no"):
        unfit = second.pos in ("DET", "ADP", "AUX", "PRON", "CCONJ") or second.form in ("still", "sometimes")
        return not unfit and second.tag not in FINITE
    if second.pos == "ADJ" and second.dep not in ("amod", "compound"):  # "is to slow", "is slow useless", "loads slow"
        return first.pos != "ADJ" and first.tag != "TO" and (first.pos != "VERB" or first.lemma in _LINKING)
    if first.pos == "ADJ" and second.tag in FINITE:
        return first.dep != "advmod"
    if (first.lemma == "be" and second.form == "been") or (first.lemma == "have" and second.form == "be"):
        return False
    return not (first.tag in FINITE and second.tag in FINITE and first.dep not in ("relcl", "advcl"))


def _is_whole(word: Node) -> bool:
    """Whether a word has the company that it needs, and no more."""
    deps = [child.dep for child in word.children]
    if sum(dep in SUBJECTS for dep in deps) > 1 or deps.count("dobj") > 1 or deps.count("det") > 1:
        return False
    if word.dep == "ccomp" and word.pos in VERBS and (word.subject is None or word.finite.tag == "VBG"):
        return False
    if word.pos in VERBS and word.dep not in AUXILIARIES:
        return _has_right_form(word) and _is_complete(word)
    if word.pos == "PRON":
        return not {"compound", "nmod", "det"} & {*deps} and all(child.at > word.at for child in word.children)
    if word.pos in NOUNS:
        clausal = any(c.dep in SUBJECTS | AUXILIARIES | {"dobj"} or c.form == "when" for c in word.children)
        return not clausal and not (word.plural and _has_wrong_number(word))
    if word.form == "between":
        return any(child.plural or child.child("conj") for child in word.children)
    if word.dep == "prep" and word.form in ("for", "at", "into", "about", "by"):
        return any(child.pos != "ADJ" or child.form == "free" for child in word.children)
    return word.tag != "JJ" or "det" not in deps


def _has_wrong_number(plural: Node) -> bool:
    """Refuses "a files", and "opening files crash it", whose true subject is "opening"."""
    if plural.dep in SUBJECTS and any(child.form.endswith("ing") and child.at < plural.at for child in plural.children):
        return True
    return any(child.form in ("a", "an", "each", "every") for child in plural.children) and not plural.child(
        "amod", "nummod"
    )


def _is_complete(verb: Node) -> bool:
    """Refuses "won't let people" and "can't use on a tablet", but not "easy to use"."""
    if verb.dep in ("xcomp", "relcl") or verb.child("auxpass"):
        return True
    if verb.lemma == "be" and verb.subject and not verb.child("acomp"):
        # "The problem is the zip" and "it is the zip" only lead up to a statement, unlike "it is a flimsy zip".
        role = verb.child("attr")
        leads_up = verb.child("ccomp") or (role and not role.child("amod", "compound", "prep"))
        if verb.subject.lemma in SHELLS or (verb.subject.form in POINTERS and leads_up):
            return False
    if verb.subject and verb.subject.form == "i" and (role := verb.child("attr")):
        return role.plural  # "people are a new user"
    if verb.lemma == "let":
        return verb.child("ccomp", "xcomp", "prt", "advmod", "prep") is not None
    if verb.lemma in _TRANSITIVE:
        return verb.child("dobj", "xcomp", "ccomp", "oprd") is not None
    return verb.lemma not in _NEVER_BARE or verb.child(*_COMPLEMENTS) is not None


def _has_right_form(verb: Node) -> bool:
    """Refuses "doesn't works", "is work", "is slowly" and "works not"."""
    if verb.lemma == "be" and not verb.child("acomp", "attr", "prep", "ccomp", "xcomp"):
        return not any(child.form.endswith("ly") for child in verb.children)
    auxiliaries = [child for child in verb.children if child.dep in AUXILIARIES]
    if auxiliaries and verb.form in _NO_PARTICIPLES:
        return False
    if auxiliaries:
        return verb.tag in _FORMS_AFTER.get(auxiliaries[-1].lemma, ("VB", "VBP"))
    return verb.lemma == "be" or verb.tag not in FINITE or all(child.form != "not" for child in verb.children)
