"""Questions in plain words. A topic is a noun phrase in a place where topics stand, so odd words elsewhere are idle."""

import re
from datetime import datetime
from enum import Enum, auto
from itertools import pairwise

from bot.asking import vocabulary
from bot.asking.arguments import Query, take_channels, take_quoted
from bot.asking.dates import NAMED_DAYS
from bot.asking.parts import BREAK, split_message
from bot.asking.periods import take_period
from bot.asking.roles import Token, group_of, roles, tokens_of
from bot.asking.spelling import spelt_out
from ideasum.records import Kind
from ideasum.summary.records import Period

_MENTION_OR_EMOJI = re.compile(r"<[@!][^>]*>|:[a-z0-9_+-]+:")
_LINK = re.compile(r"(?<!\S)\S*\.[a-z]+/\S*")
_CHANNEL_IN_WORDS = re.compile(r"(?i)\b(?:in|from|of|for) (?:the |our )?(?!(?:this|the|our|each|a) )([\w-]+) channel\b")
_TIME_IN_A_NAME = re.compile(rf"(?i)\b(?:the|our|about) (?=(?!last|this)(?:{NAMED_DAYS}|\d+ ?[a-z]+) (\w+))")
_TIME_AWAY = re.compile(r"(?i)\b(?:was|were|been) (?:out|off|away|on|sick|travel)")
_WE_CHANGED = re.compile(r"(?i)\bwe (?:have |just |recently )*\w+ed (?:out )?([^|]+)")
_REFERS_BACK = re.compile(r"(?i)\b(?:it|that|this|them)\b(?! (?:would|be|possible|is)\b)")

# These are patterns over roles. The places where a topic stands come surest first.
_PHRASE = r"(N(?:[&BPT]?D?N|Dt|Z?L)*)"
_PLACES = (
    rf"AD*{_PHRASE}",  # about pricing
    rf"(N+K[BP]D?N+)|{_PHRASE}K",  # login trouble on Android; billing issues
    r"\|(N+(?:[BPT]D?N+)+)",  # crashes on Android
    rf"HX+D*J*{_PHRASE}",  # how is the redesign going down with regulars
    r"SX*(N+TN+)",  # is anyone threatening to cancel
    rf"[BPT]D*J*{_PHRASE}",  # trouble with the printer
    rf"{_PHRASE}F",  # export feedback
    rf"(?:[KGEF]|VX*)M?D*J*{_PHRASE}",  # who mentioned Apple Pay
    rf"(?:[Y|]X+|[VH][HW]?(?=D))D*J*{_PHRASE}",  # does latency come up
    rf"WXD*{_PHRASE}O|W{_PHRASE}X",  # what is the food like; which integrations do they want
    rf"(?:S|XDN)X*{_PHRASE}",  # why are people cancelling
    rf"\|&?D*J*{_PHRASE}",  # pricing?
)
_YES_OR_NO = re.compile(r"\|(?:XD?[SN]+K|XSVD?N+K|D?SX?K|HK|HJ?X|V.?WD?SX?K)")


class Intent(Enum):
    """What a message to the bot wants, if not a summary."""

    HELP = auto()
    TLDR = auto()
    NOTHING = auto()


def parse_question(text: str, now: datetime) -> Query | Intent:
    channels, text = take_channels(_MENTION_OR_EMOJI.sub(" ", text))
    channels += _CHANNEL_IN_WORDS.findall(text)
    quoted, text = take_quoted(_CHANNEL_IN_WORDS.sub("", text))
    text = spelt_out(_LINK.sub("", text))
    question, background = split_message(text)
    period, question = _take_period(question, now)
    tokens = _tokens(question)
    if not channels and not quoted and (intent := _intent(text, question, roles(tokens), period)):
        return intent

    if period is None and _TIME_AWAY.search(background):  # "I was off last week. What did I miss?"
        period, _ = _take_period(background, now)
    about = quoted or _topic(tokens) or _topic_in_background(background, question, now)
    return Query(tuple(channels), period, about, _kinds(tokens, question), _wants_news(tokens))


def _tokens(parts: str) -> list[Token]:
    return [token for part in parts.split(BREAK) for token in (Token("", BREAK), *tokens_of(part))]


def _take_period(text: str, now: datetime) -> tuple[Period | None, str]:
    """An underscore hides the time in "the March update" and "our 30 day trial", and starts no token."""
    text = _TIME_IN_A_NAME.sub(lambda name: name[0] + "_" * (roles(tokens_of(name[1])) in {"N", "t"}), text)
    return take_period(text, now, in_prose=True)


def _intent(text: str, question: str, found: str, period: Period | None) -> Intent | None:
    if not period and not question:
        return Intent.HELP if "?" in text or not text.strip() or vocabulary.GREETING.search(text) else Intent.NOTHING
    if vocabulary.TLDR.search(question):  # of a thread, unless it is "the tldr of last week's feedback"
        of_feedback = period or re.search(r"S|K|F.*F", found)
        return Intent.TLDR if "thread" in question.lower() or not of_feedback else None
    asks_for_help = any(vocabulary.HELP.search(part.strip()) for part in question.split(BREAK))
    return Intent.HELP if asks_for_help and not re.search("AD*N", found) else None


def _topic(tokens: list[Token]) -> str | None:
    for place in _PLACES:
        for match in re.finditer(place, roles(tokens)):
            topic = " ".join(token.text for token in tokens[group_of(match)] if token.role != "K")
            if not vocabulary.WHOLE_PRODUCT.fullmatch(topic):
                return topic
    return None


def _topic_in_background(background: str, question: str, now: datetime) -> str | None:
    """The topic of "We launched the new editor on Monday. What do people think?"."""
    if change := _WE_CHANGED.search(background):
        background = f"about {change[1]}"
    return _topic(_tokens(_take_period(background, now)[1])) if change or _REFERS_BACK.search(question) else None


def _kinds(tokens: list[Token], question: str) -> frozenset[Kind]:
    kinds = frozenset(token.kind for token in tokens if token.kind)
    if Kind.PRAISE in kinds and _YES_OR_NO.search(roles(tokens)) and not re.search("(?i)what|any", question):
        return frozenset()  # "Do people like it?" deserves both sides
    return kinds


def _wants_news(tokens: list[Token]) -> bool:
    """A "new" that is part of a topic has lost its role, and "new features" are not news."""
    return any(
        (token.role == "K" and not token.kind) or (token.role == "n" and not following.text.startswith("feature"))
        for token, following in pairwise([*tokens, Token("", BREAK)])
    )
