"""Replies that only say "same here". They have no clause, and a summary counts them toward their thread's ideas."""

import re

from ideasum.records import Feedback
from ideasum.screening import is_pleasantry, plain_words

# Not :+1:, the thumbs-up, which mostly acknowledges.
_PLUS_ONE = re.compile(r"(?<!:)\+ ?1\b|:heavy_plus_sign:|➕")
_WE = r"(?:(?:i|we|im|were|i am|we are) )?(?:also )?"
_HAVE = r"(?:have|had|get|see|having|getting|seeing|hitting|facing|need|want)"
_FAULT = r"(?: (?:issue|problem|thing|error|bug))?"
_AGREEMENT = re.compile(
    rf"\b(?:(?:{_WE}{_HAVE} )?(?:exactly )?(?:the )?same{_FAULT}(?: here| for me| for us)?|{_WE}{_HAVE} this{_FAULT}"
    r"|(?:it |this )?happen(?:s|ing) (?:here|to me|to us)|(?:me|us)(?= too| as well)"
    r"|plus one(?: here| from me| from us)?|ditto|seconded)(?: too| as well)?\b"
)


def only_agrees(feedback: Feedback) -> bool:
    """A reply with any point of its own is analysed as usual."""
    if feedback.thread is None or feedback.question is not None:
        return False
    text = _PLUS_ONE.sub(" plus one ", feedback.text)
    rest, found = _AGREEMENT.subn(" ", " ".join(plain_words(text)))
    return found > 0 and (not rest.split() or is_pleasantry(rest.split()))
