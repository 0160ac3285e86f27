"""Tell text in another language from English, by how common its words are in each.

Classifiers over letter sequences mistake short English ("login broken") for other languages. Here a text is foreign
only on positive evidence, so jargon, names and typos count as English.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

# Those in Latin letters that wordfreq knows. Other scripts are told by their letters.
_LANGUAGES = "ca cs da de es fi fil fr hu id is it lt lv nb nl pl pt ro sh sk sl sv tr vi".split()  # noqa: SIM905
_WORDS_EACH = 4000
_LAST_LATIN_LETTER = "\u024f"
_WORDS_READ = 100

# Frequencies are Zipf values: 3 is once in a million words, and each step is ten times as often.
_UNLISTED = 3.0
_LEAD_NEEDED = 1.5
_LETTERS_NEEDED = 6
_LONG_TEXT = 8


def is_foreign(words: Sequence[str]) -> bool:
    """`words` are in lower case, without apostrophes."""
    words = words[:_WORDS_READ]
    letters = "".join(words)
    if not letters.isascii() and sum(letter > _LAST_LATIN_LETTER for letter in letters) * 2 > len(letters):
        return True
    known = sum(map(is_common_english, words)) / len(words)
    if len(words) >= _LONG_TEXT and known < 0.2 and max(map(len, words)) > 3 and min(map(len, words)) < 3:
        return True  # prose in a language that has no list; a list of tools has no little words
    evidence: dict[str, dict[str, float]] = {}
    for word in words:
        for language, frequency in _foreign().get(word, ()):
            evidence.setdefault(language, {})[word] = frequency - _UNLISTED
    for_english = sum(map(_in_english, dict.fromkeys(words)))
    return any(
        sum(found.values()) - for_english >= _LEAD_NEEDED and _is_no_coincidence(found) for found in evidence.values()
    )


def is_common_english(word: str) -> bool:
    """Whether English uses this lower-case word at least once in a million."""
    return word in _english()


def _is_no_coincidence(found: Mapping[str, float]) -> bool:
    """Any short word is common somewhere: "git" in Turkish, "lag" in Swedish, "die" in German."""
    lengths = [len(word) for word, weight in found.items() if len(word) > 1 and weight - _in_english(word) >= 1]
    return sum(lengths) >= (_LETTERS_NEEDED if len(lengths) > 1 else _LETTERS_NEEDED + 2)


def _in_english(word: str) -> float:
    return _english().get(word, _UNLISTED) - _UNLISTED


@cache
def _english() -> dict[str, float]:
    frequencies: dict[str, float] = {}
    for word, frequency in _commonest_first("en"):
        frequencies.setdefault(word.replace("'", ""), frequency)
    return frequencies


@cache
def _foreign() -> dict[str, list[tuple[str, float]]]:
    languages: dict[str, list[tuple[str, float]]] = {}
    for language in _LANGUAGES:
        for word, frequency in islice(_commonest_first(language), _WORDS_EACH):
            languages.setdefault(word, []).append((language, frequency))
    return languages


def _commonest_first(language: str) -> Iterator[tuple[str, float]]:
    from wordfreq import available_languages, read_cBpack

    # Read past wordfreq's own cache, which would keep every list whole.
    for centibels, words in enumerate(read_cBpack(available_languages("small")[language])):
        frequency = 9 - centibels / 100
        yield from ((word, frequency) for word in words)
