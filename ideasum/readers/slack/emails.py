"""An email sent to a channel, without its greeting, signature or the earlier mail that it quotes."""

import re

from ideasum.readers.slack.forms import email_address
from ideasum.readers.slack.layouts import Json
from ideasum.readers.slack.logs import without_logs
from ideasum.readers.slack.voices import Voice

_FORWARDED = re.compile(r"^\W{0,20}(?:Begin )?forwarded message\W{0,20}$", re.IGNORECASE | re.MULTILINE)
_HEADERS = re.compile(r"^From: (.*)\n(?:(?:Date|Sent|To|Cc|Reply-To|Subject): .*\n)+", re.MULTILINE)
_SUBJECT_PREFIX = re.compile(r"(?:(?:re|fwd?):\s*|\[[^\]]*\]\s*)*", re.IGNORECASE)
_GREETING = re.compile(r"\A\s*(?:hi|hello|hey|dear|good \w+)(?: \w+){0,2}[,!.]?[ ]*\n", re.IGNORECASE)
_END = re.compile(
    r"""^(?:
        --\ ? | _{5,} | -+\ ?Original\ Message\ ?-+ | From:\ .* | On\ .{5,200}\n?.{0,100}wrote: | Sent\ from\ .{1,40}
        | (?:(?:best|kind|warm|many)\ )?(?:regards|wishes|thanks|thank\ you|cheers|sincerely|best)[,!.]?
    )[ ]*$""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


def read_email(file: Json) -> Voice:
    body = (file.get("plain_text") or file.get("preview_plain_text") or "").replace("\r\n", "\n")
    subject = (file.get("subject") or "").strip()
    sender = next((person.get("address") for person in file.get("from") or ()), None) or ""
    if _FORWARDED.search(body) or subject.lower().startswith(("fw:", "fwd:")):
        # The forwarder is a colleague. The words are the original sender's, or nobody's.
        headers = _HEADERS.search(body)
        sender, body = (headers[1], body[headers.end() :]) if headers else ("", _FORWARDED.split(body)[-1])
    body = _END.split(_GREETING.sub("", body), maxsplit=1)[0]
    lines = [line.strip() for line in without_logs(body).split("\n") if not line.startswith(">")]
    # A reply's subject is often the company's own: "Re: Your order has shipped".
    title = "" if subject.lower().startswith("re:") else _SUBJECT_PREFIX.sub("", subject, count=1)
    return Voice("\n".join(filter(None, [title, *lines])), email_address(sender), file_id=file.get("id"))
