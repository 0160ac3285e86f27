"""Find the prose in a text: sentences without links, code, emoji or list marks, and where each came from."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# Text without a full stop is cut here. The encoder reads little more, and parsing time stays linear.
LONGEST_PASSAGE = 600

_PLAIN_QUOTES = str.maketrans("‘’ʼ´“”", "''''\"\"")
_NOISE = re.compile(
    r"""
    (?:https?://|www\.)\S*[^\s.,;:!?)]
    | \S{50,}                             # spaCy's tokenizer is quadratic on these
    | (?<!\w)@[\w.-]*\w
    | ^[ \t]*(?:[-•·>]+|\(?\d{1,2}[.)])(?=\s)
    | [*`~|]+ | (?<!\w)_+ | _+(?!\w)
    | [^\S\n] | [\x00-\x09\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\ufe0f\ufeff\ud800-\udfff]
    """,
    re.VERBOSE | re.MULTILINE,
)
# People end a sentence with an emoji as they would with a full stop.
_EMOJI = re.compile(
    r"[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]+|(?<!\w):[a-z][a-z0-9_+-]+:|(?<!\S)[:;]-?[()DP]+(?!\w)"
)
# App store exports append the company's answer to the review.
_DEVELOPER_REPLY = re.compile(r"开发者回复[:：]|^Developer (?:Response|Reply)\s*[:,]", re.MULTILINE | re.IGNORECASE)
# A long line that stops mid-sentence was wrapped by a mail program.
_WRAPPED_LINE = re.compile(r"^(.{60,}[a-z,])\n(?=[a-z])", re.MULTILINE)
# Some exports turn apostrophes into spaces, and "can t" would then be read as "can".
_LOST_APOSTROPHE = re.compile(
    r"\b((?i:can|won|(?:do|does|did|is|are|was|were|has|have|could|would|should)n))(?: t\b(?!-)|  t(?= \w))"
)
_ABBREVIATIONS = ("e.g", "i.e", "vs", "mr", "mrs", "ms", "dr", "prof", "st", "approx", "a.m", "p.m", "u.s", "u.k")
_NO_ABBREVIATION = "".join(rf"(?<!\b(?i:{re.escape(word)}))" for word in _ABBREVIATIONS)
_SENTENCE_END = re.compile(rf"\n|{_NO_ABBREVIATION}[.!?…][\"')]?(?= )|(?<=[a-z]{{2}})[.!?](?=[A-Z][a-z ])")
_STRETCH = re.compile(rf"\S.{{0,{LONGEST_PASSAGE}}}(?<=\S)(?!\S)")
_WORD = re.compile(r"\S+")


class Passage(NamedTuple):
    """At most a sentence, as the parser should see it."""

    text: str
    offsets: Sequence[int]  # where each character stands in the whole text


def find_passages(text: str) -> Iterator[Passage]:
    prose = _blank_noise(_DEVELOPER_REPLY.split(text, maxsplit=1)[0])
    start = 0
    for end in [*(match.end() for match in _SENTENCE_END.finditer(prose)), len(prose)]:
        for stretch in _STRETCH.finditer(prose, start, end):
            if any(character.isalpha() for character in stretch[0]):
                yield _single_spaced(prose, *stretch.span())
        start = end


def _blank_noise(text: str) -> str:
    """Every replacement is as long as what it replaces, so offsets hold."""
    prose = _NOISE.sub(lambda noise: " " * len(noise[0]), text.translate(_PLAIN_QUOTES))
    prose = _LOST_APOSTROPHE.sub(lambda broken: f"{broken[1]}'t".ljust(len(broken[0])), prose)
    return _EMOJI.sub(lambda emoji: "\n" * len(emoji[0]), _WRAPPED_LINE.sub(r"\1 ", prose))


def _single_spaced(prose: str, start: int, end: int) -> Passage:
    words = list(_WORD.finditer(prose, start, end))
    text = " ".join(word[0] for word in words)
    # The tagger takes every shouted word for a name.
    if text.isupper() and text.isascii() and len(words) > 1:
        text = text.lower()
    return Passage(text, [offset for word in words for offset in range(word.start(), word.end() + 1)])
