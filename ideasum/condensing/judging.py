"""How good a draft is as its group's statement, as far as its words can tell."""

import math
from collections.abc import Sequence

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.group import Group
from ideasum.condensing.lexicon import GOOD, POINTERS, PRODUCT
from ideasum.condensing.support import COMMON, COMPARING, Support
from ideasum.condensing.tree import Node, compares, denies, keys, main_verb
from ideasum.condensing.vagueness import VAGUE, is_verdict, says_nothing, sets_scene
from ideasum.kinds.lexicon import GOOD as PRAISING
from ideasum.language import is_common_english
from ideasum.quoting import PROFANITY
from ideasum.records import Kind
from ideasum.words import word_set

_APPROVAL = GOOD | word_set("fine well perfectly ok okay can could")
_TRYING = word_set("can could to")
_ONE_PERSON = word_set("he she him her his")
_TELLING = 4  # content words; a lone clause with fewer seldom stands by itself
_SHORT = 10  # words
_FAIR_CONSENSUS = 0.3  # a draft with less loses, against one that is filled from counts
_SHARED = 0.3  # the share of a group that makes a word more than one faction's
_PART_OF_POINT = 0.15  # the share of a group that must have a word for its statement to need it
_MAIN_POINT = 0.4  # and to be vague without it


def merit(draft: Draft, group: Group) -> float:
    """On the scale of a cosine."""
    gains = _rank(draft, group) + _backing(draft, group.support)
    return gains - _roughness(draft, group) - _vagueness(draft, group) - _distortion(draft, group)


def _rank(draft: Draft, group: Group) -> float:
    """What is filled from counts has no consensus to show, but is seldom ungrammatical or untrue."""
    match draft.shape:
        case Shape.SENTENCE:
            return -0.06 * (group.kind is Kind.REQUEST)
        case Shape.ASKING:
            return 0.1 * group.asking - 0.03 * (group.kind is Kind.PROBLEM)
        case Shape.TOPIC:
            return 0.035 if group.prompted else -0.14
        case Shape.VERBATIM:
            return -0.1
        case Shape.COMMON_ACTION | Shape.COMMON_PLACE:
            return 0.13
        case Shape.COMMON_TOPIC if draft.examples:
            return 0.15 if _is_scattered(group.support) else -0.04
        case Shape.COMMON_TOPIC if group.kind is Kind.REQUEST:
            return 0.11 if _is_scattered(group.support) else -0.03
        case Shape.COMMON_TOPIC:
            return 0.07 * group.support.sameness - 0.13
        case Shape.DISAGREEMENT:
            return 0.4


def _is_scattered(support: Support) -> bool:
    """Where the members share nothing but one noun, any one claim is true of only a few."""
    return len(support.common(_SHARED) - VAGUE) < 2


def _backing(draft: Draft, support: Support) -> float:
    """Whether the others say the same, in the same words, and say little else."""
    # "In the app" and "with Acme" add nothing, however many have the word.
    telling = keys(word for word in draft.words if word.key != PRODUCT or word.dep not in ("pobj", "compound"))
    rarity = math.fsum(max(0.0, 1 - support.share(key) / COMMON) ** 2 for key in telling)
    omitted = math.fsum(map(support.share, support.common(_PART_OF_POINT) - keys(draft.words) - VAGUE))
    # That none of the others has a word means more if they are many, and if they otherwise write alike.
    evidence = support.sameness * min(1.0, 0.3 + support.size / 50) ** 2
    agreement = 0.09 * math.log(draft.consensus / _FAIR_CONSENSUS) + 0.025 * math.log(draft.votes)
    return (
        agreement * draft.shape.is_from_clause
        - evidence * (0.05 * rarity + 0.03 * support.oddities(draft.words))
        - 0.09 * omitted
    )


def _roughness(draft: Draft, group: Group) -> float:
    """How likely it is to read badly."""
    words, support = draft.words, group.support
    attempts = (word for word in words if word.pos == "VERB" and word.finite.form in _TRYING)
    return (
        # Each cut is a chance to misread the parse, and is blind where there are no shared words to go by.
        (0.01 + 0.03 * (1 - support.sameness) * draft.shape.is_from_clause) * min(draft.cuts, 6)
        + 0.025 * max(0, len(words) - _SHORT)
        + 0.12 * any(map(support.lacks_object, attempts))
        + 0.05 * any(map(group.usage.is_coinage, words))
        + sum(_burden(word, at, support) for at, word in enumerate(words))
    )


