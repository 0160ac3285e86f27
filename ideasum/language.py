"""Tell text in another language from English, by how common its words are in each.

Classifiers over letter sequences mistake short English ("login broken") for other languages. Here a text is foreign
only on positive evidence, so jargon, names and typos count as English.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, repeat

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
    distinct = dict.fromkeys(words)
    for_english = sum(map(_in_english, distinct))
    listed = {word: _foreign()[word] for word in distinct if word in _foreign()}
    if sum(max(weights.values()) for weights in listed.values()) - for_english < _LEAD_NEEDED:
        return False  # not even if each word is taken in the language that uses it most
    evidence: dict[str, dict[str, float]] = {}
    for word, weights in listed.items():
        for language, weight in weights.items():
            evidence.setdefault(language, {})[word] = weight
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
    return _english().get(word, 0.0)


@cache
def _english() -> dict[str, float]:
    weights: dict[str, float] = {}
    for word, weight in _commonest_first(_word_lists()["en"]):
        weights.setdefault(word.replace("'", ""), weight)
    return weights


@cache
def _foreign() -> dict[str, dict[str, float]]:
    """Each word's weight in each language where it is common."""
    weights: defaultdict[str, dict[str, float]] = defaultdict(dict)
    files = _word_lists()
    for language in _LANGUAGES:
        for word, weight in islice(_commonest_first(files[language]), _WORDS_EACH):
            weights[word][language] = weight
    return dict(weights)


def _word_lists() -> dict[str, str]:
    from wordfreq import available_languages

    return available_languages("small")


def _commonest_first(file: str) -> Iterator[tuple[str, float]]:
    """Each word with its weight, which is how far its frequency lies above that of an unlisted word."""
    from wordfreq import read_cBpack

    # Read past wordfreq's own cache, which would keep every list whole.
    for centibels, words in enumerate(read_cBpack(file)):
        yield from zip(words, repeat(9 - centibels / 100 - _UNLISTED))
