"""Plain text: a piece of feedback to a line, or to a paragraph."""

import re
from itertools import islice, pairwise

from ideasum.readers import limits, names
from ideasum.readers.cells import plain_text
from ideasum.readers.delimited import lines_of
from ideasum.readers.records import NoFeedbackError, Reading
from ideasum.records import Feedback

_PARAGRAPH = re.compile(r"(?:^[^\S\n]*+\S.*+\n?)++", re.MULTILINE)
_BULLET = re.compile(r"(?:[-*•–]|\d{1,4}[.)])\s+(?=\S)")
_RULE = re.compile(r"[-=_*]{3,}")
_LOG_LINE = re.compile(
    r"(?:^\W?|\d\d:\d\d.{0,60}\b)(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b|\d\d:\d\d:\d\d.*(?:\w\[\d+\]:|HTTP/\d)"
    r'|^\s+at \S+\(|^\s+File ".*", line \d|^Traceback \(|\blevel=\w+'
)
_WRAPPED = 50  # characters, below which a line was ended on purpose
_LONGEST_PARAGRAPH = 6  # lines, on average


def looks_like_log(text: str) -> bool:
    opening = list(islice(lines_of(text), 200))
    return sum(_LOG_LINE.search(line[:300]) is not None for line in opening) > 0.4 * len(opening)


def read_plain(text: str) -> Reading:
    limits.ROWS.check(sum(1 for _ in islice(lines_of(text), limits.ROWS.most + 1)))
    paragraphs = [
        lines
        for paragraph in _PARAGRAPH.finditer(text)
        if (lines := [line for line in map(str.strip, paragraph[0].split("\n")) if line and not _RULE.fullmatch(line)])
    ]
    by_paragraph = _is_by_paragraph(paragraphs)
    texts = [_unwrapped(lines) for lines in paragraphs] if by_paragraph else [line for p in paragraphs for line in p]
    if len(texts) > 1 and names.fits(texts[0], names.TEXT):
        del texts[0]  # the heading of a column that was pasted
    for number, piece in enumerate(texts, 1):
        limits.TEXT_LENGTH.check(len(piece), f"text {number:,}")
    if not any(re.search(r"[^\d\s.,;:+-]", piece) for piece in texts):
        raise NoFeedbackError("it holds no written feedback.")
    feedback = tuple(Feedback(str(number), _unmarked(piece)) for number, piece in enumerate(texts, 1))
    return Reading(feedback, (f"Each {'paragraph' if by_paragraph else 'line'} is one piece of feedback.",))


def _is_by_paragraph(paragraphs: list[list[str]]) -> bool:
    """Blank lines part the pieces if they come regularly. A few stray ones in a list of lines do not."""
    lines = [line for paragraph in paragraphs for line in paragraph]
    if len(paragraphs) in (1, len(lines)) or sum(_BULLET.match(line) is not None for line in lines) > len(lines) / 2:
        return False
    breaks = [pair for paragraph in paragraphs for pair in pairwise(paragraph)]
    is_wrapped = sum(_is_wrap(*pair) for pair in breaks) > len(breaks) / 2 and any(line.endswith(".") for line in lines)
    return len(lines) <= len(paragraphs) * (_LONGEST_PARAGRAPH if is_wrapped else 2.5)


def _is_wrap(line: str, following: str) -> bool:
    ends_sentence = line.endswith((".", "!", "?", ":"))
    return not ends_sentence and not _BULLET.match(following) and (len(line) >= _WRAPPED or following[0].islower())


def _unwrapped(lines: list[str]) -> str:
    """A paragraph without the line breaks that only made it fit a width."""
    joints = [" " if _is_wrap(*pair) else "\n" for pair in pairwise(lines)]
    return "".join(line + joint for line, joint in zip(lines, [*joints, ""], strict=True))


def _unmarked(piece: str) -> str:
    bullet = _BULLET.match(piece)
    return plain_text(piece[bullet.end() :] if bullet else piece) or piece
