"""The small classes of English words that condensing treats specially, and what every other word is counted as."""

import re
from functools import lru_cache

from wordfreq import get_frequency_dict

from ideasum.words import FILLERS, word_set
from ideasum.words import NEGATIONS as PLAIN_NEGATIONS

NEGATIONS = PLAIN_NEGATIONS | {"unable", "impossible"}

# Leaving one of these out would change what a clause claims.
HINGES = NEGATIONS | word_set(
    "only too rarely seldom longer more less fewer most least enough back almost than instead same wrong other own "
    "few little twice ago elsewhere better worse until"
)

# Words that carry a sentence's grammar rather than its point.
LIGHT = FILLERS | word_set(
    "be have do get go make take put come give let keep seem try want need wish would like able thing something "
    "anything everything stuff lot one people know think say tell see happen many much well still always"
)

# These cannot do without what follows them: "a lot of", "full of", "get to".
INCOMPLETE = word_set(
    "be get go come put worth used lot kind sort type amount number couple bunch part piece waste lack ton plenty one "
    "some all most many much none any each rid full able due way ability option bit order end rest use sense"
)

# Verdicts so alike that one may stand for another.
GOOD = word_set(
    "good great excellent amazing awesome wonderful fantastic nice lovely perfect superb outstanding terrific "
    "brilliant fabulous incredible best"
)
BAD = word_set("bad terrible awful horrible poor horrid dreadful lousy nasty worst atrocious abysmal appalling")
VERDICTS = GOOD | BAD

# Everyday words that mean one thing in feedback, and that the encoder keeps too far apart for terms to pool them.
_SYNONYMS = {
    "slow": "lag laggy lagging sluggish stutter stuttering",
    "bug": "buggy glitch glitchy glitching",
    "expensive": "pricey costly overpriced",
    "photo": "picture pic",
    "delete": "erase",
}
PLAINEST = {word: plainest for plainest, words in _SYNONYMS.items() for word in words.split()}

# Verbs that are a complaint all by themselves.
FAILINGS = word_set("crash freeze fail lag glitch hang disconnect")

PRODUCT = "app"  # what the product's own name is counted as
# Nouns that hold a place for the point: "the problem is that…".
SHELLS = word_set("problem issue thing reason point complaint part fact")
MEASURES = word_set("second minute hour day night week month year time star dollar pound euro percent")

POINTERS = word_set("it they this these that those them he she him her")

_ENDING = re.compile(
    r"(?:(?<=\w{5})at(?:e|ed|ing|ion|ive)|(?<=\w{4})(?:or|ion|(?<=iv)ity)|(?<=\w{3})(?:ing|ed|ly|ness|e))s?$"
    r"|(?<=\w\w[^s])s$"
)
_PLURAL_SHARE = 0.125
_CONTENT = word_set("NOUN PROPN VERB ADJ ADV NUM X")


@lru_cache(maxsize=50_000)
def key_of(form: str, lemma: str, pos: str) -> str:
    """What a content word is counted as: "terrible" and "awful" are one word. Empty for other words."""
    if pos not in _CONTENT or not form[:1].isalnum() or lemma in LIGHT or form in NEGATIONS:
        return ""
    return "good" if form in GOOD else "bad" if form in BAD else stem(PLAINEST.get(lemma, lemma))


@lru_cache(maxsize=50_000)
def stem(lemma: str) -> str:
    """Lemmas alone would split the count between "edit", "editing" and "editor"."""
    return re.sub(r"(?<=\w\w)([bgmnpt])\1$", r"\1", _ENDING.sub("", lemma.replace("-", "")))


def names_doer(noun: str) -> bool:
    return noun.endswith(("er", "or"))


def is_countable(noun: str) -> bool:
    """Whether English often puts it in the plural. A word too rare to tell is countable if it names a doer."""
    frequencies = get_frequency_dict("en", "small")
    if noun not in frequencies or noun.endswith("ing"):  # "building" is more often an activity than a house
        return names_doer(noun)
    plural = re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")
    abstract = noun.endswith(("ion", "ment"))
    return bool(frequencies.get(plural, 0) >= _PLURAL_SHARE * (1 + abstract) * frequencies[noun])
