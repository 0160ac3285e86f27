"""Which parts of a message ask, which give background ("I have a meeting tomorrow"), and which are small talk."""

import re
from typing import NamedTuple

from bot.asking.roles import roles, tokens_of
from bot.asking.vocabulary import PLEASANTRY
from ideasum.kinds.lexicon import GOOD_VERDICTS

BREAK = "|"

_END_OF_PART = re.compile(
    r"(?i)[?!;()|—]|[.:](?: |$)| [-–] (?!\d)"
    r"|,(?! \d{4}|(?: \w+){0,2},? (?:and|or) )"  # but not in a date or a list
    r"| (?:because|but|so(?= i| we| that)|and(?= i | need| would| want))\b"
)
_PURPOSE = re.compile(r"(?i)(?:\w+ing (?:for|the|a|my|our|on|up|to)|ahead of|for (?:my|a|\w+'s))\b")
_PRAISED = re.compile(r"\b(?:job|work|stuff|bot|one|to know)\b")

# These are patterns over roles.
_ASKS = re.compile(
    r"&?(?:[PO]?[WHY]"  # for what reason ...
    r"|[XVGE]|Z(?!X)"  # is ...; show ...; anything ...
    r"|D[JnN]*[FK]"  # any new complaints
    r"|ZX.*V.*[FK]|.*V.*[WHY].*[SF])"  # it would help to know what people ...
)
_STATES = re.compile(r".*[IX]|OD|DN+[VGK]")
_IDLE = re.compile(r"[XVG][^FSKAWHZ]*$")  # got a second?
_HAS_SUBSTANCE = re.compile(r"^[WHYX]|[SA]|[KF].*[KFBP]|V.*[KF]|^D?J*[NK]*[KF]$")
_VERDICT = re.compile(r"(?!.*S)(?:[DZI]X|[^DZ]{0,2}$)")  # that is great; nice
_REMARK = re.compile(r"(?:[DZ]X|I)[^FSAK]*$")  # that is what I was after


class Parts(NamedTuple):
    """The parts of each sort, with a `BREAK` between them."""

    question: str
    background: str


def split_message(text: str) -> Parts:
    every = [(part.strip(), found) for part in _END_OF_PART.split(text) if (found := roles(tokens_of(part)))]
    parts = [(part, found) for part, found in every if not _is_small_talk(part, found)]
    if (parts[:1] != every[:1] or PLEASANTRY.match(text)) and all(_REMARK.match(found) for _, found in parts):
        return Parts("", "")

    any_asks = any(_ASKS.match(found) and found != "V" for _, found in parts)
    any_on_feedback = any(re.search("[FSK]", found) for _, found in parts)
    question: list[str] = []
    background: list[str] = []
    for part, found in parts:
        states = (_STATES.match(found) or _PURPOSE.match(part)) and not _ASKS.match(found)
        is_idle = _IDLE.match(found) or (part.startswith("no ") and found == "DN")
        (background if (states and any_asks) or (is_idle and any_on_feedback) else question).append(part)
    return Parts(f" {BREAK} ".join(question or background), f" {BREAK} ".join(background))


def _is_small_talk(part: str, found: str) -> bool:
    if PLEASANTRY.search(part):
        return "any" not in part.lower() and not _HAS_SUBSTANCE.search(roles(tokens_of(PLEASANTRY.sub("", part))))
    words = re.findall(r"\w+", _PRAISED.sub("", part.lower()))
    return not words or (words[-1] in GOOD_VERDICTS and bool(_VERDICT.match(found)))
