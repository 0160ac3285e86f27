"""People's text, made safe to print."""

import re

# Control characters drive a terminal, direction overrides reorder a line, and lone surrogates cannot be encoded.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text without control characters, but for tabs and line feeds."""
    return _UNPRINTABLE.sub("", text)
