"""Bytes into text."""

import chardet

from ideasum.readers.records import NoFeedbackError


def decode(data: bytes) -> str:
    """The text, with a line feed for every kind of line end."""
    encoding = chardet.detect(data, max_bytes=len(data), prefer_superset=True)["encoding"]
    if encoding is None:
        raise NoFeedbackError("it is not text or a spreadsheet. Save the feedback as CSV, XLSX, JSON or plain text.")
    text = data.decode(encoding, errors="replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
