"""Blocks and attachments, flattened into parts that each know their place in the layout."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from ideasum.readers.slack.markup import escape

type Json = Mapping[str, Any]


class Place(Enum):
    LEAD = auto()  # what an app says above an attachment
    TITLE = auto()
    BODY = auto()
    FIELD = auto()
    FOOTER = auto()


class Part(NamedTuple):
    place: Place
    mrkdwn: str
    label: str = ""


def attachment_parts(attachment: Json) -> list[Part]:
    parts = [
        Part(Place.LEAD, attachment.get("pretext") or ""),
        Part(Place.FOOTER, attachment.get("author_name") or "", "Author"),
        Part(Place.TITLE, attachment.get("title") or ""),
        Part(Place.BODY, attachment.get("text") or ""),
        *(
            Part(Place.FIELD, str(field.get("value") or ""), field.get("title") or "")
            for field in attachment.get("fields") or ()
        ),
        *block_parts(attachment.get("blocks") or ()),
        Part(Place.FOOTER, attachment.get("footer") or ""),
    ]
    parts = [part for part in parts if part.mrkdwn.strip()]
    if parts or attachment.get("actions") or attachment.get("blocks") or attachment.get("image_url"):
        return parts
    return [Part(Place.BODY, attachment.get("fallback") or "")]


def block_parts(blocks: Iterable[Json]) -> Iterator[Part]:
    for block in blocks:
        match block.get("type"):
            case "header":
                yield Part(Place.TITLE, _mrkdwn(block["text"]))
            case "section":
                yield Part(Place.BODY, _mrkdwn(block.get("text") or {}))
                yield from (Part(Place.FIELD, _mrkdwn(field)) for field in block.get("fields") or ())
            case "context":
                yield from (Part(Place.FOOTER, _mrkdwn(element)) for element in block["elements"])
            case "markdown":
                yield Part(Place.BODY, block["text"].replace("**", "*"))
            case "rich_text":
                yield Part(Place.BODY, _mrkdwn(block))
            case "table":
                yield from _table_parts([[_mrkdwn(cell or {}) for cell in row] for row in block["rows"]])


def _table_parts(rows: list[list[str]]) -> list[Part]:
    """Labels run down the side of a table of two columns, and along the top of any other."""
    if all(len(row) == 2 for row in rows):
        return [Part(Place.FIELD, value, label) for label, value in rows]
    return [Part(Place.FIELD, value, label) for row in rows[1:] for label, value in zip(rows[0], row, strict=False)]


def _mrkdwn(element: Json) -> str:
    children = [_mrkdwn(child) for child in element.get("elements") or ()]
    match element.get("type"):
        case "mrkdwn":
            return str(element["text"])
        case "rich_text" | "rich_text_list":
            return "\n".join(child.rstrip("\n") for child in children)
        case "rich_text_section":
            return "".join(children)
        case "rich_text_quote":
            return "&gt; " + "".join(children).replace("\n", "\n&gt; ")
        case "rich_text_preformatted":
            return f"```{''.join(children)}```"
        case "user":
            return f"<@{element['user_id']}>"
        case "channel":
            return f"<#{element['channel_id']}>"
        case "emoji":
            return f":{element['name']}:"
    text = escape(element.get("text") or element.get("url") or "")
    words = text.strip()
    return text.replace(words, f"*{words}*") if words and (element.get("style") or {}).get("bold") else text
