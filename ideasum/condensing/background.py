"""What the feedback as a whole shows, and no one group could: the product's name, and how names are written."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ideasum.condensing.capitals import learn_capitals
from ideasum.condensing.lexicon import stem
from ideasum.records import Clause
from ideasum.words import NOUNS, WHOLES, Word, unpack

_GROUPS = 200
_CLAUSES_EACH = 8
# A word must turn up in all sorts of groups, since one large group may well be about a name, such as a card's.
# These are a share of the groups, and the fewest that will do.
_NAME_SPREAD = (0.18, 6)
_CATEGORY_SPREAD = (0.25, 15)
_PROPER_SHARE = 0.35  # people and the tagger both take a name such as "Teams" for a plain noun more often than not


@dataclass(frozen=True, slots=True)
class Background:
    synonyms: Mapping[str, str] = field(default_factory=dict)  # from lemmas to a shared name
    capitals: Mapping[str, str] = field(default_factory=dict)
    names: frozenset[str] = frozenset()  # of the product and its maker, in lower case
    categories: frozenset[str] = frozenset()  # stems that may say what it is: the "recipe" of "recipe app"


def learn_background(groups: Sequence[Sequence[Clause]], synonyms: Mapping[str, str]) -> Background:
    """From a few clauses of each of the first groups."""
    samples = [
        [unpack(clause.parse) for clause in group[:: 1 + (len(group) - 1) // _CLAUSES_EACH]]
        for group in groups[:_GROUPS]
    ]
    spread: Counter[str] = Counter()
    as_name: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    for sample in samples:
        nouns = [noun for words in sample for noun in _nouns(words)]
        spread.update({form for form, _ in nouns})
        uses.update(form for form, _ in nouns)
        as_name.update(form for form, named in nouns if named)

    def found_in(share: float, fewest: int) -> set[str]:
        return {form for form, count in spread.items() if count >= max(fewest, share * len(samples))}

    proper = {form for form, count in as_name.items() if count > _PROPER_SHARE * uses[form]}
    capitals = learn_capitals(words for sample in samples for words in sample)
    names = found_in(*_NAME_SPREAD) & (proper | capitals.keys())
    usual = {form: capitals[form] for form in capitals.keys() & proper if spread[form] > 1}
    categories = frozenset(map(stem, found_in(*_CATEGORY_SPREAD)))
    return Background(synonyms, {name: name.title() for name in names} | usual, frozenset(names), categories)


def _nouns(words: Sequence[Word]) -> Iterator[tuple[str, bool]]:
    """Each noun, and whether it is a name or the end of one, as in "Acme notes"."""
    for at, word in enumerate(words):
        if word.pos in NOUNS and word.lemma not in WHOLES:
            yield word.text.lower(), word.pos == "PROPN" or (at > 0 and words[at - 1].pos == "PROPN")
