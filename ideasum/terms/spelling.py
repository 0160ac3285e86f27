"""Variants that differ in their letters alone: inflections, misspellings, and spaces or hyphens."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping

from ideasum.language import is_common_english
from ideasum.words import Word

_SHORTEST_TYPO = 5
_LONGEST_TYPO = 20
_TYPO_RARITY = 3  # the right spelling is at least this many times as common


def learn_base_forms(words: Iterable[Word]) -> dict[str, str]:
    """The base form of each lower-case spelling, as most of its uses have it.

    The parser gives "meeting" the lemma "meet" in one clause and "meeting" in the next. A vote makes it one term.
    """
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    counts: Counter[str] = Counter()
    for (spelling, lemma, tag), count in Counter((word.text.lower(), word.lemma, word.tag) for word in words).items():
        # A capital makes the parser take "Notifications" for a name, and leave it as it is.
        votes[spelling][lemma] += count * (tag not in ("NNP", "NNPS"))
        counts[spelling] += count
    lemmas = {spelling: _mended(max(sorted(own), key=own.__getitem__), counts) for spelling, own in votes.items()}
    corrections = _corrections(counts, lemmas)
    return {spelling: lemmas[corrections.get(spelling, spelling)] for spelling in lemmas}


def _mended(lemma: str, spellings: Container[str]) -> str:
    """The lemmatiser guesses at verbs that it does not know: "uninstalle", "instal"."""
    if is_common_english(lemma):
        return lemma
    return next((form for form in (lemma.removesuffix("e"), lemma + lemma[-1:]) if form in spellings), lemma)


def _corrections(counts: Counter[str], lemmas: Mapping[str, str]) -> dict[str, str]:
    """For each rare spelling that English lacks, the commoner one that is a slip of the finger away."""
    words = [spelling for spelling in counts if spelling.isalpha() and len(spelling) <= _LONGEST_TYPO]
    near: defaultdict[str, set[str]] = defaultdict(set)
    for word in words:
        if counts[word] >= _TYPO_RARITY:
            for shortened in _deletions(word):
                near[shortened].add(word)
    corrections = {}
    for typo in words:
        if len(typo) >= _SHORTEST_TYPO and not is_common_english(typo) and not is_common_english(lemmas[typo]):
            meant = {word for shortened in _deletions(typo) for word in near.get(shortened, ()) if _is_slip(typo, word)}
            best = max(sorted(meant), key=counts.__getitem__, default=None)
            if best and counts[best] >= _TYPO_RARITY * counts[typo]:
                corrections[typo] = best
    return {typo: corrections.get(best, best) for typo, best in corrections.items()}


def _deletions(word: str) -> Iterator[str]:
    """Two words that are one edit apart share one of these."""
    yield word
    yield from (word[:at] + word[at + 1 :] for at in range(len(word)))


def _is_slip(typo: str, word: str) -> bool:
    """One letter added, dropped or changed, or two swapped. People seldom get the first one wrong."""
    differences = [at for at, (one, other) in enumerate(zip(typo, word, strict=False)) if one != other]
    is_swap = len(differences) == 2 and sorted(typo) == sorted(word)
    return typo[0] == word[0] and (len(typo) != len(word) or len(differences) == 1 or is_swap)
