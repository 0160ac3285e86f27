"""What an app says about the feedback that it forwards: "New ticket from Jo", "Jo left a 2-star review", "by Jo"."""

import re
from typing import NamedTuple

ITEM = r"(?:ticket|response|review|feedback|message|conversation|submission|request|comment|reply|rating|entry|case)s?"

_NAME = r"(?-i:(?!(?:I|We|It|They|You|Your|The|My|Our|This)\b)[A-Z@][\w'.-]*(?:\ [A-Z][\w'.-]*){0,3})"
_PERSON = rf"(?:[\w.+-]{{1,64}}@\S+|{_NAME}(?:\ \([^()]{{1,80}}\))?|an?\ (?:user|customer|visitor)|someone)"
_OPENING = re.compile(
    rf"""
    (?:(?:you\ have|you've\ got|you\ got|[\w ]{{1,40}}\ (?:has|received))\ )?(?:an?\ |\d+\ )?(?:new|incoming)\s
        (?:[\w-]+\ ){{0,3}}{ITEM}(?=\W*$|\s*[\#(!–—-]|\ (?:from|by|for|on|in|to|via|received|submitted|created)\b)
    | (?:\w+\ ){{0,2}}{ITEM}\ (?:(?:received|submitted|created)(?=\W*$|\ (?:by|from|via)\b)|from\ {_PERSON}\W*$)
    | (?P<who>{_PERSON})\ (?:
        (?:started|submitted|left|sent|opened|posted|gave)\ (?:us\ |you\ )?(?:an?\ )?(?:[\w-]+\ ){{0,2}}(?:{ITEM}|score)
            (?=\W*$|\ (?:of|on|for|in|via)\b)
        | (?:replied|wrote|commented|says|said)$ | rated\ .{{0,40}}\d
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_RECORD_CHANGE = re.compile(rf"{ITEM} #?\d+ (?:was |has been |is now )?(?:\w+ed|open|pending)\b", re.IGNORECASE)
_BYLINE = re.compile(
    r"(?:[Bb]y|[Ff]rom|—) ([A-Z][\w'.-]*(?: [A-Z][\w'.-]*){0,3}|\w+[\d_.@]\S*)(?: (?:on|for|[·•|-]) .*)?"
)
# "New messages in threads never load" is a complaint.
_PREDICATE = re.compile(
    r"\b(?:is|are|were|do|does|not|never|always|\w+n['’]t|cannot|should|would|too|but|(?:keep|take|get|show|fail)s?)\b",
    re.IGNORECASE,
)
_DECORATION = re.compile(r"(?::[\w+-]+:|[^\w@—])*")
_SENDER = re.compile(rf"\b(?:from|by) ({_PERSON})", re.IGNORECASE)
_SCORE = re.compile(r"\b(\d)[- ]star|(?:score of|rating of|rated \D{0,40}) ?(\d\d?)\b", re.IGNORECASE)


class Announcement(NamedTuple):
    sender: str | None
    rating: float | None
    rest: str  # what follows a colon, which is the customer's


def announcement_in(line: str) -> Announcement | None:
    head, _, rest = f"{_DECORATION.sub('', line, count=1)} ".partition(": ")
    head = head.strip()
    if byline := _BYLINE.fullmatch(head):
        return None if rest or _PREDICATE.search(head) else Announcement(byline[1], None, "")
    opening = None if _PREDICATE.search(head) else _OPENING.match(head)
    if not (opening or _RECORD_CHANGE.match(head)):
        return None
    sender, score = _SENDER.search(head), _SCORE.search(head)
    who = (opening["who"] if opening else None) or (sender[1] if sender else None)
    return Announcement(who, float(score[1] or score[2]) if score else None, rest.strip())
