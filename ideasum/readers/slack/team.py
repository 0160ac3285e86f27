"""Tell the people who answer threads from the customers who bring them. Slack's admin and guest flags do not."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple


class Tone(StrEnum):
    """What a reply sounds like."""

    ANSWER = "answer"  # "we'll look into it", "can you share the logs?"
    ECHO = "echo"  # "same here", "+1"
    OTHER = "other"


class Reply(NamedTuple):
    poster: str
    thread: str
    starter: str | None  # unknown when the thread's first message is gone
    tone: Tone


# What taking part in one thread of somebody else's says about a person. One plain answer, or three replies of no
# particular tone, make a newcomer one of the team.
EVIDENCE = {Tone.ANSWER: 3, Tone.OTHER: 1, Tone.ECHO: -3}
ENOUGH_EVIDENCE = 3
# Each thread that a person starts counts against, but only so far: colleagues relay feedback all day.
MOST_DOUBT = 6

_ANSWER = re.compile(
    r"""\b(?:
        (?:we|i)(?:'ll|\ will)\ (?:\w+\ ){0,2}?
            (?:look|check|investigate|debug|fix|take\ a|get\ back|follow\ up|pass|forward|escalate|update\ you|ship)
        | (?:we|i)(?:'re|'m|\ are|\ am)\ (?:\w+\ )?(?:looking\ into|working\ on\ (?:it|this|a\ fix)|investigating)
        | (?:we|i)(?:'ve|\ have)?\ (?:just\ )?
            (?:(?:filed|logged|opened)\ (?:this|it|a\ ticket)|escalated|refunded|(?:pushed|deployed|shipped)\ a\ fix)
        | let\ me\ (?:check|look|see|ask|find) | let\ (?:me|us)\ know\ (?:if|whether|how) | taking\ a\ look
        | ^(?:looking\ into|looking\ now|checking|on\ it|fixed(?:\ in|,)|try\ \w+ing|you\ can\ (?:do|find|set))
        | (?:passed|forwarded|shared)\ (?:this|it)\ (?:on\ |along\ )?(?:to|with)\ (?:the|our) | we(?:'re|\ are)\ aware
        | (?:expected|intended)\ behaviou?r | by\ design | thanks\ for\ (?:reaching\ out|getting\ in\ touch)
        | (?:can|could|would)\ you\ (?:please\ |also\ )?(?:share|send|try|provide|paste|check\ if|attach|dm)
        | (?:please|pls)\ (?:try|share|send|provide|retry|refresh) | (?:have\ you\ tried|did\ you\ try)
        | (?:which|what)\ (?:\w+\ ){1,3}(?:are|do)\ you\ (?:on|us|run) | you(?:'ll)?\ (?:need|have)\ to\ (?:set|enable)
        | thank(?:s|\ you)\ for\ (?:the\ |your\ )?(?:report|flagging|feedback|letting\ us|raising|suggestion|patience)
        | sorry\ (?:about\ th|for\ the\ (?:trouble|inconvenience)|to\ hear) | known\ (?:issue|bug) | our\ roadmap
        | should\ (?:now\ )?(?:be\ (?:fixed|resolved|working)|work\ now)
        | fix\ (?:is|will\ be)\ (?:out|live|in|on|coming)
    )""",
    re.VERBOSE,
)
_ECHO = re.compile(
    r"""^\W*(?:\+1|same|ditto|seconded|plus\ one)\b | ^:(?:\+1|heavy_plus_sign):
    | \bsame\ (?:here|for\ (?:me|us)|issue|problem|error|thing|bug)\b
    | \b(?:me|us|this|that|it|here|mine|ours)\ (?:too|as\ well)\b(?!\ (?:much|many|slow|long|often))
    | \b(?:we|i)(?:'re|'m|'ve|'d|\ are|\ am|\ have|\ would)?\ also\s
        (?:see|get|hav|hit|fac|experienc|need|want|like|love)
    | \b(?:having|seeing|getting|hitting|facing)\ (?:this|the\ same)\b | \bhappen(?:s|ing)\ (?:here|to\ (?:me|us))\b
    | \b(?:did|has)\ (?:you|anyone)\ (?:ever\ )?(?:find|found|solved?)\b | ^(?:i\ )?can\ confirm\b
    | \b(?:too|as\ well|either)\W*$ | \bany\ (?:updates?|news|eta)\b""",
    re.VERBOSE,
)


def tone_of(text: str) -> Tone:
    words = text.lower().replace("’", "'")
    if _ANSWER.search(words):
        return Tone.ANSWER
    return Tone.ECHO if _ECHO.search(words) else Tone.OTHER


def infer_team(replies: Iterable[Reply], threads_started: Mapping[str, int]) -> set[str]:
    tones: dict[tuple[str, str], set[Tone]] = {}
    for reply in replies:
        if reply.starter not in (reply.poster, None):
            tones.setdefault((reply.poster, reply.thread), set()).add(reply.tone)
    evidence: Counter[str] = Counter()
    for (poster, _), heard in tones.items():
        evidence[poster] += sum(EVIDENCE[tone] for tone in heard - {Tone.OTHER} or heard)
    return {
        poster
        for poster, weight in evidence.items()
        if weight - min(threads_started.get(poster, 0), MOST_DOUBT) >= ENOUGH_EVIDENCE
    }


def is_answering(reply: Reply, in_team: Mapping[str, bool]) -> bool:
    """Whether a reply is no feedback. Of someone not known either way, only a plain answer to another person is."""
    return in_team.get(reply.poster, reply.tone is Tone.ANSWER and reply.starter != reply.poster)
