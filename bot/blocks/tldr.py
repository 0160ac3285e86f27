"""A thread's TL;DR. Names are plain text, so nobody is pinged."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.blocks.elements import (
    Block,
    Message,
    actions,
    button,
    context,
    escape,
    link,
    one_line,
    paragraph,
    quotation,
    rich_text,
    run,
)
from ideasum.summary.phrases import plural

SHARE_TLDR = "share_tldr"
LONGEST_LINE = 400
MOST_EMOJI = 3  # in a line; each is an element, and a message has a size limit

_EMOJI = re.compile(r"(?<!\w):([a-z][a-z0-9_+-]*|[+-]1):(?!\w)")


class Line(NamedTuple):
    speaker: str
    text: str
    link: str
    action: bool


def tldr_message(lines: Sequence[Line], thread_link: str, messages: int, note: str = "") -> Message:
    """`note` is in our own words."""
    title = paragraph(run("TL;DR", "bold"), run(" of"), *link(thread_link, "this thread"))
    has_actions = any(line.action for line in lines)
    parts = [title]
    for action, heading in ((True, "Action items"), (False, "What was said")):
        quotes = [_quote(line) for line in lines if line.action is action]
        parts += [paragraph(run(heading, "bold")), *quotes] if quotes and has_actions else quotes
    footer = f"From {plural(messages, 'message')}, in people’s own words. {note}"
    fallback = "\n".join(["TL;DR", *(f"{line.speaker}: {one_line(line.text, LONGEST_LINE)}" for line in lines)])
    # Slack runs neighbouring quotations of one block together.
    return Message(escape(fallback), [*map(rich_text, parts), context(footer.strip())])


def with_share_button(message: Message, channel: str, ts: str) -> Message:
    return message._replace(blocks=[*message.blocks, actions(button("Share", SHARE_TLDR, f"{channel} {ts}"))])


def _quote(line: Line) -> Block:
    speaker = run(f"{one_line(line.speaker, 60)}: ", "bold")
    return quotation(speaker, *_runs(one_line(line.text, LONGEST_LINE)), *link(line.link, "↗"))


def _runs(text: str) -> Iterator[Block]:
    """Slack sends an emoji as its name between colons, which literal text would show as just that."""
    for position, piece in enumerate(_EMOJI.split(text, MOST_EMOJI)):
        if piece:
            yield {"type": "emoji", "name": piece} if position % 2 else run(piece)
