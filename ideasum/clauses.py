"""Cut a parsed passage into the stretches that each make one point."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ideasum.words import AUXILIARIES, FINITE, NOUNS, SUBJECTS, VERBS, Word

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

CONTRASTS = frozenset({"but", "however", "although", "whereas"})
CONDITIONS = frozenset({"if", "unless", "when", "whenever", "once", "until", "after", "before"})
LINKING_WORDS = CONTRASTS | {"and", "also", "plus", "then", "yet", "&", "anyway", "besides"}
# "nothing but trouble", "not only slow but ugly"
BEFORE_IDIOMATIC_BUT = frozenset({"nothing", "anything", "everything", "all", "choice", "help", "only"})


class Stretch(NamedTuple):
    """A clause's characters in its passage. `words` begin with the subject that it shares, if it has none."""

    start: int
    end: int
    words: tuple[Word, ...]


def split_clauses(doc: Doc) -> list[Stretch]:
    cuts = {0, len(doc), *_contrast_cuts(doc)}
    for sentence in doc.sents:
        cuts.update(_tree_cuts(sentence.root), _fragment_cuts(sentence))
        if sentence.start and _opens_sentence(sentence):
            cuts.add(sentence.start)
    spans = (_trimmed(doc[start:end]) for start, end in pairwise(_keeping_sense(doc, sorted(cuts))))
    return [Stretch(span.start_char, span.end_char, _words([*_shared_subject(span), *span])) for span in spans if span]


def _opens_sentence(sentence: Span) -> bool:
    """The parser also breaks informal text in mid-thought, so its breaks need a second sign."""
    before = sentence.doc[sentence.start - 1]
    return before.is_punct or sentence[0].is_title or _has_subject(sentence.root)


def _contrast_cuts(doc: Doc) -> Iterator[int]:
    for token in doc[1:-1]:
        idiom = token.nbor(-1).lower_ in BEFORE_IDIOMATIC_BUT or token.nbor().lower_ == "also"
        if token.text == ";" or (token.lower_ in CONTRASTS and not idiom):
            yield token.i


def _tree_cuts(head: Token) -> Iterator[int]:
    """The edges of the clauses that are coordinated with, or spliced to, the clause of `head`."""
    for child in head.children:
        if _stands_alone(child):
            yield child.left_edge.i if child.i > head.i else child.right_edge.i + 1
            yield from _tree_cuts(child)


def _stands_alone(token: Token) -> bool:
    if token.pos_ not in VERBS:
        return False
    if token.dep_ == "conj":
        # "doesn't sync or save" and "can't open and edit" share their negation.
        alternative = any(child.lower_ in ("or", "nor") for child in token.head.children)
        return not alternative and (_has_subject(token) or (_is_finite(token) and _has_complement(token.head)))
    if token.dep_ in ("ccomp", "parataxis") and token.i < token.head.i:
        rest = token.doc[min(token.right_edge.i + 1, token.head.i)]
        return _is_finite(token) and token.left_edge.lower_ not in CONDITIONS and rest.tag_ not in (*FINITE, "WDT")
    return False


def _fragment_cuts(sentence: Span) -> Iterator[int]:
    """Verbless lists, such as "great location, friendly staff and clean rooms"."""
    if sentence.root.pos_ in VERBS:
        return
    for token in sentence:
        listed = token.dep_ in ("conj", "appos") and token.pos_ in NOUNS
        if listed and any(child.dep_ == "amod" for child in token.lefts) and token.head.dep_ != "pobj":
            yield token.left_edge.i


def _keeping_sense(doc: Doc, cuts: Sequence[int]) -> list[int]:
    """Drop the cuts that would part a condition from its clause, or leave words that say nothing alone."""
    kept = [0]
    for cut, following in pairwise(cuts[1:]):
        if _makes_point(doc[kept[-1] : cut]) and _makes_point(doc[cut:following]):
            kept.append(cut)
    return [*kept, len(doc)]


def _makes_point(span: Span) -> bool:
    span = _trimmed(span)
    if not span or (span[0].lower_ in CONDITIONS and sum(_is_finite(t) and t.dep_ != "aux" for t in span) < 2):
        return False
    return any(token.pos_ in ("NOUN", "PROPN", "ADJ") for token in span) or (
        any(token.pos_ == "VERB" for token in span) and not _is_bare(span)
    )


def _is_bare(span: Span) -> bool:
    """ "I tried" and "it failed" lean on their neighbour for what they are about."""
    return len(span) < 6


def _trimmed(span: Span) -> Span:
    start, end = 0, len(span)
    while start < end and (_is_joint(span[start]) or span[start].text in ".!?)"):
        start += 1
    while start < end and _is_joint(span[end - 1]):
        end -= 1
    return span[start:end]


def _is_joint(token: Token) -> bool:
    return token.lower_ in LINKING_WORDS or not token.text.strip(",;:-–—…") or token.text.startswith("..")


def _shared_subject(span: Span) -> list[Token]:
    """For "…and loses my files", the subject; for "…but too thin", the subject and its verb."""
    root = span.root
    if root.dep_ != "conj" or _has_subject(root):
        return []
    first = root.head
    while first.dep_ == "conj" and not _has_subject(first):
        first = first.head
    verb = first.head if first.dep_ == "acomp" else first
    subjects = [child for child in verb.lefts if child.dep_ in SUBJECTS and child.right_edge.i < span.start]
    if not subjects or verb.i >= span.start:
        return []
    if root.pos_ == "ADJ" and verb.lemma_ == "be":
        return [*subjects[0].subtree, verb]
    return list(subjects[0].subtree) if _is_finite(root) else []


def _words(tokens: Sequence[Token]) -> tuple[Word, ...]:
    positions = {token.i: position for position, token in enumerate(tokens)}
    outside = [
        position for position, token in enumerate(tokens) if token.head.i not in positions or token.dep_ == "ROOT"
    ]
    root = next((p for p in outside if tokens[p].pos_ in VERBS), None)
    words = []
    for position, token in enumerate(tokens):
        dep, head = token.dep_, positions.get(token.head.i, position)
        if head == position:
            dep = "ROOT"
            # A shared subject, or an adjective that shares a verb, hangs from the clause's own verb.
            if root is not None and root != position and (token.dep_ in SUBJECTS or token.pos_ == "ADJ"):
                dep, head = token.dep_ if token.dep_ in SUBJECTS else "acomp", root
        elif dep == "conj" and token.pos_ == "ADJ" and head == root and tokens[head].i + 1 not in positions:
            dep = "acomp"
        spaced = position + 1 < len(tokens) and (bool(token.whitespace_) or tokens[position + 1].i != token.i + 1)
        words.append(Word(token.text, token.lemma_.lower(), token.pos_, token.tag_, dep, head, spaced))
    return tuple(words)


def _has_subject(verb: Token) -> bool:
    return any(child.dep_ in SUBJECTS for child in verb.children)


def _has_complement(verb: Token) -> bool:
    """Without one, the verb may share the next verb's: "opens and closes the file"."""
    return any(child.dep_ not in ("cc", "conj", "punct") for child in verb.rights)


def _is_finite(verb: Token) -> bool:
    return verb.tag_ in FINITE or any(child.dep_ in AUXILIARIES and child.tag_ in FINITE for child in verb.lefts)
