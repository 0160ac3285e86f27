"""Which of a message's files are worth fetching. This runs before the acknowledgement, so it only takes a note."""

from datetime import datetime
from pathlib import PurePath
from uuid import uuid4

from sqlalchemy import Connection

from ideasum.readers.slack.layouts import Json
from storage import uploads
from storage.uploads import Upload

# By suffix or by Slack's `filetype`.
TABLES = {"csv", "tsv", "xlsx", "xls", "ods"}
_TEXTS = {"txt", "text", "json", "jsonl", "ndjson"}


def note_files(connection: Connection, channel_id: str, message: Json, own_user: str, now: datetime) -> None:
    if message.get("user") == own_user:  # an export of ours is not new feedback
        return
    for file in message.get("files") or ():
        # From a Slack Connect channel comes only a stub.
        if file.get("id") and (is_importable(file, own_user) or file.get("file_access") == "check_file_info"):
            thread = message.get("thread_ts") or message["ts"]
            uploads.add(connection, Upload(uuid4().hex, channel_id, file["id"], message["ts"], thread, now))


def is_importable(file: Json, own_user: str) -> bool:
    """Slack calls source code and logs text too, so a suffix counts for more than the file's type."""
    kind = PurePath(file.get("name") or "").suffix.lower().lstrip(".") or file.get("filetype")
    is_elsewhere = file.get("is_external") or file.get("mode") in ("external", "tombstone", "hidden_by_limit")
    return (
        kind in TABLES | _TEXTS
        and not is_elsewhere
        and file.get("filetype") != "email"
        and file.get("user") != own_user
    )
