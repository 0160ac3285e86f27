"""Bytes into text."""

import re
import unicodedata

import chardet

from ideasum.printable import printable
from ideasum.readers.records import NoFeedbackError

_LINE_END = re.compile(r"\r\r?\n|[\r\x0b]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\ufeff]")  # a terminal's colour codes, and spaces of no width


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise NoFeedbackError("it is not text or a spreadsheet. Save the feedback as CSV, XLSX, JSON or plain text.")
    return tidy(data.decode(encoding, errors="replace"))


def tidy(text: str) -> str:
    """The text with one spelling for line ends and accents, and without what cannot be seen."""
    if not text.isprintable():
        text = printable(_INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)
