"""How good a draft is as its group's statement, as far as its words can tell."""

import math
from collections.abc import Sequence

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.lexicon import GOOD, HINGES, POINTERS, PRODUCT, SHELLS
from ideasum.condensing.support import COMMON, Support
from ideasum.condensing.tree import Node, compares, denies, keys, main_verb
from ideasum.condensing.vagueness import VAGUE, is_verdict, says_nothing, sets_scene
from ideasum.kinds.lexicon import BAD
from ideasum.language import is_common_english
from ideasum.quoting import PROFANITY
from ideasum.records import Kind
from ideasum.words import SUBJECTS, word_set

_APPROVAL = GOOD | word_set("fine well perfectly ok okay could")
_AMISS = BAD | HINGES | word_set("keep need should must still stop")
_BACKED = 0.22  # the share of a group that must make a claim in the same words for it to be fully backed


def merit(draft: Draft, support: Support, kind: Kind, prompted: bool) -> float:
    """On the scale of a cosine. `prompted` tells whether the clauses answer a survey's question."""
    words = draft.words
    # "In the app" and "with Acme" add nothing, however many have the word.
    telling = (word for word in words if word.key != PRODUCT or word.dep not in ("pobj", "compound"))
    shares = {key: support.share(key) for key in sorted(keys(telling))}
    verb = main_verb(words)
    # The more clauses there are, the more it means that none of the others has a word.
    evidence = min(1.0, 0.3 + support.size / 50)
    rarity = sum(max(0.0, 1 - share / COMMON) ** 2 for share in shares.values())
    gains = (
        0.3 * sum(min(share, 0.3 if key in VAGUE else 0.6) - 0.1 for key, share in shares.items()),
        0.3 * (support.denials - 0.3) * denies(words),
        0.3 * max(0.0, support.comparisons - 0.2) * compares(words),
        0.05 * math.log(draft.votes),
        _rank(draft, kind, support, prompted),
    )
    costs = (
        (0.1 + 0.2 * evidence**2) * (1 - backing(words, support)) ** 2,
        evidence**2 * (0.07 * rarity + 0.03 * support.oddities(words)),
        0.015 * min(draft.cuts, 6),  # each cut is a chance to misread the parse
        0.025 * max(0, len(words) - 10),
        sum(_burden(word, support) for word in words),
        0.05 * bool(verb and verb.tag == "VBD" and verb.lemma != "be"),  # one person's story, more often than not
        0.08 * bool(verb and verb.finite.form in ("would", "may", "might") and not denies(words)),
        0.08 * bool(verb and support.lacks_object(verb)),
        0.2 * sets_scene(words),
        0.2 * (kind is Kind.PROBLEM and _approves(words)),
        0.1 * (kind is Kind.PROBLEM and draft.shape is Shape.SENTENCE and not _complains(words)),
        0.3 * says_nothing(words),
        0.1 * (is_verdict(words, support) and not support.common(COMMON) <= VAGUE),
    )
    return sum(gains) - sum(costs)


def backing(words: Sequence[Node], support: Support) -> float:
    """From 0 to 1: whether others make the same claim, beyond speaking of the same thing."""
    claim = main_verb(words) or next((word for word in words if word.pos == "VERB"), None)
    if claim is None and denies(words):
        claim = next((word for word in words if word.child("det")), None)
    return min(1.0, support.claim_share(claim, denies(words)) / _BACKED) if claim else 1.0


def _rank(draft: Draft, kind: Kind, support: Support, prompted: bool) -> float:
    """A request or question is best reported as one, and a topic suits a survey's group that has few sentences."""
    asking = kind in (Kind.REQUEST, Kind.QUESTION)
    match draft.shape:
        case Shape.SENTENCE:
            return -0.06 * asking
        case Shape.ASKING if asking or kind is Kind.NEUTRAL:
            return 0.06 if asking else 0.0
        case Shape.ASKING:  # of a problem, "people want the search fixed" says no more than its topic would
            return -0.3 if len(keys(draft.words)) < 2 else -0.15
        case Shape.TOPIC:
            return -0.3 * (1 - support.fragments) - 0.08 * (kind is Kind.PROBLEM) - 0.12 * (not prompted)
        case Shape.COMMON_TOPIC:  # a few clauses may well make one claim without sharing its words
            return -0.09 if draft.examples and support.sizeable else -0.18
        case Shape.VERBATIM:
            return -0.25 - 0.06 * asking


def _complains(words: Sequence[Node]) -> bool:
    """Whether a reader can tell that something is amiss, as they cannot from "people delete each file"."""
    amiss = any(word.form in _AMISS or word.lemma in _AMISS or word.dep == "auxpass" for word in words)
    obliged = any(word.lemma == "have" and word.child("xcomp") for word in words)
    return amiss or obliged or denies(words) or compares(words)


def _approves(words: Sequence[Node]) -> bool:
    """Those who write "it was working fine" mean that it no longer does, which the statement would not say."""
    forms = {word.form for word in words}
    return not (forms.isdisjoint(_APPROVAL) or denies(words) or forms & {"until", "would", "used", "better"})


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
