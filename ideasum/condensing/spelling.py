"""Write words out as a sentence, with the capitals that people give them."""

import re
from collections.abc import Iterable, Mapping

from ideasum.condensing.capitals import NAMEABLE
from ideasum.condensing.lexicon import LIGHT
from ideasum.condensing.tree import Node
from ideasum.language import is_common_english

_CONTRACTED = {"can not": "can't", "will not": "won't"}


def write(words: Iterable[Node], capitals: Mapping[str, str]) -> str:
    text = " ".join(_cased(word, capitals.get(word.form, word.form)) for word in words)
    text = re.sub(r"\b(?:can|will) not\b", lambda match: _CONTRACTED[match[0]], text)
    text = re.sub(r"\b(is|are|was|were|do|does|did|has|have|had|could|should|would) not\b", r"\1n't", text)
    text = re.sub(r" (?=(?:'s?|[,.:;!?…%])(?: |$))|(?<=[/$£€\[“]) | (?=[/\]”])", "", text)
    text = re.sub(r"\b(is|was) the (?=great |bad )", r"\1 a ", text)  # it was "the perfect" before verdicts were pooled
    text = re.sub(r"\bcant\b", "can't", text)
    text = re.sub(r"\bi\b", "I", text)
    text = re.sub(r"\ban? (?=([a-z]\w*))", lambda match: "an " if _opens_with_vowel(match[1]) else "a ", text)
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text  # "iPhone" keeps its shape


def _cased(word: Node, name: str) -> str:
    """The department is "IT" and the button is "Join", but the pronoun and the verb are not."""
    mistagged = (
        word.pos == "VERB" and (name.isupper() or not word.children) and len(name) < 4 and word.form not in LIGHT
    )
    return name if word.pos in NAMEABLE or mistagged or not is_common_english(word.form) else word.form


def _opens_with_vowel(word: str) -> bool:
    return re.match(r"(?!us[aeu]|uni(?![nm])|ut[io]|eu|one\b)[aeiou]|hour|honest|heir", word) is not None
