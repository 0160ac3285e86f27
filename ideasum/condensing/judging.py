"""How good a draft is as its group's statement, short of its closeness in meaning, which is dear to measure."""

import math
from collections.abc import Sequence

from ideasum.condensing.drafting import Draft, Shape
from ideasum.condensing.lexicon import POINTERS, SCENERY, SHELLS
from ideasum.condensing.support import Support, denies
from ideasum.condensing.tree import VERBS, Node
from ideasum.quoting import PROFANITY
from ideasum.records import Kind


def merit(draft: Draft, support: Support, kind: Kind, prompted: bool) -> float:
    """On the scale of a cosine. Shared words earn; rare ones, length and pronouns that point at nothing cost."""
    words = draft.words
    score = sum(0.3 * (min(support.share(key), 0.6) - 0.1) for key in sorted(support.keys(words)))
    # The more clauses there are, the more it means that none of the others has a word.
    rare = sum(support.share(key) < 0.05 for key in support.keys(words))
    score -= min(1.0, support.size / 40) * (0.03 * rare + 0.01 * support.oddities(words))
    score -= 0.015 * min(draft.cuts, 6)  # each cut is a chance of a misread parse
    score += 0.3 * (support.denials - 0.3) * denies(words)
    score += 0.025 * math.log(draft.votes)
    score -= 0.005 * sum(word.at >= 0 for word in words)
    score -= 0.06 * sum(word.form in POINTERS and word.pos == "PRON" for word in words)
    score -= 0.1 * sum(word.form in ("you", "your") or _is_figure(word, support) for word in words)
    score -= 0.05 * sum(word.form == "only" or (word.lemma in SHELLS and word.dep == "nsubj") for word in words)
    score -= 0.2 * sets_scene(words) + 0.3 * says_nothing(words, support)
    score -= 0.3 * any(PROFANITY.match(word.form) for word in words)
    score -= 0.12 * (1 - backing(words, support))
    if (verb := main_verb(words)) and verb.tag == "VBD" and verb.subject and verb.subject.form == "i":
        score -= 0.04  # a story, more often than a point
    return score + _rank(draft.shape, kind, support, prompted)


def backing(words: Sequence[Node], support: Support) -> float:
    """From 0 to 1: whether others make the draft's claim, beyond speaking of the same thing."""
    verb = main_verb(words) or next((word for word in words if word.pos == "VERB"), None)
    if words[0].form == "there" and not verb:
        verb = next((word for word in words if word.child("det")), None)
    return min(1.0, support.claim_share(verb, denies(words)) / 0.15) if verb else 1.0


def says_nothing(words: Sequence[Node], support: Support) -> bool:
    """Whether a reader is left asking "what?": "it doesn't", "people don't get them", "please fix"."""
    named = support.keys(
        word for word in words if word.pos != "ADV" and word.lemma not in SHELLS and word.lemma not in ("fix", "hope")
    )
    return not named


def sets_scene(words: Sequence[Node]) -> bool:
    """Whether it only tells what people did or who they are: "people made a transfer", "people use it at work"."""
    verb = main_verb(words)
    if verb is None or verb.subject is None or denies(words) or any(word.tag in ("MD", "WRB") for word in words):
        return False
    owner = verb.subject.child("poss")
    if (owner or verb.subject).form not in (("my", "our") if owner else ("i", "we")) or verb.child("auxpass", "acomp"):
        return False
    if owner or (verb.child("xcomp") and not verb.child("dobj")):
        return (verb.child("xcomp") or verb).lemma == "use" and verb.lemma not in (
            "love",
            "like",
            "hate",
            "want",
            "enjoy",
        )
    if verb.lemma in ("have", "get", "receive"):
        thing = verb.child("dobj")
        return thing is not None and (thing.pos == "PROPN" or thing.form in POINTERS)
    return verb.lemma in SCENERY


def main_verb(words: Sequence[Node]) -> Node | None:
    return next((word for word in words if word.pos in VERBS and word.subject and word.dep != "relcl"), None)


def _rank(shape: Shape, kind: Kind, support: Support, prompted: bool) -> float:
    """A request or question is best reported as one, and a topic suits a group that writes few sentences."""
    asking = kind in (Kind.REQUEST, Kind.QUESTION)
    if shape is Shape.ASKING:
        return 0.06 if asking else 0.0 if kind is Kind.NEUTRAL else -0.12
    if shape is Shape.SUBJECT:
        return -0.06
    if shape is Shape.TOPIC:
        return -0.3 * (1 - support.fragments) - 0.08 * (kind is Kind.PROBLEM) - 0.12 * (not prompted)
    return -0.06 * asking - 0.25 * (shape is Shape.VERBATIM)


def _is_figure(word: Node, support: Support) -> bool:
    return word.pos == "NUM" and support.share(support.key(word)) < 0.25
