"""How good a draft is as its group's statement, as far as its words can tell."""

import math
from collections.abc import Sequence

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.lexicon import GOOD, POINTERS, SHELLS, VERDICTS, WHOLES, stem
from ideasum.condensing.support import Support
from ideasum.condensing.tree import Node, compares, denies, keys, main_verb
from ideasum.language import is_common_english
from ideasum.quoting import PROFANITY
from ideasum.records import Kind
from ideasum.words import SUBJECTS, word_set

_SCENERY = word_set(
    "use buy purchase own download install stay try make order book start write give contact call go work do read "
    "take decide arrive check look request ask send update open click be"
)
_UNNAMED = (
    SHELLS
    | WHOLES
    | word_set(
        "fix hope help star rate rating review feature improvement improve "
        "same other more huge big major minor serious couple true"
    )
)
_APPROVAL = GOOD | word_set("fine well perfectly ok okay")
_VAGUE = frozenset(map(stem, WHOLES)) | {"good", "bad"}
_BACKED = 0.15  # the share of a group that must make a claim in the same words for it to be fully backed


def merit(draft: Draft, support: Support, kind: Kind, prompted: bool) -> float:
    """On the scale of a cosine. `prompted` tells whether the clauses answer a survey's question."""
    words = draft.words
    shares = {key: support.share(key) for key in sorted(keys(words))}
    verb = main_verb(words)
    # The more clauses there are, the more it means that none of the others has a word.
    evidence = min(1.0, 0.3 + support.size / 50)
    gains = (
        0.3 * sum(min(share, 0.3 if key in _VAGUE else 0.6) - 0.1 for key, share in shares.items()),
        0.3 * (support.denials - 0.3) * denies(words),
        0.3 * max(0.0, support.comparisons - 0.2) * compares(words),
        0.04 * math.log(draft.votes),
        _rank(draft.shape, kind, support, prompted),
    )
    costs = (
        0.12 * (1 - backing(words, support)),
        evidence * (0.03 * sum(share < 0.05 for share in shares.values()) + 0.01 * support.oddities(words)),
        0.015 * min(draft.cuts, 6),  # each cut is a chance to misread the parse
        0.025 * max(0, len(words) - 10),
        sum(_burden(word, support) for word in words),
        0.05 * bool(verb and verb.tag == "VBD" and verb.lemma != "be"),  # one person's story, more often than not
        0.2 * sets_scene(words),
        0.2 * (kind is Kind.PROBLEM and _approves(words)),
        0.3 * says_nothing(words),
    )
    return sum(gains) - sum(costs)


def backing(words: Sequence[Node], support: Support) -> float:
    """From 0 to 1: whether others make the same claim, beyond speaking of the same thing."""
    claim = main_verb(words) or next((word for word in words if word.pos == "VERB"), None)
    if claim is None and denies(words):
        claim = next((word for word in words if word.child("det")), None)
    return min(1.0, support.claim_share(claim, denies(words)) / _BACKED) if claim else 1.0


def says_nothing(words: Sequence[Node]) -> bool:
    """Whether a reader is left asking "what?": "it doesn't", "people have the same problem"."""
    return not any(word.key and word.pos not in ("ADV", "NUM") and word.lemma not in _UNNAMED for word in words)


def is_verdict(words: Sequence[Node]) -> bool:
    """Whether it judges the product as a whole, and nothing more."""
    return keys(words) <= _VAGUE and any(word.form in VERDICTS for word in words)


def sets_scene(words: Sequence[Node]) -> bool:
    """Whether it only tells what people did or who they are: "I made a transfer", "my school uses it"."""
    verb = main_verb(words)
    if verb is None or verb.subject is None or denies(words) or any(word.tag in ("MD", "WRB") for word in words):
        return False
    owner = verb.subject.child("poss")
    if (owner or verb.subject).form not in ("i", "we", "my", "our") or verb.child("auxpass", "acomp"):
        return False
    action, thing = verb.child("xcomp"), verb.child("dobj")
    if action and verb.lemma == "try" and verb.tag in ("VBD", "VBN"):
        return True
    if owner or (action and not thing):
        return (action or verb).lemma == "use" and verb.lemma not in ("love", "like", "hate", "want", "enjoy")
    if verb.lemma in ("have", "get", "receive"):
        return thing is not None and (thing.pos == "PROPN" or thing.form in POINTERS)
    return verb.lemma in _SCENERY


def _rank(shape: Shape, kind: Kind, support: Support, prompted: bool) -> float:
    """A request or question is best reported as one, and a topic suits a survey's group that has few sentences."""
    asking = kind in (Kind.REQUEST, Kind.QUESTION)
    match shape:
        case Shape.SENTENCE:
            return -0.06 * asking
        case Shape.ASKING:
            return 0.06 if asking else 0.0 if kind is Kind.NEUTRAL else -0.12
        case Shape.TOPIC:
            return -0.3 * (1 - support.fragments) - 0.08 * (kind is Kind.PROBLEM) - 0.12 * (not prompted)
        case Shape.COMMON_TOPIC:  # a few clauses may well make one claim without sharing its words
            return -0.06 if support.size >= 20 else -0.12
        case Shape.VERBATIM:
            return -0.25 - 0.06 * asking


def _approves(words: Sequence[Node]) -> bool:
    """Those who write "it was working fine" mean that it no longer does, which the statement would not say."""
    forms = {word.form for word in words}
    return not forms.isdisjoint(_APPROVAL) and not denies(words) and forms.isdisjoint(("until", "would", "used"))


def _is_slip(word: Node, support: Support) -> bool:
    """A word that neither the rest of a sizeable group nor everyday English has is a typo, or one member's jargon."""
    unshared = bool(word.key) and support.size > 5 and not support.share(word.key)
    return unshared and "-" not in word.form and not is_common_english(word.form)


def _burden(word: Node, support: Support) -> float:
    """What one word costs the reader."""
    if PROFANITY.match(word.form):
        return 0.3
    if word.form == "you" or (word.pos == "NUM" and support.share(word.key) < 0.25) or _is_slip(word, support):
        return 0.1
    if word.form in POINTERS and word.pos == "PRON":
        return 0.06 if word.dep in SUBJECTS else 0.12  # a first "it" is the product, but a later one is anything
    if word.form in ("only", "all") or word.lemma in SHELLS:
        return 0.06
    return 0.005 if word.at >= 0 else 0.0
