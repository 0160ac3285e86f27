"""A clause's dependency parse as plain data, so that later stages need neither spaCy nor a second parse."""

from collections.abc import Iterable
from typing import NamedTuple


class Word(NamedTuple):
    text: str
    lemma: str  # lower case
    pos: str  # coarse part of speech, such as NOUN
    tag: str  # Penn Treebank tag, such as NNS
    dep: str
    head: int  # position in the clause; a word whose head lies outside the clause is its own head, with dep ROOT
    spaced: bool  # whether a space follows


def pack(words: Iterable[Word]) -> str:
    """One string takes a tenth of the memory of the tuples, and is stored as it is."""
    return "\n".join(
        f"{w.text}\t{'' if w.lemma == w.text else w.lemma}\t{w.pos}\t{w.tag}\t{w.dep}\t{w.head}\t{w.spaced:d}"
        for w in words
    )


def unpack(parse: str) -> tuple[Word, ...]:
    rows = (line.split("\t") for line in parse.split("\n") if line)
    return tuple(
        Word(text, lemma or text, pos, tag, dep, int(head), spaced == "1")
        for text, lemma, pos, tag, dep, head, spaced in rows
    )


def spell(words: Iterable[Word]) -> str:
    """The words as running text."""
    return "".join(word.text + " " * word.spaced for word in words).rstrip()
