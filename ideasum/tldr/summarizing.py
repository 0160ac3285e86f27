"""Texts in, TL;DR out."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ideasum.errors import InputError
from ideasum.masking import mask
from ideasum.printable import printable
from ideasum.tldr.choosing import choose
from ideasum.tldr.conversation import is_email
from ideasum.tldr.document import Document, Genre
from ideasum.tldr.ordering import without_connective
from ideasum.tldr.records import DEFAULT_WEIGHTS, Sentence, Tldr, TldrMethod, Weights
from ideasum.tldr.sentences import find_sentences
from ideasum.tldr.theme_words import find_highlights, find_theme_words

MOST_CHARACTERS = 3_000_000
MOST_SENTENCES = 25_000


class _Found(NamedTuple):
    text: str
    source: int
    start: int
    end: int


def tldr(
    texts: str | Sequence[str],
    *,
    method: TldrMethod | str | None = None,
    sentences: int | None = None,
    ratio: float | None = None,
    weights: Weights = DEFAULT_WEIGHTS,
    thread: bool = False,
) -> Tldr:
    """The sentences that best stand for a text, for several texts together, or for the messages of a `thread`.

    The length is a number of `sentences` or a `ratio` of them; with neither, it is three to six. The method is
    `blend`, or `lexrank` for several texts. `weights` are those of `lsa` and of the theme words.
    """
    texts = [texts] if isinstance(texts, str) else texts
    _check_length(sentences, ratio)
    method = _method(method, several=len(texts) > 1 and not thread)
    found = _read(texts)
    if not found:
        return Tldr((), (), read=0)

    written = [each.text for each in found]
    genre = Genre.THREAD if thread else Genre.EMAIL if len(texts) == 1 and is_email(texts[0], written) else Genre.PROSE
    document = Document(written, [each.source for each in found], genre)
    count = sentences if ratio is None else max(round(ratio * len(document)), 1)
    theme_words = find_theme_words(document, weights)
    chosen: list[Sentence] = []
    for row, score, action in choose(document, method, count, weights):
        text, source, start, end = found[row]
        if action and not chosen:
            text = without_connective(text)
        chosen.append(Sentence(text, row, score, source, start, end, action, find_highlights(text, theme_words)))
    return Tldr(tuple(chosen), theme_words, read=len(document))


def _check_length(sentences: int | None, ratio: float | None) -> None:
    if sentences is not None and ratio is not None:
        raise InputError("Give the length as a number of sentences or as a ratio, not both.")
    if sentences is not None and sentences < 1:
        raise InputError(f"A TL;DR cannot have {sentences} sentences. Ask for 1 or more.")
    if ratio is not None and not 0 < ratio <= 1:
        raise InputError(f"The ratio must be above 0 and at most 1, not {ratio:g}. For a fifth of the text, give 0.2.")


def _method(name: str | None, several: bool) -> TldrMethod:
    try:
        return TldrMethod(name or (TldrMethod.LEXRANK if several else TldrMethod.BLEND))
    except ValueError:
        raise InputError(f"There is no method {name!r}. Choose from {', '.join(TldrMethod)}.") from None


def _read(texts: Sequence[str]) -> list[_Found]:
    if sum(map(len, texts)) > MOST_CHARACTERS:
        raise InputError(f"A TL;DR reads at most {MOST_CHARACTERS:,} characters. Summarize the text in parts.")
    # Masking comes first, so that no detail is cut in two or becomes a theme word.
    every = (
        _Found(_one_line(text[start:end]), source, start, end)
        for source, text in enumerate(map(mask, texts))
        for start, end in find_sentences(text)
    )
    found = list(islice(every, MOST_SENTENCES + 1))
    if len(found) > MOST_SENTENCES:
        raise InputError(f"A TL;DR reads at most {MOST_SENTENCES:,} sentences. Summarize the text in parts.")
    return found


def _one_line(sentence: str) -> str:
    """Without the marks that continue a quotation from line to line."""
    return printable(" ".join(word for line in sentence.splitlines() for word in line.lstrip("> ").split()))
