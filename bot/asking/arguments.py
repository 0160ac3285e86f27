"""The arguments of a command: `[#channel ...] [period] [about TEXT] [problems|requests|praise]`."""

import html
import re
from dataclasses import dataclass
from datetime import datetime

from bot.asking.periods import take_final_period, take_period
from ideasum.errors import InputError
from ideasum.records import Kind
from ideasum.summary.records import Period

MAX_LENGTH = 1000
MAX_TOPIC_LENGTH = 100
KIND_WORDS = {
    "problems": Kind.PROBLEM,
    "complaints": Kind.PROBLEM,
    "requests": Kind.REQUEST,
    "questions": Kind.QUESTION,
    "praise": Kind.PRAISE,
}

# Slack sends <#C1|name>, <#C1|> for a private channel, <#C1>, or the plain #name that it did not recognise.
CHANNEL = re.compile(r"<#[A-Z0-9]+(?:\|[^>]*)?>|(?<![\w&])#(?!\d+\b)[\w-]+")
_LINK = re.compile(r"<(?:https?|mailto):(?:[^|>]*\|)?([^>]*)>")
_QUOTED = re.compile(r'"([^"]+)"')
_JOINING_WORDS = frozenset({"in", "and", "for", "from", "of", "the", "only", "top"})


@dataclass(frozen=True, slots=True)
class Query:
    """What someone wants summarised. What they left out is empty."""

    channels: tuple[str, ...] = ()  # as typed, until `chosen_channels` has turned them into ids
    period: Period | None = None
    about: str | None = None
    kinds: frozenset[Kind] = frozenset()
    news: bool = False  # they asked what has changed

    def __post_init__(self) -> None:
        if self.about and len(self.about) > MAX_TOPIC_LENGTH:
            raise InputError("That topic is too long. A few words find the most, as in “about late delivery”.")


def parse_arguments(text: str, now: datetime) -> Query:
    """Any word before "about" that means nothing else is taken for a channel's name."""
    channels, text = take_channels(text)
    quoted, text = take_quoted(text)
    head, *tail = re.split(r"(?i)(?:^| )about(?: |$)", text, maxsplit=1)
    period, head = take_period(head, now)
    words = [word for word in re.findall(r"[^\s,]+", head.lower()) if word not in _JOINING_WORDS]
    kinds = {kind for word in words if (kind := _kind_named(word))}
    names = [word for word in words if not _kind_named(word)]

    topic = "".join(tail)
    if quoted:
        topic = f"_ {topic}"  # stands in for the quoted topic, so that what follows it counts as final
    final_kinds, topic = take_final_kinds(topic)
    if period is None:
        period, topic = take_final_period(topic, now)
    earlier_kinds, topic = take_final_kinds(topic)
    about = quoted or topic.strip(" ,.?!")
    if tail and not about:
        raise InputError("Add a topic after “about”, as in “about pricing”.")
    return Query((*channels, *names), period, about or None, frozenset(kinds | final_kinds | earlier_kinds))


def take_channels(text: str) -> tuple[list[str], str]:
    """The channels that are marked as such, and the rest as plain text on one line."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"That is too long for me. Please ask in {MAX_LENGTH} characters or fewer.")
    rest = re.sub(rf"(?i)(?:\b(?:in|from|for|on|of|across|and|or) )?(?:{CHANNEL.pattern}),?", " ", text)
    rest = html.unescape(_LINK.sub(r"\1", rest)).translate(str.maketrans("“”’", '""\'', "*`"))
    return CHANNEL.findall(text), " ".join(rest.split())


def take_quoted(text: str) -> tuple[str | None, str]:
    """Words in quotation marks are the topic, whatever else they could mean."""
    match = _QUOTED.search(text)
    return (match[1].strip() or None, " ".join(_QUOTED.sub(" ", text).split())) if match else (None, text)


def take_final_kinds(topic: str) -> tuple[set[Kind], str]:
    words, kinds = topic.split(), set()
    while len(words) > 1 and words[-1].lower() in KIND_WORDS:
        kinds.add(KIND_WORDS[words.pop().lower()])
        if len(words) > 2 and words[-1] == "and":
            words.pop()
    return kinds, " ".join(words)


def _kind_named(word: str) -> Kind | None:
    return KIND_WORDS.get(word) or KIND_WORDS.get(f"{word}s")
