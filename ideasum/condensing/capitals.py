"""Which words are names, and how people write them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ideasum.condensing.lexicon import FAILINGS, VERDICTS
from ideasum.language import is_common_english
from ideasum.words import WHOLES, Word

NAMEABLE = frozenset({"NOUN", "PROPN", "X", "ADJ", "NUM"})
_NO_NAMES = VERDICTS | WHOLES | FAILINGS | {"better", "worse"}


def learn_capitals(parses: Iterable[Sequence[Word]]) -> dict[str, str]:
    """The words that are names, by their lower case: "iPad", "PIN". Headlines and shouting are no evidence."""
    written: defaultdict[str, Counter[str]] = defaultdict(Counter)
    openings: Counter[str] = Counter()  # weak evidence for a name, and against an acronym
    proper: Counter[str] = Counter()  # uses that the tagger took for a name, less the others
    for words in parses:
        spoken = [word for word in words if word.text.isalnum() and word.text != "I"]
        capitalised = [word for word in spoken[1:] if not word.text.islower()]
        headline = 2 * len(capitalised) >= len(spoken) and (len(capitalised) > 1 or len(spoken) == 2)
        headline = headline and not any(word.text.islower() and len(word.text) > 3 for word in spoken)
        for at, word in enumerate(spoken):
            text = word.text
            if word.pos not in NAMEABLE or word.lemma in _NO_NAMES or text.lower().removesuffix("s") in _NO_NAMES:
                continue
            proper[text.lower()] += 1 if word.pos == "PROPN" else -1
            if text.istitle() and len(text) > 1 and (at == 0 or headline):
                openings[text.lower()] += 1
            elif not (text.islower() or text.istitle() or text.isupper()):
                written[text.lower()][text] += 2  # few write "iPad" by accident
            elif not headline and not (text.isupper() and (len(text) > 4 or word.pos == "ADJ")):
                written[text.lower()][text] += 1
    capitals = {}
    for lower, forms in written.items():
        count, form = max(((count, form) for form, count in forms.items() if form != lower), default=(0, lower))
        opening = min(openings[lower] / 2, count) if form.istitle() else -openings[lower] / 2
        share = 0.15 if proper[lower] > 0 and count > 1 and form.istitle() else 0.4
        # An everyday word opens many an answer, and someone will also give it a capital in the middle of one.
        stray = is_common_english(lower) and count == 1 < openings[lower]
        activity = lower.endswith("ing") and forms[lower] > 1
        if form.istitle() and (stray or activity):
            continue
        if count and count + opening >= share * (forms.total() + max(opening, 0)):
            capitals[lower] = form
    return capitals
