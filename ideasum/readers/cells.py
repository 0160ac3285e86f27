"""What one cell holds."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

_PLACEHOLDERS = frozenset({"", "n/a", "na", "n.a", "#n/a", "none", "null", "nil", "nan", "unknown", "(blank)"})

# Only tags that editors write: in "List<String> breaks" and "a < b", the brackets are the person's own.
_BLOCKS = "p|div|br|hr|li|ul|ol|h[1-6]|tr|table|blockquote|pre"
_INLINE = "a|b|i|u|s|em|strong|span|font|code|img|sub|sup|small|mark|td|th|tbody|thead|html|head|body|meta|o:p"
_TAG_END = r"(?:\s+[\w:-]+=[^<>]*+)?\s*/?>"
_BLOCK_TAGS = re.compile(rf"(?:</?(?:{_BLOCKS}){_TAG_END}\s*)+", re.IGNORECASE)
_INLINE_TAG = re.compile(rf"</?(?:{_INLINE}){_TAG_END}|<style\b[^<>]*>[^<]*</style>|<!(?:--|doctype)[^<>]*>", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")

_NUMBER = re.compile(r"[-+(]?[$€£]?\s?\d[\d.,' ]*(?:e[-+]?\d+)?\s?[%$€£)]?", re.IGNORECASE)
_RATING = re.compile(
    r"\+?(\d{1,3}(?:[.,]\d+)?(?:e[-+]?0+[0-2]?)?)"
    r"(?:\s*(?:/|out of|of)\s*\d+)?\s*(?:%|stars?|[★⭐]\ufe0f?|[-–:=(]\s*[^\d\s].*)?",
    re.I,
)
_STARS = re.compile(r"([★⭐*]+)☆*")


def plain_text(cell: str) -> str:
    """The cell as its writer saw it, without HTML."""
    if "<" in cell:
        cell = _BLOCK_TAGS.sub("\n", _INLINE_TAG.sub("", cell))
    if "&" in cell:
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return cell.replace("\xa0", " ").strip()


def is_placeholder(cell: str) -> bool:
    """Whether the cell stands for a missing value."""
    return cell.casefold().strip(" .-–—?") in _PLACEHOLDERS


def one_spelling(cells: Sequence[str]) -> list[str]:
    """Labels with "PRO" and "pro." spelled as the commonest of their kind, "Pro", and with placeholders blank."""
    usual: dict[str, str] = {}
    spelling = {}
    for cell, _ in sorted(Counter(cells).items(), key=lambda counted: (-counted[1], counted[0])):
        label = " ".join(plain_text(cell).split())
        key = unicodedata.normalize("NFKC", label).casefold().rstrip(".")
        spelling[cell] = "" if is_placeholder(label) else usual.setdefault(key, label)
    return [spelling[cell] for cell in cells]


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def parse_rating(cell: str) -> float | None:
    """The number in "4", "4,5", "4/5", "4 stars", "9 - Very likely" or "★★★★☆"."""
    if number := _RATING.fullmatch(cell):
        return float(number[1].replace(",", "."))
    if stars := _STARS.fullmatch(cell.replace("\ufe0f", "")):
        return float(len(stars[1]))
    return None
