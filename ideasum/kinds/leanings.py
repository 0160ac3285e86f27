"""Which way each word leans, and how it is said: plainly, denied, imagined or conceded."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ideasum.kinds.lexicon import BAD, BAD_PHRASES, GOOD, GOOD_PHRASES
from ideasum.words import NEGATIONS, Word, word_set

NEGATORS = NEGATIONS | word_set("""
    cannot cant dont doesnt didnt isnt wasnt wont havent hasnt couldnt wouldnt arent aint less fewer zero rarely
    seldom w/o
""")
_NEGATION_REACH = 6
_PASSES_DENIAL = word_set("""
    be have get feel seem look experience encounter notice find cause a an any the that at all single much one major
    real big slight to of
""")
_SCOPE_ENDS = word_set(", ; : . ! ? ( ) but because although though however which when since and then")
_TURNS = word_set("but however until")
# These phrases hold a word that would otherwise end a scope or turn the clause.
_NO_TURNS = frozenset({("nothing", "but"), ("anything", "but"), ("not", "only")})
_MOODS = {
    **dict.fromkeys(word_set("would could should wish hope hoped hoping if supposed expected expecting"), "unreal"),
    **dict.fromkeys(word_set("although despite besides aside apart unlike"), "conceded"),
    **dict.fromkeys(word_set("than instead compared previous old former"), "other"),
}
_GOOD_ONLY_AS = {"like": "VERB", "well": "ADV"}
_LONGEST_PHRASE = 4
_PHRASES = {
    tuple(phrase.split()): leaning
    for leaning, phrases in (("good", GOOD_PHRASES), ("bad", BAD_PHRASES))
    for phrase in phrases
}
_PHRASE_OPENINGS = frozenset(phrase[:2] for phrase in _PHRASES)
_MAY_END_SCOPE = _SCOPE_ENDS | {"so", "only"}


def read_leanings(words: Sequence[Word], tokens: Sequence[str]) -> Iterator[tuple[str, str, str | None]]:
    """The scope, lemma and leaning of each word or set phrase. `tokens` are the words, spelt out.

    "Not noisy" has its word denied, while "does not fix the noise" only has it in a negated phrase. Other words are
    said plainly, only imagined, said of some other thing, or conceded before a "but".
    """
    lemmas = ["not" if token == "not" else word.lemma for word, token in zip(words, tokens, strict=True)]
    phrases = _find_phrases(lemmas)
    conceded_until = _last_turn(tokens)
    negated_until, is_denied, mood, phrase_end = -1, False, "plain", 0
    for position, (_, lemma, pos, _, dep, _, _) in enumerate(words):
        if position < phrase_end:
            continue
        token = tokens[position]
        if token in _MAY_END_SCOPE:
            pair = (tokens[position - 1], token)
            if token in _SCOPE_ENDS or pair in _NO_TURNS or (token == "so" and dep != "advmod"):
                negated_until, is_denied, mood = -1, pair == ("anything", "but"), "plain"
        scope = "denied" if is_denied else "negated" if position <= negated_until else mood
        if position < conceded_until:
            scope = "conceded"
        if position in phrases:
            yield scope, " ".join(phrases[position]), _PHRASES[phrases[position]]
            phrase_end, is_denied = position + len(phrases[position]), False
            continue
        leaning = leaning_of(token, lemma, pos, dep)
        yield scope, lemma, leaning
        if token in NEGATORS:
            negated_until, is_denied = position + _NEGATION_REACH, True
        else:
            is_denied = is_denied and (lemma in _PASSES_DENIAL or (pos in ("ADV", "CCONJ") and not leaning))
            mood = _MOODS.get(token, mood)


def leaning_of(token: str, lemma: str, pos: str, dep: str) -> str | None:
    """The word's leaning by itself: "good", "bad" or none."""
    if token in BAD or lemma in BAD or (lemma == "hard" and pos == "ADJ" and dep != "amod"):
        return "bad"
    is_good = token in GOOD or lemma in GOOD or _GOOD_ONLY_AS.get(lemma) == pos
    return "good" if is_good else None


def _last_turn(tokens: Sequence[str]) -> int:
    if _TURNS.isdisjoint(tokens):
        return 0
    turns = (at for at, token in enumerate(tokens) if token in _TURNS and (tokens[at - 1], token) not in _NO_TURNS)
    return max(turns, default=0)


def _find_phrases(lemmas: Sequence[str]) -> dict[int, tuple[str, ...]]:
    """The longest set phrase that starts at each position."""
    if _PHRASE_OPENINGS.isdisjoint(pairwise(lemmas)):
        return {}
    return {
        start: phrase
        for start, opening in enumerate(pairwise(lemmas))
        if opening in _PHRASE_OPENINGS
        for length in range(2, _LONGEST_PHRASE + 1)
        if (phrase := tuple(lemmas[start : start + length])) in _PHRASES
    }
