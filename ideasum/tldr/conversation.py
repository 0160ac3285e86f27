"""What matters in an email or a thread beyond its topic: who is to do what, and how it ended."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ideasum.parsing import parser
from ideasum.screening import is_pleasantry, plain_words
from ideasum.tldr.document import Document, Genre
from ideasum.tldr.sentences import MAIL_HEADER

if TYPE_CHECKING:
    from spacy.tokens import Doc

LONGEST_BARE_EMAIL = 15  # sentences


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b".replace("'", "['’]"), re.I)


_GREETING = re.compile(r"\s*(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b[^\n.?]{0,40}[,!:\n]", re.I)
_SIGN_OFF = re.compile(r"^(?:(?:best|kind|warm) )?(?:regards|wishes|best|cheers|sincerely|thanks),\s*$", re.I | re.M)
_READER = re.compile(r"^[^\"“”]*\byour?\b[^\"“”]*$", re.I)
_WRITER = _cue("I|we|me|us")
_REQUEST = _cue(
    r"please(?! note)|pls|action items?|to-?do|next steps?|(?:can|could|would|will) (?:you|someone|somebody|anyone)"
    r"|(?:if|whether) you(?:'d| would| could| can)|(?:need|like|want) you to|make sure|(?:don't forget|remember) to"
)
_PLAN = _cue(
    r"(?:I|we)(?:'ll| will|(?:'m|'re| am| are) going to)(?! never| not)|let's(?! go with)|let me(?! know)"
    r"|(?:we|you|someone) (?:still |also )?(?:needs? to|must|should)|I can (?:take|do|handle|pick)"
)
# Without a deadline, these are as likely forecasts or complaints: "I have to reload every time".
_DUTY = re.compile(r"(?:@\w+|\bI|^(?!It|Th)[A-Z][a-z]+) (?:will|must|(?:needs?|ha(?:s|ve)|is going) to) (?!be\b)")
_DEADLINE = _cue(
    r"(?:by|before|until|on|due|this|next) (?:\w+day|noon|morning|afternoon|week|sprint|the end|end of|the \d+\w\w"
    r"|\d\d?(?::\d\d)? ?[ap]m)|today|tomorrow|tonight|eod|eow|asap"
)
_COURTESY = _cue(
    r"any (?:other |further |more )?(?:questions|concerns)|hesitate|feel free|(?:find|see) (?:the )?(?:attached|below)"
    r"|have a (?:good|great|nice|lovely)|take care|we'll see|let's (?:see|hope)|(?:ignore|disregard) (?:this|that|my)"
)
_NICETY = _cue(r"thanks? (?:\w+ ){0,3}for|(?:I )?hope|enjoy|see you")
_STALLING = _cue(
    r"(?:let me|I'll) (?:take a |have a )?(?:look|check|see)|(?:looking|checking) (?:into|now)|one (?:sec|moment)"
)
_OUTCOME = _cue(
    r"(?:root )?cause (?:is|was)|caused by|turn(?:s|ed) out|found (?:it|the)|fixed|resolved|solved|reverted|rolled back"
    r"|deployed|shipped|work(?:s|ing) (?:again|now)|back to normal"
    r"|decided|decision|agreed (?:to|on|that)|go(?:ing)? with"
)
_UNSETTLED = re.compile(
    r"\?|n['’]t\b|\b(?:not|never|if|once|until|when|should|could|would|will|maybe)\b|['’]ll\b", re.I
)


def is_email(text: str, sentences: Sequence[str]) -> bool:
    """It has headers, a greeting or a sign-off, or it is a short note from an "I" to a "you"."""
    if len(MAIL_HEADER.findall(text)) > 1 or _GREETING.match(text) or _SIGN_OFF.search(text):
        return True
    addressed = sum(bool(_READER.match(sentence)) for sentence in sentences)
    return len(sentences) <= min(LONGEST_BARE_EMAIL, 3 * addressed) and bool(_WRITER.search(text))


def find_actions(document: Document) -> list[int]:
    """The sentences that ask for or promise something, the most pressing first."""
    outcomes = find_outcomes(document)
    urgencies = {}
    for row, parse in enumerate(parser().pipe(document.sentences, batch_size=64)):
        if document.whole[row] and (urgency := _urgency(parse, document.genre)):
            # "Let me look" is no longer to do once a later message says what came of it.
            overtaken = outcomes and document.sources[row] < document.sources[outcomes[-1]]
            if not overtaken or _DEADLINE.search(parse.text):
                urgencies[row] = urgency
    # An email leads with its main request. A thread's last word on a task is the one that holds.
    direction = -1 if document.genre is Genre.THREAD else 1
    return sorted(urgencies, key=lambda row: (-urgencies[row], direction * row))


def find_outcomes(document: Document) -> list[int]:
    """The sentences of a thread's replies that report a cause, a fix or a decision."""
    return [
        row
        for row, sentence in enumerate(document.sentences)
        if document.sources[row] and document.whole[row] and _is_outcome(sentence)
    ]


def is_filler(sentence: str) -> bool:
    """Thanks, greetings and "let me check" keep a conversation going, and tell a later reader nothing."""
    return _is_courtesy(sentence) or bool(_STALLING.search(sentence))


def _is_courtesy(sentence: str) -> bool:
    only_nice = _NICETY.match(sentence) and not (_REQUEST.search(sentence) or _PLAN.search(sentence))
    return bool(only_nice or _COURTESY.search(sentence)) or is_pleasantry(plain_words(sentence))


def _is_outcome(sentence: str) -> bool:
    return bool(_OUTCOME.search(sentence)) and not _UNSETTLED.search(sentence)


def _urgency(parse: Doc, genre: Genre) -> int:
    text = parse.text
    if _is_courtesy(text):
        return 0
    deadline = bool(_DEADLINE.search(text))
    # In a thread, a bare "Open the menu and choose Export" answers a question and is nobody's task.
    is_order = _is_imperative(parse) and (deadline or genre is Genre.EMAIL)
    if _REQUEST.search(text):
        return 3 + deadline
    if _PLAN.search(text) or (deadline and _DUTY.search(text)) or is_order:
        return 2 + deadline
    return 0


def _is_imperative(parse: Doc) -> bool:
    root = next(parse.sents).root
    has_subject = any(child.dep_ in ("nsubj", "nsubjpass", "aux") for child in root.children)
    return root.tag_ == "VB" and not has_subject and not parse.text.endswith("?")
