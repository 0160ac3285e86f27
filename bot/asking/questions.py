"""Questions in plain words. What is left once channels, period, kinds and framing words are gone is the topic."""

import re
from datetime import datetime
from enum import Enum, auto

from bot.asking import vocabulary
from bot.asking.arguments import Query, take_channels, take_final_kinds, take_quoted
from bot.asking.periods import take_final_period, take_period
from ideasum.records import Kind

_MENTION_OR_EMOJI = re.compile(r"<[@!][^>]*>|:[a-z0-9_+-]+:")
_CHANNEL_IN_WORDS = re.compile(r"(?i)\b(?:in|from|of|for) (?:the |our )?(?!(?:this|the|our|each|a) )([\w-]+) channel\b")
_WORD = re.compile(r"\w(?:[\w'.+/-]*[\w+])?|\|")
_WHAT_IS_IT_LIKE = re.compile(r"(?i)^(what(?:'s| is| was| has) (?:the|our) \w+(?: been)?) like\b")
_YES_OR_NO = re.compile(r"(?i)\W*(?:do|does|did|are|is|were|how(?! many))\b")
# Pairs of words in which the second frames nothing: "logging in", "sign up", "terms of use", "iOS 18".
_CONTINUES_A_TOPIC = re.compile(r"(?i)(?:log|sign|opt)\w* in|\S+ (?:up|out|and|of|\d+)")
_NAMING_GERUND = re.compile(r"(?i)\b(?:the|our|new) (\w+ing)\b")  # no verb: "the landing page", "our reporting tool"
_GAP = " | "  # marks where a cue stood: a topic does not run across it


class Intent(Enum):
    """What a message to the bot wants, if not a summary."""

    HELP = auto()
    TLDR = auto()
    NOTHING = auto()


def parse_question(text: str, now: datetime) -> Query | Intent:
    channels, text = take_channels(_MENTION_OR_EMOJI.sub(" ", text))
    text = text.strip(" ?!.,:")
    if not channels and (intent := _intent(text, now)):
        return intent

    channels += _CHANNEL_IN_WORDS.findall(text)
    quoted, text = take_quoted(_CHANNEL_IN_WORDS.sub("", text))
    text = _WHAT_IS_IT_LIKE.sub(r"\1", vocabulary.PREAMBLE.sub("", text))
    text = " ".join(vocabulary.COURTESIES.sub(" ", text).split())
    head, *tail = vocabulary.TOPIC_MARKER.split(text, maxsplit=1)
    period, head = take_period(head, now, in_prose=True)
    topic = _without_final_frame("".join(tail))
    if period is None:
        # The space lets a period stand alone, as in "what do they complain about this week".
        period, topic = take_final_period(f" {topic}", now)
        topic = _without_final_frame(topic)

    kinds, head = _take_kinds(head)
    final_kinds, topic = take_final_kinds(topic)
    news, head = _take_news(head)
    about = quoted or _narrowing(topic) or _narrowing(_longest_phrase(head))
    if about and Kind.PRAISE in kinds and _YES_OR_NO.match(text):
        kinds = set()  # "Do people like it?" deserves both sides
    return Query(tuple(channels), period, about, frozenset(kinds | final_kinds), news)


def _intent(text: str, now: datetime) -> Intent | None:
    if vocabulary.TLDR.search(text):  # of a thread, unless it is "the tldr of last week's feedback"
        words = re.sub(r"\S*[./]\S*/\S*", "", text)  # without links
        of_feedback = vocabulary.FEEDBACK.search(words) or take_period(words, now, in_prose=True)[0]
        return Intent.TLDR if "thread" in words.lower() or not of_feedback else None
    if not _WORD.search(vocabulary.PLEASANTRIES.sub("", text)):
        return Intent.HELP if not text or vocabulary.GREETING.match(text) else Intent.NOTHING
    return Intent.HELP if vocabulary.HELP.search(text) and not vocabulary.TOPIC_MARKER.search(text) else None


def _take_kinds(text: str) -> tuple[set[Kind], str]:
    kinds = set()
    for kind, cue in vocabulary.KIND_CUES.items():
        text, found = cue.subn(_GAP, text)
        if found:
            kinds.add(kind)
    return kinds, text


def _take_news(text: str) -> tuple[bool, str]:
    text, found = vocabulary.NEWS_CUES.subn(_GAP, text)
    for new in vocabulary.NEW.finditer(text):
        following = _WORD.search(text, new.end())
        if following is None or _is_frame(following[0]):
            return True, text[: new.start()] + _GAP + text[new.end() :]
    return bool(found), text


def _is_frame(word: str) -> bool:
    stem = re.sub(r"(?:'s|'re|'ve|'d|'ll|'m|n't)$", "", word.lower())
    return word == "|" or stem in vocabulary.FRAME or (stem.isdigit() and len(stem) < 3)


def _longest_phrase(text: str) -> str:
    """The longest run of topic words; of equals, the last."""
    words = [word for word in _WORD.findall(text) if word.lower() not in vocabulary.ARTICLES]
    names = set(_NAMING_GERUND.findall(text))
    runs: list[list[str]] = [[]]
    for before, word, after in zip(["|", *words], words, [*words[1:], "|"], strict=False):
        if word.lower() in vocabulary.TWO_FACED:
            belongs = bool(runs[-1]) or not _is_frame(after) or before.lower() == "with"
        elif word in names and not _is_frame(after):
            belongs = True
        else:
            belongs = not _is_frame(word) or bool(runs[-1] and _CONTINUES_A_TOPIC.fullmatch(f"{before} {word}"))
        if belongs:
            runs[-1].append(word)
        else:
            runs.append([])
    phrases = [_without_final_frame(" ".join(run)) for run in reversed(runs)]
    return max(phrases, key=lambda phrase: len(phrase.split()))


def _without_final_frame(topic: str) -> str:
    """The topic without the words that trail off after it, such as "lately" and "please"."""
    topic = re.split(r"[?!]|\. |, (?:please|and)\b", topic)[0]
    return vocabulary.TRAILING.sub("", topic.strip(" .,:")).strip(" .,:")


def _narrowing(topic: str) -> str | None:
    """The topic without its articles, or None if it is one such as "our product", which narrows nothing."""
    words = topic.split()
    while words and words[0].lower() in vocabulary.ARTICLES:
        words.pop(0)
    topic = " ".join(words)
    return None if vocabulary.WHOLE_PRODUCT.fullmatch(topic) else topic or None
