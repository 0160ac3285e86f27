"""Block Kit's parts, each clipped to Slack's limit for it.

Our own words go in mrkdwn (`section`, `context`). People's words go in rich text (`run`) or plain text, because mrkdwn
has no escape for `*`, `_` and backticks.
"""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ideasum.printable import printable

type Block = dict[str, Any]

# Slack documents no limit on a message's size, but has been seen to refuse one of 11,341 characters.
MESSAGE_SIZE = 10_000
MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
MENU_OPTIONS = 100
_LINKABLE = re.compile(r"https?://[^\s<>|]{1,500}")


class Message(NamedTuple):
    text: str  # escaped; for notifications and screen readers, and all that is left if Slack refuses the blocks
    blocks: Sequence[Block]

    def fits(self) -> bool:
        size = len(json.dumps(self.blocks, ensure_ascii=False, separators=(",", ":")))
        return size <= MESSAGE_SIZE and len(self.blocks) <= MESSAGE_BLOCKS


def notice(markup: str, *buttons: Block) -> Message:
    """A short message in our own words."""
    return Message(markup, [section(markup), *([actions(*buttons)] if buttons else [])])


def escape(text: str) -> str:
    """Text that cannot ping or hide a link. The word joiner keeps Slack from reading a bare @here."""
    text = re.sub(r"@(?=here|channel|everyone)", "@\u2060", printable(text))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def clip(text: str, length: int) -> str:
    """At most `length` characters as Slack counts them, where an emoji is two. Never empty."""
    text = printable(text)
    units = text.encode("utf-16-le")
    if len(units) <= 2 * length:
        return text or " "
    kept = units[: 2 * (length - 1)].decode("utf-16-le", errors="ignore")
    whole_words = kept.rpartition(" ")[0]
    return (whole_words if len(whole_words) > len(kept) * 0.7 else kept).rstrip() + "…"


def one_line(text: str, length: int) -> str:
    return clip(" ".join(text.split()), length)


def is_link(url: str | None) -> bool:
    return bool(url and _LINKABLE.fullmatch(url) and url.isprintable())


def channel_links(channels: Iterable[str]) -> str:
    return ", ".join(f"<#{channel}>" for channel in channels)


def plain(text: str, length: int) -> Block:
    return {"type": "plain_text", "text": clip(text, length), "emoji": False}


def mrkdwn(markup: str) -> Block:
    # Without `verbatim`, Slack turns a bare @here into a ping.
    return {"type": "mrkdwn", "text": clip(markup, 3000), "verbatim": True}


def header(text: str) -> Block:
    return {"type": "header", "text": plain(" ".join(text.split()), 150)}


def section(markup: str, accessory: Block | None = None) -> Block:
    return {"type": "section", "text": mrkdwn(markup)} | ({"accessory": accessory} if accessory else {})


def plain_section(text: str, accessory: Block | None = None) -> Block:
    return section("", accessory) | {"text": plain(text, 3000)}


def context(markup: str) -> Block:
    return {"type": "context", "elements": [mrkdwn(markup)]}


def plain_context(text: str, *more: Block) -> Block:
    return {"type": "context", "elements": [plain(text, 3000), *more]}


def divider() -> Block:
    return {"type": "divider"}


def run(text: str, *styles: str) -> Block:
    """Literal text for a `paragraph` or a `quotation`. Styles are bold, italic, strike and code."""
    return {"type": "text", "text": clip(text, 3000)} | ({"style": dict.fromkeys(styles, True)} if styles else {})


def link(url: str | None, label: str) -> list[Block]:
    """A run that links to a web page, after a space. There is none for any other address."""
    return [run(" "), {"type": "link", "url": url, "text": clip(label, 200)}] if is_link(url) else []


def paragraph(*runs: Block) -> Block:
    return {"type": "rich_text_section", "elements": list(runs)}


def quotation(*runs: Block) -> Block:
    return {"type": "rich_text_quote", "elements": list(runs)}


def bullets(*paragraphs: Block) -> Block:
    return {"type": "rich_text_list", "style": "bullet", "elements": list(paragraphs)}


def rich_text(*parts: Block) -> Block:
    return {"type": "rich_text", "elements": list(parts)}


def button(label: str, action_id: str, value: str = "-", *, style: str | None = None, confirm: str = "") -> Block:
    """`confirm` is a question to ask first. Buttons that share a handler tell their ids apart after a colon."""
    element = {"type": "button", "text": plain(label, 75), "action_id": action_id, "value": value}
    if confirm:
        question = {"title": plain("Are you sure?", 100), "text": plain(confirm, 300)}
        element["confirm"] = question | {"confirm": plain(label, 30), "deny": plain("Cancel", 30)}
    return element | ({"style": style} if style else {})


def menu(placeholder: str, action_id: str, labels_and_values: Sequence[tuple[str, str]]) -> Block:
    options = [
        {"text": plain(" ".join(label.split()), 75), "value": value}
        for label, value in labels_and_values[:MENU_OPTIONS]
    ]
    return {"type": "static_select", "placeholder": plain(placeholder, 150), "action_id": action_id, "options": options}


def actions(*elements: Block) -> Block:
    return {"type": "actions", "elements": list(elements)}


def modal(title: str, blocks: Sequence[Block]) -> Block:
    return {"type": "modal", "title": plain(title, 24), "close": plain("Close", 24), "blocks": blocks[:VIEW_BLOCKS]}
