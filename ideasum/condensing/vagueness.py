"""Statements that make no point: bare verdicts, pleas that name nothing, and scenes."""

from collections.abc import Sequence, Set

from ideasum.condensing.lexicon import POINTERS, PRODUCT, SHELLS, stem
from ideasum.condensing.support import COMMON, Support
from ideasum.condensing.tree import Node, denies, keys, main_verb
from ideasum.kinds.lexicon import BAD, BAD_VERDICTS, GOOD_VERDICTS
from ideasum.words import NOUNS, WHOLES, word_set


def _stems(words: Set[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


_ANYTHING = _stems(WHOLES | {"use", "feature"})
_OPINIONS = _stems(GOOD_VERDICTS | BAD_VERDICTS | word_set("thankful grateful appreciate"))
VAGUE = _ANYTHING | _OPINIONS
_PLEAS = _stems(SHELLS | word_set("fix hope improve improvement star"))
_DEGREES = word_set("same other new more huge big major minor serious couple true")
_UNNAMED = _PLEAS | _ANYTHING | _stems(_DEGREES | word_set("work help rate review"))
_SCENERY = word_set(
    "use buy purchase own download install stay try make order book start write give contact call go work do read "
    "take decide arrive check look request ask send update open click be"
)
_QUARTER = 0.25
_FEWEST_FOR_NAMES = 10
_STRAY = 0.06  # a word in less of a sizeable group than this is no part of what the group says


def is_verdict(words: Sequence[Node], support: Support, categories: Set[str] = frozenset()) -> bool:
    """Whether it judges the product as a whole and no more: "it doesn't work", "best recipe app"."""
    whole = _ANYTHING | categories if PRODUCT in keys(words) else _ANYTHING
    said = [word for word in words if word.key and word.key not in whole]
    said = [word for word in said if word.key in _OPINIONS or not support.sizeable or support.share(word.key) >= _STRAY]
    # As nouns, "fan" and "junk" are things.
    return bool(said) and all(word.pos not in NOUNS and (word.key in _OPINIONS or word.key == "work") for word in said)


def shares_only_verdict(support: Support, categories: Set[str]) -> bool:
    """Whether a large group has nothing in common but "great recipe app", whatever a few of its members add."""
    shared = support.common(COMMON)
    return support.sizeable and PRODUCT in shared and bool(shared & _OPINIONS) and shared <= VAGUE | categories


def says_nothing(words: Sequence[Node]) -> bool:
    """Whether a reader is left asking "what?": "it doesn't", "people have the same problem"."""
    return keys(word for word in words if word.pos not in ("ADV", "NUM")) <= _UNNAMED


def shares_nothing(support: Support, categories: Set[str]) -> bool:
    """Whether all that a sizeable group shares is "fix this", or a word that turns up in every sort of group."""
    pleads = (most := support.common(2 * COMMON) - VAGUE) and most <= _PLEAS
    drifts = (many := support.common(_QUARTER) - {PRODUCT, "easy"}) and many <= categories
    return support.sizeable and bool(pleads or drifts)


def shares_only_names(support: Support, names: Set[str]) -> bool:
    """Whether many speak of a brand or a device, and each says something else of it."""
    shared = support.common(COMMON) - VAGUE - {"lack"}
    prevails = support.size >= _FEWEST_FOR_NAMES and not shared.isdisjoint(support.common(0.5))
    return prevails and shared <= names and support.says_only(shared) < COMMON


def sets_scene(words: Sequence[Node]) -> bool:
    """Whether it only tells what people did or who they are: "I made a transfer", "my school uses it"."""
    verb = main_verb(words)
    if verb is None or verb.subject is None or denies(words) or any(word.tag in ("MD", "WRB") for word in words):
        return False
    if any(word.form in BAD for word in words):  # "I ordered the wrong size"
        return False
    owner = verb.subject.child("poss")
    if (owner or verb.subject).form not in ("i", "we", "my", "our") or verb.child("auxpass", "acomp"):
        return False
    action, thing = verb.child("xcomp"), verb.child("dobj")
    if action and verb.lemma == "try" and verb.tag in ("VBD", "VBN"):
        return True
    if owner or (action and not thing):
        return (action or verb).lemma == "use" and verb.lemma not in ("love", "like", "hate", "want", "enjoy")
    if thing and verb.lemma in ("have", "get", "receive"):
        qualified = thing.child("prep", "acl", "relcl") or verb.child("prep") or thing.lemma in SHELLS
        return thing.pos == "PROPN" or thing.form in POINTERS or (verb.lemma == "have" and not qualified)
    return verb.lemma in _SCENERY
