"""How good a draft is as its group's statement, as far as its words can tell."""

import math
from collections.abc import Sequence, Set

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.lexicon import GOOD, POINTERS, PRODUCT, SHELLS, WHOLES, stem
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
_PLEAS = frozenset(map(stem, SHELLS | word_set("fix hope improve improvement star rate review")))
_OPINIONS = frozenset(map(stem, word_set("good bad love hate recommend useful helpful")))
_VAGUE = frozenset(map(stem, WHOLES)) | _OPINIONS | {"use"}
_UNNAMED = _PLEAS | frozenset(
    map(stem, WHOLES | word_set("work help feature same other more huge big major minor serious couple true"))
)
_APPROVAL = GOOD | word_set("fine well perfectly ok okay")
_BACKED = 0.22  # the share of a group that must make a claim in the same words for it to be fully backed
_COMMON = 0.2  # the share of a large group that a word needs in order not to be one faction's particular
_SIZEABLE = 20


def merit(draft: Draft, support: Support, kind: Kind, prompted: bool) -> float:
    """On the scale of a cosine. `prompted` tells whether the clauses answer a survey's question."""
    words = draft.words
    shares = {key: support.share(key) for key in sorted(keys(words))}
    verb = main_verb(words)
    # The more clauses there are, the more it means that none of the others has a word.
    evidence = min(1.0, 0.3 + support.size / 50)
    rarity = sum(max(0.0, 1 - share / _COMMON) ** 2 for share in shares.values())
    gains = (
        0.3 * sum(min(share, 0.3 if key in _VAGUE else 0.6) - 0.1 for key, share in shares.items()),
        0.3 * (support.denials - 0.3) * denies(words),
        0.3 * max(0.0, support.comparisons - 0.2) * compares(words),
        0.04 * math.log(draft.votes),
        _rank(draft, kind, support, prompted),
    )
    costs = (
        (0.1 + 0.1 * evidence**2) * (1 - backing(words, support)),
        evidence**2 * (0.07 * rarity + 0.02 * support.oddities(words)),
        0.015 * min(draft.cuts, 6),  # each cut is a chance to misread the parse
        0.025 * max(0, len(words) - 10),
        sum(_burden(word, support) for word in words),
        0.05 * bool(verb and verb.tag == "VBD" and verb.lemma != "be"),  # one person's story, more often than not
        0.08 * bool(verb and verb.finite.form in ("would", "may", "might") and not denies(words)),
        0.08 * bool(verb and support.lacks_object(verb)),
        0.2 * sets_scene(words),
        0.2 * (kind is Kind.PROBLEM and _approves(words)),
        0.3 * says_nothing(words),
        0.1 * (_only_judges(shares.keys()) and not _only_judges(support.common(_COMMON))),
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
    return keys(word for word in words if word.pos not in ("ADV", "NUM")) <= _UNNAMED


def lacks_subject(support: Support, categories: Set[str]) -> bool:
    """Whether all that a sizeable group shares is "fix this", or a word that turns up in every sort of group."""
    pleads = (most := support.common(0.4) - _VAGUE) and most <= _PLEAS
    drifts = (many := support.common(_COMMON) - {PRODUCT}) and many <= categories
    return support.size >= _SIZEABLE and bool(pleads or drifts)


def is_verdict(words: Sequence[Node], support: Support, categories: Set[str]) -> bool:
    """Whether it judges the product as a whole and no more, but for words that few others have."""
    said = {key for key in keys(words) if key in _VAGUE or support.size < _SIZEABLE or support.share(key) >= 0.06}
    if (verb := main_verb(words)) and verb.lemma == "work":
        said = said - {"work"} | {"good"}
    return _only_judges(said - categories if PRODUCT in said else said)


def _only_judges(keys: Set[str]) -> bool:
    return keys <= _VAGUE and not keys.isdisjoint(_OPINIONS)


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
        owned = (
            verb.lemma == "have"
            and thing is not None
            and not thing.child("prep", "acl", "relcl")
            and not verb.child("prep")
        )
        return thing is not None and (
            thing.pos == "PROPN" or thing.form in POINTERS or (owned and thing.key not in _PLEAS)
        )
    return verb.lemma in _SCENERY


def _rank(draft: Draft, kind: Kind, support: Support, prompted: bool) -> float:
    """A request or question is best reported as one, and a topic suits a survey's group that has few sentences."""
    asking = kind in (Kind.REQUEST, Kind.QUESTION)
    match draft.shape:
        case Shape.SENTENCE:
            return -0.06 * asking
        case Shape.ASKING:
            return 0.06 if asking else 0.0 if kind is Kind.NEUTRAL else -0.3 if len(keys(draft.words)) < 2 else -0.15
        case Shape.TOPIC:
            return -0.3 * (1 - support.fragments) - 0.08 * (kind is Kind.PROBLEM) - 0.12 * (not prompted)
        case Shape.COMMON_TOPIC:  # a few clauses may well make one claim without sharing its words
            return -0.09 if draft.examples and support.size >= _SIZEABLE else -0.18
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
    if word.pos == "NUM" and support.share(word.key) < 0.25:
        return 0.15
    if word.form == "you" or _is_slip(word, support):
        return 0.1
    if word.form in POINTERS and word.pos == "PRON":
        return 0.06 if word.dep in SUBJECTS else 0.12  # a first "it" is the product, but a later one is anything
    if word.form in ("only", "all", "anything", "some") or word.lemma in SHELLS:
        return 0.06
    return 0.005 if word.at >= 0 else 0.0