def _vagueness(draft: Draft, group: Group) -> float:
    words, named, support = draft.words, keys(draft.words), group.support
    only_names = draft.shape in (Shape.TOPIC, Shape.COMMON_TOPIC)
    return (
        0.25 * says_nothing(words)
        + 0.25 * (only_names and named - VAGUE <= group.categories)  # a bank's "people have trouble with money"
        + 0.15 * sets_scene(words)
        + 0.06 * bool(support.common(_MAIN_POINT) - named - VAGUE - group.categories)
        + 0.14 * (is_verdict(words, support) and not support.common(COMMON) <= VAGUE)
        + 0.05 * (group.kind is Kind.PROBLEM and "bad" in named)  # others may say what is wrong
        + 0.03 * (len(named - {PRODUCT}) < 2)
        + 0.04 * (1 - support.sameness) * max(0, _TELLING - len(named))
    )


def _distortion(draft: Draft, group: Group) -> float:
    """How likely it is to say something other than what the group means."""
    words, verb, kind, support = draft.words, main_verb(draft.words), group.kind, group.support
    is_past = bool(verb and verb.tag == "VBD" and verb.lemma != "be")
    praises = any(word.form in PRAISING or word.lemma in PRAISING for word in words)
    return (
        0.25 * (kind is Kind.PROBLEM and _approves(words))
        + 0.08 * (kind is Kind.QUESTION and draft.shape is Shape.SENTENCE and not denies(words))
        + 0.06 * (kind is Kind.PROBLEM and support.comparisons > COMPARING and not compares(words))
        + 0.04 * (kind is Kind.PRAISE and draft.shape is Shape.SENTENCE and not praises)
        + 0.14 * (kind is Kind.REQUEST and draft.shape.is_from_clause and _wants_what_it_has(words, group))
        + 0.2 * bool(verb and verb.finite.form in ("would", "may", "might") and not denies(words))
        + 0.07 * support.sameness * is_past  # one person's story, more often than not
        # That a thing is missing is the strongest of claims, and those who speak of it mostly have it.
        + 0.08 * (_says_missing(words) and support.sizeable and draft.votes < 1 + support.size / 40)
    )


def _wants_what_it_has(words: Sequence[Node], group: Group) -> bool:
    """Where few leave it at "tables" or "Acme Sync", they want "wider tables" or "easier Acme Sync setup"."""
    named = keys(words)
    is_name = all(group.usage.capitals.get(word.form, "").istitle() for word in words if word.key)
    is_topic = is_name or (len(named) == 1 and named <= group.support.common(0.6))
    is_action = any(word.form == "to" for word in words)
    return is_topic and not is_action and group.support.says_only(named) < COMMON


def _says_missing(words: Sequence[Node]) -> bool:
    return (words[0].form == "there" and denies(words)) or any(word.form == "lacks" for word in words)


def _approves(words: Sequence[Node]) -> bool:
    """Those who write "it was working fine" mean that it no longer does, which the statement would not say."""
    forms = {word.form for word in words}
    return not (forms.isdisjoint(_APPROVAL) or denies(words) or forms & {"until", "would", "used", "better", "only"})


def _burden(word: Node, at: int, support: Support) -> float:
    """What one word costs the reader."""
    if PROFANITY.match(word.form) or word.form in _ONE_PERSON:
        return 0.3
    if _is_slip(word, support) or (word.pos == "NUM" and support.share(word.key) < 0.25):
        return 0.15
    if word.form in POINTERS and word.pos == "PRON":
        return 0.0 if (at, word.form) == (0, "it") else 0.05  # a first "it" is the product, and a later one anything
    return 0.05 * (word.form in ("you", "our", "us", "best", "worst"))


def _is_slip(word: Node, support: Support) -> bool:
    """A word that neither the rest of a sizeable group nor everyday English has is a typo, or one member's jargon."""
    unshared = bool(word.key) and support.size > 5 and not support.share(word.key)
    return unshared and "-" not in word.form and not is_common_english(word.form)
