"""The customers' vocabulary: the terms that they use, each with the other ways in which they say it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from heapq import nsmallest

import numpy as np

from ideasum.language import is_common_english
from ideasum.records import Clause, Vectors, fingerprint
from ideasum.terms.extraction import Usage, extract
from ideasum.terms.meaning import learnt_vectors, pretrained_vectors
from ideasum.terms.variants import gather

MOST_COMPARED = 2000
_FEWEST_USES = 2
_FEWEST_PHRASE_USES = 5
_FRAGMENT_SHARE = 0.9
# What an update of a catalogue can afford.
_SYNONYM_CLAUSES = 5000
_SYNONYM_TERMS = 300
_REQUEST_TERMS = 120

_LEARNT_SHARE = 0.25
_UNLIKE_SHARE = 0.5
_RELATED = 0.3


@dataclass(frozen=True, slots=True)
class Term:
    id: str  # from the base form of its commonest variant, so the same in any feedback that favours that variant
    name: str
    count: int  # pieces of feedback that use any variant
    variants: Mapping[str, int]  # each spelling with its count, commonest first

    def other_variants(self, most: int) -> str:
        """The commonest spellings but for its name, as a list to read."""
        others = [variant for variant in self.variants if variant != self.name.lower()]
        return ", ".join(others[:most]) + (f" and {len(others) - most} more" if len(others) > most else "")


class Vocabulary:
    """The terms of some clauses, commonest first."""

    def __init__(self, clauses: Iterable[Clause], most_compared: int = MOST_COMPARED) -> None:
        usages = extract(clauses)
        groups = [(_term(keys, usages), keys) for keys in gather(usages, most_compared)]
        groups = [(term, keys) for term, keys in groups if term.count >= _FEWEST_USES]
        fragments = _fragments(usages)
        groups = [(term, keys) for term, keys in groups if not fragments.issuperset(keys)]
        groups.sort(key=lambda group: (-group[0].count, group[1][0]))
        self.terms = [term for term, _ in groups]
        self._keys = [keys for _, keys in groups]
        self._usages = [usages[keys[0]] for keys in self._keys[:most_compared]]

    def synonyms(self) -> dict[str, str]:
        """For each word that is a synonym or a misspelling of a commoner one, that word. Both are base forms."""
        return {
            word: keys[0]
            for term, keys in zip(self.terms, self._keys, strict=True)
            for word in (*keys[1:], *(variant for variant in term.variants if not is_common_english(variant)))
            if word != keys[0] and word.isalnum() and keys[0].isalnum()
        }

    def variants_of(self, text: str) -> list[str]:
        """Every way in which people spell or say this term. Empty if they do not use it."""
        row = self._row(text)
        return [] if row is None else list(self.terms[row].variants)

    def related(self, like: Sequence[str], unlike: Sequence[str] = ()) -> list[Term]:
        """The terms nearest to the examples and away from the counter-examples, which need not be in the feedback."""
        if not self._usages:
            return []
        towards = self._closeness(like).mean(axis=1)
        away = self._closeness(unlike).max(axis=1) if unlike else np.zeros_like(towards)
        given = {self._row(text) for text in (*like, *unlike)}
        rows = np.flatnonzero((towards >= _RELATED) & (towards > away)).tolist()
        rows.sort(key=lambda row: _UNLIKE_SHARE * away[row] - towards[row])
        return [self.terms[row] for row in rows if row not in given]

    def _closeness(self, examples: Sequence[str]) -> Vectors:
        """Of each compared term to each example: in English, and in this feedback if it uses the example."""
        names = [keys[0] for keys in self._keys[: len(self._usages)]]
        closeness: Vectors = pretrained_vectors(names) @ pretrained_vectors([text.lower() for text in examples]).T
        learnt = learnt_vectors(self._usages)
        for column, text in enumerate(examples):
            if (row := self._row(text)) is not None and row < len(learnt):
                closeness[:, column] += _LEARNT_SHARE * (learnt @ learnt[row] - closeness[:, column])
        return closeness

    def _row(self, text: str) -> int | None:
        wanted = " ".join(text.lower().split())
        rows = (row for row, term in enumerate(self.terms) if wanted in term.variants or wanted in self._keys[row])
        return next(rows, None)


def find_synonyms(clauses: Iterable[Clause]) -> Mapping[str, str]:
    """`Vocabulary.synonyms`, at a bounded cost for a `synonym_sample`."""
    return Vocabulary(clauses, _SYNONYM_TERMS).synonyms()


def synonym_sample(clauses: Iterable[Clause]) -> list[Clause]:
    """The same few thousand clauses, whatever their order."""
    return nsmallest(_SYNONYM_CLAUSES, clauses, key=lambda clause: (fingerprint(clause.text), clause.id))


def find_variants(clauses: Iterable[Clause], terms: Iterable[str]) -> list[list[str]]:
    """For each term, the ways in which a few hundred clauses spell or say it. Quick enough for one request."""
    vocabulary = Vocabulary(clauses, _REQUEST_TERMS)
    return [vocabulary.variants_of(term) for term in terms]


def _fragments(usages: Mapping[str, Usage]) -> set[str]:
    """The words that are hardly used outside one phrase, as "Apple" and "Pay" may be."""
    return {
        word
        for phrase, usage in usages.items()
        if " " in phrase and len(usage.feedback) >= _FEWEST_PHRASE_USES
        for word in phrase.split()
        if word in usages and len(usage.feedback) >= _FRAGMENT_SHARE * len(usages[word].feedback)
    }


def _term(keys: Sequence[str], usages: Mapping[str, Usage]) -> Term:
    own = [usages[key] for key in keys]
    counts: Counter[str] = Counter()
    for usage in own:
        counts.update({spelling: len(feedback) for spelling, feedback in usage.spellings.items()})
    variants = dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
    count = len(set().union(*(usage.feedback for usage in own)))
    id_ = f"{fingerprint('term', keys[0].replace(' ', '')) % 2**48:012x}"
    return Term(id_, _name(own[0]), count, variants)


def _name(usage: Usage) -> str:
    """The commonest spelling, with capitals only if most people give it them."""
    spelling = max(sorted(usage.spellings), key=lambda spelling: len(usage.spellings[spelling]))
    casings = [spelling, *sorted(casing for casing in usage.casings if casing.lower() == spelling)]
    return max(casings, key=usage.casings.__getitem__)
