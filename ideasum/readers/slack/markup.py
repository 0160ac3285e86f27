"""Slack's mrkdwn as plain text."""

import re

from ideasum.readers.slack.logs import error_line, without_logs

_FENCE = re.compile(r"```(.*?)(?:```|\Z)", re.DOTALL)
_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_PING = r"<(?:@|!(?!date))[^<>]*>"
# Whom a message is addressed to is no part of what it says.
_ADDRESSEES = re.compile(rf"\A(?:{_PING}[\s,:]*)+|\(?\b(?i:cc|fyi):?(?:[\s,]*{_PING}){{1,20}}\)?")
_STYLE = re.compile(r"(?<![\w*_~`])([*_~`])(?=\S)((?:(?!\1).)+)(?<=\S)\1(?!\w)")
_QUOTE_MARK = re.compile(r"^(?:&gt;|>)+ ?", re.MULTILINE)
_SKIN_TONE = re.compile(r":skin-tone-\d:")


def plain_text(mrkdwn: str) -> str:
    """What a reader sees, without styles, and with only the error line of any log or code."""
    text = _QUOTE_MARK.sub("", _ADDRESSEES.sub("", without_code(mrkdwn)))
    text = _TOKEN.sub(_read_token, _SKIN_TONE.sub("", text))
    for _ in ("outer style", "inner style"):
        text = _STYLE.sub(r"\2", text)
    # Unescaping comes last, or a typed "<@U1>" would be taken for a token.
    text = without_logs(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


def without_code(mrkdwn: str) -> str:
    return _FENCE.sub(lambda fence: f"\n{error_line(fence[1])}\n", mrkdwn).strip()


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def split_quoted(mrkdwn: str) -> tuple[str, str]:
    """The lines that are the writer's own, and those in a block quote."""
    lines = mrkdwn.split("\n")
    return (
        "\n".join(line for line in lines if not _QUOTE_MARK.match(line)),
        "\n".join(line for line in lines if _QUOTE_MARK.match(line)),
    )


def _read_token(token: re.Match[str]) -> str:
    target, label = token[1], token[2]
    if target.startswith("!date"):
        return label or ""
    if target.startswith("@"):
        return f"@{label or 'someone'}"
    if target.startswith("#"):
        return f"#{label or 'channel'}"
    if target.startswith("!"):
        return "@" + (label or target[1:]).removeprefix("@").partition("^")[0]
    return label or target.removeprefix("mailto:").removeprefix("tel:")
