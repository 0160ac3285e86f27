"""What a finished statement or a quote says, as far as its text shows without a parse."""

import re
from enum import Enum, auto
from functools import lru_cache

from ideasum.condensing.lexicon import LIGHT, NEGATIONS, PLAINEST, POINTERS, VERDICTS, stem
from ideasum.words import WHOLES, word_set

_NAMELESS = (
    LIGHT - {"see"}
    | NEGATIONS
    | VERDICTS
    | WHOLES
    | POINTERS
    | word_set(
        "a an the their there is are was were been has does keeps to of for with in on at from and or as "
        "any all every across having being easy easily love trouble complain about ask fixed work works working"
    )
)

_COMPARISON = re.compile(r"\b(?:(?:better|worse) than|as (?:good|nice) as|(?:in|su)[fp]erior to)\b")
# Between statements, "the performance is bad" only says "it is slow" with a noun.
_REWORDINGS = {
    "performance": "slow",
    "see": "view",
    "storage": "store",
    "reliability": "reliable",
    "stability": "stable",
}
_DIRECTIONS = word_set("to from")


class Stance(Enum):
    LACKS = auto()
    REFUSES = auto()
    FAILS = auto()
    HAPPENS = auto()


def named_in(text: str) -> set[str]:
    """The stems of the words with which it makes its point. "Not as good as" makes the same one as "worse than"."""
    named = {_counted_as(word) for word in _claim(_COMPARISON.sub("than", text)) if _is_telling(word)}
    return named - {"use"} or named


def words_beyond(statement: str, other: str) -> str:
    """The words with which it makes its point, less those that the other has too."""
    named = named_in(statement) - named_in(other)
    return " ".join(word for word in _claim(statement) if _is_telling(word) and _counted_as(word) in named)


def particles(statement: str) -> set[str]:
    """The "in" of "can't sign in" and the "off" of "turn off alerts", but not the "on" of "fails on tablets"."""
    words = _claim(statement)
    return ({*words[-1:]} & {"in", "on"}) | ({*words} & {"out", "off"})


def is_denial(text: str) -> bool:
    return any(word in NEGATIONS or word.endswith(("n't", "cannot")) for word in _words(text))


def names_topic(statement: str) -> bool:
    """Whether it says only what a problem is with."""
    return statement.startswith("People have trouble with")


def says_only_topic(statement: str) -> bool:
    """Whether it also gives no example of what goes wrong."""
    return names_topic(statement) and ", such as " not in statement


@lru_cache(maxsize=4096)
def gist(statement: str) -> tuple[Stance, tuple[str, ...]]:
    """The same for "People can't print" and "People have trouble printing", but not for "People want to print"."""
    words = _claim(statement)
    if not any(map(_is_telling, words)):
        return _stance(statement), tuple(words)
    start = next(at for at, word in enumerate(words) if _is_telling(word))
    kept = (word for word in words[start:] if _is_telling(word) or word in _DIRECTIONS)
    return _stance(statement), tuple(map(_counted_as, kept))


def _stance(statement: str) -> Stance:
    if "want" in _words(statement):
        return Stance.REFUSES if is_denial(statement) else Stance.LACKS
    if statement.startswith(("There is no ", "There are no ", "It lacks ")):
        return Stance.LACKS
    return Stance.FAILS if is_denial(statement) or statement.startswith("People have trouble") else Stance.HAPPENS


def _claim(text: str) -> list[str]:
    return _words(text.partition(", such as ")[0])


def _is_telling(word: str) -> bool:
    return word not in _NAMELESS and "'" not in word


def _counted_as(word: str) -> str:
    return stem(PLAINEST.get(re.sub("(?<=ch)es$|s$", "", word)) or _REWORDINGS.get(word, word))


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower().replace("’", "'"))
