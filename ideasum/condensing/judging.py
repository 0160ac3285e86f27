"""How good a draft is as its group's statement, as far as its words can tell."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.lexicon import GOOD, POINTERS, PRODUCT
from ideasum.condensing.support import COMMON, Support
from ideasum.condensing.tree import Node, denies, keys, main_verb
from ideasum.condensing.vagueness import VAGUE, is_verdict, says_nothing, sets_scene
from ideasum.kinds.lexicon import GOOD as PRAISING
from ideasum.language import is_common_english
from ideasum.quoting import PROFANITY
from ideasum.records import Kind
from ideasum.words import word_set

_APPROVAL = GOOD | word_set("fine well perfectly ok okay could")
_ONE_PERSON = word_set("he she him her his")
_SHARED = 0.3
_SHORT = 10  # words
_KEY_SHARE = 0.15  # a word that this share of a group has is part of its point


class Tone(NamedTuple):
    """How a group's clauses are put."""

    kind: Kind
    asking: float  # the share that are requests or questions
    prompted: bool  # whether they answer a survey's question


def merit(draft: Draft, support: Support, tone: Tone) -> float:
    """On the scale of a cosine."""
    words, verb = draft.words, main_verb(draft.words)
    # "In the app" and "with Acme" add nothing, however many have the word.
    telling = keys(word for word in words if word.key != PRODUCT or word.dep not in ("pobj", "compound"))
    rarity = math.fsum(max(0.0, 1 - support.share(key) / COMMON) ** 2 for key in telling)
    omitted = math.fsum(map(support.share, support.common(_KEY_SHARE) - keys(words) - VAGUE))
    # The more clauses there are, the more it means that none of the others has a word.
    evidence = min(1.0, 0.3 + support.size / 50) ** 2
    gains = (0.045 * math.log(draft.consensus), 0.025 * math.log(draft.votes), _rank(draft, support, tone))
    costs = (
        evidence * (0.05 * rarity + 0.03 * support.oddities(words)),
        0.06 * omitted,
        0.03 * (len(keys(words) - {PRODUCT}) < 2),
        0.01 * min(draft.cuts, 6),  # each cut is a chance to misread the parse
        0.025 * max(0, len(words) - _SHORT),
        0.08 * bool(verb and verb.subject and verb.subject.form == "people" and support.lacks_object(verb)),
        sum(_burden(word, at, support) for at, word in enumerate(words)),
        0.07 * bool(verb and verb.tag == "VBD" and verb.lemma != "be"),  # one person's story, more often than not
        0.2 * bool(verb and verb.finite.form in ("would", "may", "might") and not denies(words)),
        0.15 * sets_scene(words),
        0.25 * (tone.kind is Kind.PROBLEM and _approves(words)),
        0.04 * (tone.kind is Kind.PRAISE and draft.shape is Shape.SENTENCE and not _praises(words)),
        0.25 * says_nothing(words),
        0.14 * (is_verdict(words, support) and not support.common(COMMON) <= VAGUE),
    )
    return sum(gains) - sum(costs)


def _rank(draft: Draft, support: Support, tone: Tone) -> float:
    """What is filled from counts has no consensus to show, but is seldom ungrammatical or untrue."""
    match draft.shape:
        case Shape.SENTENCE:
            return 0.0
        case Shape.ASKING:
            return 0.1 * tone.asking
        case Shape.TOPIC:
            return 0.035 if tone.prompted else -0.14
        case Shape.VERBATIM:
            return -0.16
        case Shape.COMMON_ACTION:
            return 0.24
        case Shape.COMMON_TOPIC if draft.examples:
            # Where the members share nothing but one noun, any one claim is true of only a few.
            return 0.27 if len(support.common(_SHARED) - VAGUE) < 2 else 0.17
        case Shape.COMMON_TOPIC:
            return 0.18 if tone.kind is Kind.REQUEST else 0.07
        case Shape.DISAGREEMENT:
            return 0.5


def _approves(words: Sequence[Node]) -> bool:
    """Those who write "it was working fine" mean that it no longer does, which the statement would not say."""
    forms = {word.form for word in words}
    return not (forms.isdisjoint(_APPROVAL) or denies(words) or forms & {"until", "would", "used", "better"})


def _praises(words: Sequence[Node]) -> bool:
    return any(word.form in PRAISING or word.lemma in PRAISING for word in words)


def _is_slip(word: Node, support: Support) -> bool:
    """A word that neither the rest of a sizeable group nor everyday English has is a typo, or one member's jargon."""
    unshared = bool(word.key) and support.size > 5 and not support.share(word.key)
    return unshared and "-" not in word.form and not is_common_english(word.form)


def _burden(word: Node, at: int, support: Support) -> float:
    """What one word costs the reader."""
    if PROFANITY.match(word.form) or word.form in _ONE_PERSON:
        return 0.3
    if _is_slip(word, support) or (word.pos == "NUM" and support.share(word.key) < 0.25):
        return 0.15
    if word.form in POINTERS and word.pos == "PRON":
        return -0.03 if (at, word.form) == (0, "it") else 0.05  # a first "it" is the product, and a later one anything
    return 0.05 * (word.form in ("you", "our", "us"))
