"""Themes: related ideas under one term, such as "notifications"."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from ideasum.catalogue.records import Idea
from ideasum.condensing.capitals import learn_capitals
from ideasum.condensing.lexicon import LIGHT, MEASURES, SHELLS, stem
from ideasum.kinds.lexicon import BAD, GOOD
from ideasum.records import Clause
from ideasum.words import NOUNS, WHOLES, Word, unpack, word_set

# Qualities that people speak of from both ends and in any part of speech, so that no one term would gather them.
_QUALITIES = {
    "speed": "speed speedy slow slowness sluggish fast quick lag laggy latency performance snappy",
    "price": "price pricey pricing expensive cheap costly overpriced affordable inexpensive",
    "reliability": "reliability reliable unreliable stability stable unstable crash freeze bug buggy glitch glitchy",
    "ease of use": "usability intuitive unintuitive confusing complicated clunky",
    "login": "login signin logon password authentication authenticate",
}
_QUALITY_OF = {stem(word): quality for quality, words in _QUALITIES.items() for word in words.split()}
# "Takes forever" and "a shorter delivery time" are about speed, though no one word in them is.
_DURATIONS = word_set("time forever age long")
_LASTING = word_set("take wait short reduce")
_NO_THEME = LIGHT | MEASURES | SHELLS | WHOLES | {"feature", "option", "ability", "user", "experience", "work", "use"}

_LEAST_SHARE = 0.4  # of an idea's clauses that must have a term
_MOST_SHARE = 0.6  # a term in this share of all clauses sets no idea apart
_WIDE_SHARE = 0.25  # the same, where there are many ideas
_PRODUCT_SHARE = 0.025  # a name in this share of all clauses is the product's own, which every idea is about
_MANY_IDEAS = 40  # with fewer, shares of the whole say little


def find_themes(
    ideas: Sequence[Idea], members: Mapping[str, Sequence[Clause]], synonyms: Mapping[str, str] = MappingProxyType({})
) -> Mapping[str, str]:
    """A theme for each idea in `members` that shares a term with another, which may be an older idea with a theme."""
    questions: defaultdict[str | None, list[Idea]] = defaultdict(list)
    for idea in ideas:
        if not idea.general:
            questions[idea.question].append(idea)
    return {id_: theme for own in questions.values() for id_, theme in _themes(own, members, synonyms).items()}


def _themes(
    ideas: Sequence[Idea], members: Mapping[str, Sequence[Clause]], synonyms: Mapping[str, str]
) -> dict[str, str]:
    parses = {idea.id: [unpack(clause.parse) for clause in members[idea.id]] for idea in ideas if idea.id in members}
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    shares: dict[str, dict[str, float]] = {}
    for id_, own in parses.items():
        counts: Counter[str] = Counter()
        for words in own:
            terms = _terms(words, synonyms)
            counts.update(terms.keys())
            for term, spelling in terms.items():
                spellings[term][spelling] += 1
        shares[id_] = {term: count / len(own) for term, count in counts.items()}

    capitals = learn_capitals(words for own in parses.values() for words in own)
    names = {term: _name(forms, capitals) for term, forms in spellings.items()}
    standing = {_term_of(idea.theme, synonyms): idea.theme for idea in ideas if idea.theme and idea.id not in members}
    candidates = {
        id_: {term: share for term, share in own.items() if share >= _LEAST_SHARE} for id_, own in shares.items()
    }
    spread = Counter(term for own in candidates.values() for term in own)
    usable = {term for term in spread if spread[term] > 1} - _pervasive(ideas, shares, names, spread) | standing.keys()

    def best(own: Mapping[str, float]) -> str | None:
        """Most of the idea's clauses have it, and few other ideas do."""
        weights = {term: own[term] * math.log(2 + len(ideas) / spread[term]) for term in sorted(own.keys() & usable)}
        return max(
            weights, key=lambda term: weights[term] * (2 if term in _QUALITIES or " " in term else 1), default=None
        )

    # A term that ends up with one idea is no theme, and that idea may fit its second choice.
    while True:
        chosen = {id_: choice for id_, own in candidates.items() if (choice := best(own))}
        lonely = {term for term, count in Counter(chosen.values()).items() if count == 1} - standing.keys()
        if not lonely:
            return {id_: standing.get(term) or names[term] for id_, term in chosen.items()}
        narrowest = min(spread[term] for term in lonely)
        usable -= {term for term in lonely if spread[term] == narrowest}


def _terms(words: Sequence[Word], synonyms: Mapping[str, str]) -> dict[str, str]:
    """A clause's nouns and qualities, each with the way it is spelled here."""
    terms = {}
    for at, word in enumerate(words):
        if quality := "speed" if _is_duration(words, at) else _QUALITY_OF.get(stem(word.lemma)):
            terms[quality] = quality
        elif _is_term(word):
            if at and (_is_term(first := words[at - 1]) or _is_sort(first)):
                terms[_term_of(f"{first.lemma} {word.lemma}", synonyms)] = f"{first.text} {word.text}".lower()
            terms[_term_of(word.lemma, synonyms)] = word.text.lower()
    return terms


def _is_duration(words: Sequence[Word], at: int) -> bool:
    if words[at].lemma not in _DURATIONS:
        return False
    of_action = at > 0 and words[at].lemma == "time" and words[at - 1].text.lower().endswith(("ing", "up"))
    return of_action or any(word.lemma in _LASTING for word in words)


def _is_sort(word: Word) -> bool:
    """The "dark" of "dark mode", but not the "great" of "great staff"."""
    return word.tag == "JJ" and word.dep == "amod" and word.lemma not in GOOD and word.lemma not in BAD


def _is_term(word: Word) -> bool:
    return word.pos in NOUNS and word.lemma not in _NO_THEME and word.text.isalpha()


def _term_of(word: str, synonyms: Mapping[str, str]) -> str:
    return word if word in _QUALITIES else stem(synonyms.get(word.lower(), word.lower()))


def _name(spellings: Counter[str], capitals: Mapping[str, str]) -> str:
    """The plural reads better as a heading, if people use it at all often."""
    spelling = max(sorted(spellings), key=lambda form: spellings[form] * (4 if form.endswith("s") else 1))
    return " ".join(capitals.get(word, word) for word in spelling.split())


def _pervasive(
    ideas: Sequence[Idea], shares: Mapping[str, Mapping[str, float]], names: Mapping[str, str], spread: Counter[str]
) -> set[str]:
    """The terms for what all the feedback is about: the product's name, or the topic of a question."""
    sizes = {idea.id: idea.size for idea in ideas if idea.id in shares}
    total = sum(sizes.values())
    overall: defaultdict[str, float] = defaultdict(float)
    for id_, size in sizes.items():
        for term, share in shares[id_].items():
            overall[term] += share * size / total
    asked = set(map(stem, re.findall(r"\w+", (ideas[0].question or "").lower())))
    many = len(sizes) >= _MANY_IDEAS
    return {
        term
        for term in spread.keys() - _QUALITIES.keys()
        if term in asked
        or overall[term] > _MOST_SHARE
        or (many and overall[term] > (_WIDE_SHARE if names[term].islower() else _PRODUCT_SHARE))
    }
