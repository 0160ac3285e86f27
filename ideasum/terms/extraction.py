"""Find the terms in each clause, and count how they are spelt and what stands near them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ideasum.kinds.lexicon import BAD, BAD_VERDICTS, GOOD, GOOD_VERDICTS
from ideasum.records import Clause
from ideasum.terms.spelling import learn_base_forms
from ideasum.words import NOUNS, Word, spell, unpack, word_set

_LONGEST_PHRASE = 3
_WINDOW = 3
# Words that any feedback has, whatever it is about.
_EMPTY = (
    GOOD_VERDICTS
    | BAD_VERDICTS
    | word_set("""
    able actual allow anybody anyone anything ask be become better big bit certain come different do else enough entire
    even every everybody everyone everything feel few find first get give go going gonna guy happen have hope keep kind
    know last least less let like little lol look lot make many mean more most much multiple need new next nobody
    nothing ok okay one only other overall own part people person please pls plz possible put real same say second see
    seem several single somebody someone something sort star stuff such sure take tell thank thanks thing think try two
    use used various want way well whole wish worse would cant dont doesnt didnt wont isnt ive
""")
)


@dataclass(slots=True)
class Usage:
    """How one term is used."""

    feedback: set[str] = field(default_factory=set)
    spellings: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # with their feedback
    casings: Counter[str] = field(default_factory=Counter)  # away from the start of a clause
    parts_of_speech: Counter[str] = field(default_factory=Counter)
    neighbours: Counter[str] = field(default_factory=Counter)
    listed_with: Counter[str] = field(default_factory=Counter)  # as in "audio and video"

    @property
    def part_of_speech(self) -> str:
        return max(sorted(self.parts_of_speech), key=self.parts_of_speech.__getitem__)


def extract(clauses: Iterable[Clause]) -> dict[str, Usage]:
    """Each term's usage, by its key: its words' base forms, with spaces between."""
    parses = [(clause.feedback_id, unpack(clause.parse)) for clause in clauses]
    base_forms = learn_base_forms(word for _, words in parses for word in words)
    usages: defaultdict[str, Usage] = defaultdict(Usage)
    for feedback_id, words in parses:
        bases = _bases(words, base_forms)
        for start, end in _spans(words, bases):
            usage = usages[" ".join(base for base in bases[start:end] if base != "-")]
            written = spell(words[start:end])
            usage.feedback.add(feedback_id)
            usage.spellings[written.lower()].add(feedback_id)
            usage.casings[written] += start > 0
            usage.parts_of_speech["VERB" if words[end - 1].dep == "prt" else words[end - 1].pos] += 1
            usage.neighbours.update(bases[max(0, start - _WINDOW) : start] + bases[end : end + _WINDOW])
        for first, second in _listed_pairs(words):
            if bases[first] in usages and bases[second] in usages:
                usages[bases[first]].listed_with[bases[second]] += 1
    return dict(usages)


def _bases(words: Sequence[Word], base_forms: Mapping[str, str]) -> list[str]:
    return [base_forms.get(spelling := word.text.lower(), spelling) for word in words]


def _spans(words: Sequence[Word], bases: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Single nouns, verbs and adjectives; nouns with the words that narrow them; and verbs such as "log in"."""
    for position, word in enumerate(words):
        if not _is_content(words, bases, position):
            continue
        after = words[position + 1] if position + 1 < len(words) else None
        if after and after.dep == "prt" and after.head == position:
            yield position, position + 2
            continue
        start = _hyphenated_start(words, position)
        if not (after and after.text == "-" and not word.spaced and not after.spaced):
            yield start, position + 1
        for _ in range(_LONGEST_PHRASE - 1):
            if word.pos not in NOUNS or not start or not _narrows(words, bases, start - 1, position):
                break
            start = _hyphenated_start(words, start - 1)
            yield start, position + 1


def _is_content(words: Sequence[Word], bases: Sequence[str], position: int) -> bool:
    word = words[position]
    is_mask = position > 0 and words[position - 1].text == "["
    is_word = word.text.isalnum() and word.text[0].isalpha() and len(word.text) > 1
    return word.pos in (*NOUNS, "VERB", "ADJ") and is_word and not is_mask and bases[position] not in _EMPTY


def _hyphenated_start(words: Sequence[Word], position: int) -> int:
    is_joined = position > 1 and words[position - 1].text == "-" and words[position - 2].text.isalpha()
    return position - 2 if is_joined and not words[position - 1].spaced and not words[position - 2].spaced else position


def _narrows(words: Sequence[Word], bases: Sequence[str], position: int, noun: int) -> bool:
    """ "Dark" makes another term of "mode", and "slow" only passes judgement on it."""
    word = words[position]
    judges = word.dep == "amod" and (bases[position] in GOOD or bases[position] in BAD or word.tag in ("JJR", "JJS"))
    is_modifier = word.dep in ("compound", "amod", "nmod") and position < word.head <= noun
    return is_modifier and not judges and _is_content(words, bases, position)


def _listed_pairs(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    for position, word in enumerate(words):
        if word.dep == "conj":
            yield position, word.head
            yield word.head, position
