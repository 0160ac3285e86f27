"""A check of a built sentence's word order. It knows few shapes, and refuses the rest: there are always other drafts."""

from collections.abc import Sequence
from itertools import pairwise

from ideasum.condensing.tree import AUXILIARIES, NOUNS, SUBJECTS, VERBS, Node

MOST_WORDS = 16

_FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})
_NEVER_LAST = frozenset(
    "a an the their your and or but of than because if that with from as like very not worth".split()
)
_NEVER_BARE = frozenset("be do have make get take use keep let give put want need seem become".split())
_COMPLEMENTS = ("dobj", "attr", "acomp", "xcomp", "ccomp", "prep", "prt", "oprd", "advmod", "auxpass", "npadvmod")
_FORMS_AFTER = {"be": ("VBG", "VBN"), "have": ("VBN",)}


def is_grammatical(words: Sequence[Node]) -> bool:
    if not 2 <= len(words) <= MOST_WORDS or words[-1].form in _NEVER_LAST or words[-1].tag == "TO":
        return False
    if words[0].pos in ("ADP", "SCONJ", "CCONJ", "ADV", "PART", "AUX", "INTJ") or words[0].tag in ("WDT", "WP"):
        return False
    if not all(word.form.lstrip("'").replace("-", "").isalnum() or word.form == "'" for word in words):
        return False
    if any(all(word.pos in NOUNS for word in words[at : at + 4]) for at in range(len(words) - 3)):
        return False
    finite = sum(word.tag in _FINITE for word in words)
    if finite > max(1, sum(word.dep in SUBJECTS or word.dep == "cc" for word in words)):
        return False
    return all(_may_follow(*pair) for pair in pairwise(words)) and all(map(_is_whole, words))


def _may_follow(first: Node, second: Node) -> bool:
    if first.form == second.form or (first.form in ("a", "an") and second.plural and second.dep != "compound"):
        return False
    if second.parted and first.pos in NOUNS and second.pos in NOUNS | {"ADJ"}:
        return False  # a list that has lost its commas
    if first.form in ("a", "an", "the", "their"):
        return second.pos not in ("DET", "ADP", "AUX", "PRON", "CCONJ") and second.tag not in _FINITE
    return not (first.tag in _FINITE and second.tag in _FINITE and first.dep not in ("relcl", "advcl"))


def _is_whole(word: Node) -> bool:
    """Whether a word has the company that it needs."""
    deps = [child.dep for child in word.children]
    if sum(dep in SUBJECTS for dep in deps) > 1 or deps.count("dobj") > 1 or deps.count("det") > 1:
        return False
    if (
        word.lemma in _NEVER_BARE
        and word.pos in VERBS
        and word.dep not in AUXILIARIES | {"xcomp", "relcl"}
        and not word.child(*_COMPLEMENTS)
    ):
        return False
    if word.dep == "prep" and word.form in ("for", "at", "into", "about", "by"):
        return bool(deps)
    if word.pos == "ADJ" and word.tag == "JJ" and "det" in deps:
        return False
    if word.pos in NOUNS:
        return not any(dep in SUBJECTS or dep in AUXILIARIES for dep in deps)
    if word.pos not in VERBS or word.dep in AUXILIARIES:
        return True
    auxiliaries = [child for child in word.children if child.dep in AUXILIARIES]
    if not auxiliaries:
        return word.lemma == "be" or word.tag not in _FINITE or all(child.form != "not" for child in word.children)
    return word.tag in _FORMS_AFTER.get(auxiliaries[-1].lemma, ("VB", "VBP")) or auxiliaries[-1].lemma == "get"
