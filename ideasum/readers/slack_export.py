"""The zip that a Slack workspace exports: a list of channels, and a folder for each with a file for each day."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from zipfile import ZipFile

from ideasum.errors import InputError
from ideasum.readers import limits
from ideasum.readers.archives import files_in, is_zip, open_zip, unpack
from ideasum.readers.json_records import check_json_limits
from ideasum.readers.records import NoFeedbackError, Reading
from ideasum.readers.roles import listed
from ideasum.readers.slack.messages import Post, customers_posts, read_post

# Direct messages (dms.json, mpims.json) are never read.
_IS_PRIVATE = {"channels.json": False, "groups.json": True}


class ExportChannel(NamedTuple):
    id: str
    name: str
    private: bool
    messages: list[dict[str, Any]]  # as Slack wrote them, oldest first, thread replies among them


def is_slack_export(data: bytes) -> bool:
    return is_zip(data) and _root(open_zip(data)) is not None


def read_export(data: bytes) -> list[ExportChannel]:
    """Every channel that has messages. All are read before any is returned, so a damaged export imports nothing."""
    limits.FILE_SIZE.check(len(data))
    archive = open_zip(data)
    root = _root(archive)
    if root is None:
        raise InputError("it is not a Slack export: it has no channels.json.")
    days = defaultdict(list)
    for path in files_in(archive):
        if path.endswith(".json"):
            days[PurePosixPath(_spelled(archive, path)).parent].append(path)
    channels = []
    total = 0
    for entry, private in _listed_channels(archive, root):
        messages = {}
        for path in days[root / entry["name"]]:
            day = [message for message in _objects(archive, path) if _has_timestamp(message)]
            total += len(day)
            limits.MESSAGES.check(total)
            messages.update({message["ts"]: message for message in day})
        if messages:
            in_order = [messages[ts] for ts in sorted(messages, key=float)]
            channels.append(ExportChannel(entry["id"], entry["name"], private, in_order))
    return channels


def read_export_feedback(data: bytes) -> Reading:
    """What customers wrote in the public channels. Private ones stay out of a summary that may be forwarded."""
    everything = read_export(data)
    channels = [channel for channel in everything if not channel.private]
    feedback = tuple(
        replace(
            piece,
            id=f"{channel.name}:{piece.id}",
            thread=f"{channel.name}:{piece.thread}",
            attributes={"channel": channel.name},
        )
        for channel in channels
        for post in customers_posts(filter(None, map(read_exported_post, channel.messages)))
        for piece in post.feedback()
    )
    if not feedback:
        raise NoFeedbackError("it is a Slack export with no written feedback in its public channels.")
    messages = sum(len(channel.messages) for channel in channels)
    notes = [
        f"Channels used: {listed([channel.name for channel in channels])}.",
        f"Slack's notices and the team's replies were left out of {messages:,} messages.",
    ]
    if private := len(everything) - len(channels):
        notes.append(f"Private channels left out: {private:,}. `ideasum import` loads them.")
    return Reading(feedback, tuple(notes))


def read_exported_post(message: dict[str, Any], own_ids: Collection[str | None] = ()) -> Post | None:
    try:
        return read_post(message, own_ids)
    except AttributeError, KeyError, TypeError:
        raise InputError(f"the message {message['ts']} is not laid out as Slack does it. Export it again.") from None


def _root(archive: ZipFile) -> PurePosixPath | None:
    """The export's folder, which is one level down if someone unpacked it and zipped it again."""
    lists = [path for path in map(PurePosixPath, files_in(archive)) if path.name in _IS_PRIVATE]
    return min((path.parent for path in lists), key=lambda folder: len(folder.parts), default=None)


def _spelled(archive: ZipFile, path: str) -> str:
    """Slack writes names in UTF-8 without setting the flag that says so."""
    return path if archive.getinfo(path).flag_bits & 0x800 else path.encode("cp437").decode(errors="replace")


def _listed_channels(archive: ZipFile, root: PurePosixPath) -> Iterator[tuple[dict[str, Any], bool]]:
    for name, private in _IS_PRIVATE.items():
        if (path := str(root / name)) in archive.namelist():
            for entry in _objects(archive, path):
                if isinstance(entry.get("id"), str) and isinstance(entry.get("name"), str):
                    yield entry, private


def _objects(archive: ZipFile, path: str) -> list[dict[str, Any]]:
    text = unpack(archive, path).decode("utf-8-sig", errors="replace")
    check_json_limits(text)
    try:
        values = json.loads(text)
    except ValueError:
        raise InputError(f"{path} in it is not valid JSON. Export it from Slack again.") from None
    return [value for value in values if isinstance(value, dict)] if isinstance(values, list) else []


def _has_timestamp(message: dict[str, Any]) -> bool:
    ts = message.get("ts")
    return isinstance(ts, str) and re.fullmatch(r"[0-9]{1,10}(?:\.[0-9]+)?", ts) is not None
