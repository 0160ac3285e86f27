"""What Slack refuses in Block Kit."""

import json

from tests.slack.workspace import SlackError, walk

# Undocumented: Slack has been seen to refuse messages from about this size.
MESSAGE_CHARACTERS = 13_000

BLOCKS = {"actions", "context", "divider", "header", "image", "input", "rich_text", "section", "table"}
MESSAGE_ONLY_BLOCKS = {"data_visualization", "markdown"}
MENU_OPTIONS = {"overflow": 5, "checkboxes": 10, "radio_buttons": 10, "static_select": 100, "multi_static_select": 100}


def check_message(message, longest_text=40_000):
    blocks = message.get("blocks") or []
    if not blocks and not message.get("text"):
        raise SlackError("no_text")
    if len(message.get("text") or "") > longest_text:
        raise SlackError("msg_too_long")
    _check_blocks(blocks, 50, BLOCKS | MESSAGE_ONLY_BLOCKS)
    _require(sum(block["type"] == "data_visualization" for block in blocks) <= 2, "too many charts")
    if len(json.dumps(blocks, ensure_ascii=False, separators=(",", ":"))) > MESSAGE_CHARACTERS:
        raise SlackError("msg_blocks_too_long")


def check_view(view):
    _check_blocks(view["blocks"], 100, BLOCKS)
    _require(len(view.get("private_metadata", "")) <= 3000, "private_metadata is too long")
    if view["type"] == "modal":
        _require("title" in view, "a modal needs a title")
        _require("submit" in view or all(block["type"] != "input" for block in view["blocks"]), "no submit button")
        for label in ("title", "submit", "close"):
            _check_text(view.get(label), 24, plain=True)
    if len(json.dumps(view).encode()) > 250_000:
        raise SlackError("view_too_large")


def _check_blocks(blocks, most, types):
    _require(len(blocks) <= most, f"more than {most} blocks")
    _check_ids(blocks, "block_id")
    for block in blocks:
        _require(block.get("type") in types, f"unsupported block type {block.get('type')}")
        _check_ids(walk(block), "action_id")
        _check_block(block)
        for node in walk(block):
            _check_element(node)


def _check_block(block):
    match block["type"]:
        case "section":
            _require(block.get("text") or block.get("fields"), "an empty section")
            _check_text(block.get("text"), 3000)
            _require(len(block.get("fields", [])) <= 10, "more than 10 fields")
            for text in block.get("fields", []):
                _check_text(text, 2000)
        case "header":
            _check_text(block["text"], 150, plain=True)
        case "context":
            _require(1 <= len(block["elements"]) <= 10, "a context holds 1 to 10 elements")
        case "actions":
            _require(1 <= len(block["elements"]) <= 25, "an actions block holds 1 to 25 elements")
        case "input":
            _check_text(block["label"], 2000, plain=True)
        case "table":
            _require(len(block["rows"]) <= 100 and all(len(row) <= 20 for row in block["rows"]), "too large a table")


def _check_element(node):
    match node.get("type"):
        case "mrkdwn" | "plain_text":
            _check_text(node, 3000)
        case "text":
            _require(node["text"], "empty rich text")
        case "rich_text" | "rich_text_section" | "rich_text_quote" | "rich_text_list":
            _require(node["elements"], "empty rich text")
        case "image":
            _require(0 < len(node.get("alt_text", "")) <= 2000, "an image needs alt_text")
        case "button":
            _check_text(node["text"], 75, plain=True)
            _require(0 < len(node.get("value", "-")) <= 2000, "a button's value holds 1 to 2,000 characters")
        case menu if menu in MENU_OPTIONS:
            _check_options(node["options"], MENU_OPTIONS[menu])
    _require(len(node.get("url", "")) <= 3000, "too long a URL")
    if "deny" in node:
        for part, longest in (("title", 100), ("text", 300), ("confirm", 30), ("deny", 30)):
            _check_text(node[part], longest)


def _check_options(options, most):
    _require(1 <= len(options) <= most, f"a menu holds 1 to {most} options")
    for option in options:
        _check_text(option["text"], 75)
        _require(len(option["value"]) <= 150, "too long an option value")


def _check_text(text, longest, plain=False):
    if text is not None:
        _require(1 <= len(text["text"]) <= longest, f"text must hold 1 to {longest} characters")
        _require(not plain or text["type"] == "plain_text", "text must be plain_text")


def _check_ids(nodes, name):
    ids = [node[name] for node in nodes if name in node]
    _require(len(set(ids)) == len(ids) and all(len(id) <= 255 for id in ids), f"a repeated or long {name}")


def _require(condition, fault):
    if not condition:
        raise SlackError("invalid_blocks", fault)
