"""Write words out as a sentence, with the capitals that people give them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ideasum.condensing.lexicon import VERDICTS, WHOLES
from ideasum.condensing.tree import Node
from ideasum.words import Word

_NAMEABLE = frozenset({"NOUN", "PROPN", "X", "ADJ", "NUM"})
_CONTRACTED = {"can not": "can't", "will not": "won't"}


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
            if word.pos not in _NAMEABLE or word.lemma in VERDICTS or word.lemma in WHOLES:
                continue
            proper[text.lower()] += 1 if word.pos == "PROPN" else -1
            if text.istitle() and len(text) > 1 and (at == 0 or headline):
                openings[text.lower()] += 1
            elif not (text.islower() or text.istitle() or text.isupper()):
                written[text.lower()][text] += 2  # nobody writes "iPad" by accident
            elif not headline and not (text.isupper() and (len(text) > 4 or word.pos == "ADJ")):
                written[text.lower()][text] += 1
    capitals = {}
    for lower, forms in written.items():
        count, form = max(((count, form) for form, count in forms.items() if form != lower), default=(0, lower))
        opening = openings[lower] * (1 if form.istitle() else -1) / 2
        share = 0.15 if proper[lower] > 0 and count > 1 and form.istitle() else 0.4
        if count and count + opening >= share * (forms.total() + max(opening, 0)):
            capitals[lower] = form
    return capitals


def write(words: Iterable[Node], capitals: Mapping[str, str]) -> str:
    text = " ".join(_cased(word, capitals.get(word.form, word.form)) for word in words)
    text = re.sub(r"\b(?:can|will) not\b", lambda match: _CONTRACTED[match[0]], text)
    text = re.sub(r"\b(is|are|was|were|do|does|did|has|have|had|could|should|would) not\b", r"\1n't", text)
    text = re.sub(r" (?=(?:'s?|[,.:;!?…%])(?: |$))|(?<=[/$£€\[]) | (?=[/\]])", "", text)
    text = re.sub(r"\bi\b", "I", text)
    text = re.sub(r"\ban? (?=([a-z]\w*))", lambda match: "an " if _opens_with_vowel(match[1]) else "a ", text)
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text  # "iPhone" keeps its shape


def _cased(word: Node, name: str) -> str:
    """The department is "IT" and the button is "Join", but the pronoun and the verb are not."""
    unmistakable = not (name.istitle() or name.isupper())
    return name if unmistakable or word.pos in _NAMEABLE or (word.pos == "VERB" and not word.children) else word.form


def _opens_with_vowel(word: str) -> bool:
    return re.match(r"(?!us[aeu]|uni(?![nm])|ut[io]|eu|one\b)[aeiou]|hour|honest|heir", word) is not None
