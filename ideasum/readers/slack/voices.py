"""Whose words a message carries."""

from typing import NamedTuple


class Voice(NamedTuple):
    """One person's words in a message. An app may forward several people's at once."""

    text: str
    author: str | None = None  # a Slack user id, an email address or a name
    rating: float | None = None
    file_id: str | None = None  # of the email that held them
