"""A clause's dependency parse as plain data, so that later stages need neither spaCy nor a second parse."""

from collections.abc import Iterable
from typing import NamedTuple

# Classes of dependencies, parts of speech and tags.
SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "expl"})
AUXILIARIES = frozenset({"aux", "auxpass"})
NOUNS = frozenset({"NOUN", "PROPN"})
VERBS = frozenset({"VERB", "AUX"})
FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})


class Word(NamedTuple):
    text: str
    lemma: str  # lower case
    pos: str  # coarse part of speech, such as NOUN
    tag: str  # Penn Treebank tag, such as NNS
    dep: str
    head: int  # position in the clause; a word whose head lies outside the clause is its own head, with dep ROOT
    spaced: bool  # whether a space follows


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


NEGATIONS = word_set("not no never nothing none nobody neither nor without barely hardly")
# Leaving one of these out changes nothing.
FILLERS = word_set("""
    very really so just also even actually absolutely extremely super quite pretty totally completely literally
    basically simply definitely honestly truly incredibly highly especially seriously please now then currently
    though tho however therefore thus anyway overall maybe perhaps probably possibly somewhat rather fairly kinda
    ever already unfortunately sadly apparently obviously certainly generally personally exactly here such way bit
    else finally lately either lol far
""")
# Nouns for the product as a whole, which is "it": "great collaboration tool".
WHOLES = word_set("app application tool product platform program software solution place way")


def pack(words: Iterable[Word]) -> str:
    """One string takes a tenth of the memory of the tuples, and is stored as it is."""
    return "\n".join(
        f"{w.text}\t{'' if w.lemma == w.text else w.lemma}\t{w.pos}\t{w.tag}\t{w.dep}\t{w.head}\t{w.spaced:d}"
        for w in words
    )


def unpack(parse: str) -> tuple[Word, ...]:
    texts, lemmas, pos, tags, deps, heads, spaces = _columns(parse)
    return tuple(map(Word, texts, lemmas, pos, tags, deps, map(int, heads), map("1".__eq__, spaces), strict=True))


def tagged(parse: str) -> Iterable[tuple[str, str, str]]:
    """Each word's text, lemma and coarse part of speech: quicker than `unpack`, for a pass over every clause."""
    return zip(*_columns(parse)[:3], strict=True)


def _columns(parse: str) -> list[list[str]]:
    fields, width = parse.replace("\n", "\t").split("\t") if parse else [], len(Word._fields)
    columns = [fields[column::width] for column in range(width)]
    columns[1] = [lemma or text for text, lemma in zip(columns[0], columns[1], strict=True)]
    return columns


def spell(words: Iterable[Word]) -> str:
    """The words as running text."""
    return "".join(word.text + " " * word.spaced for word in words).rstrip()
