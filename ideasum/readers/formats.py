"""Which reader a file needs. Its contents count for more than its name, which is often wrong or missing."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from ideasum.errors import InputError
from ideasum.readers import limits
from ideasum.readers.archives import files_in, is_zip, open_zip, unpack
from ideasum.readers.decoding import decode
from ideasum.readers.delimited import looks_delimited, read_delimited
from ideasum.readers.json_records import looks_like_json, read_json
from ideasum.readers.plain import looks_like_log, read_plain
from ideasum.readers.records import NoFeedbackError, Reading, ReadOptions
from ideasum.readers.rows import read_table
from ideasum.readers.slack_export import is_slack_export, read_export_feedback
from ideasum.readers.workbooks import is_old_workbook, read_workbook

_DELIMITED = {".csv", ".tsv", ".tab", ".psv"}
_JSON = {".json", ".jsonl", ".ndjson"}
_PACKED = {*_DELIMITED, *_JSON, ".txt", ".xlsx", ".xls", ".ods"}
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_DOCUMENTS = ("<?xml", "<!doctype", "<html", "<svg", "%pdf", "{\\rtf")


def read_feedback(data: bytes, name: str, options: ReadOptions | None = None) -> Reading:
    """All the feedback in a file, or an `InputError` that names the file, the cause and the remedy."""
    with naming(name):
        return _read(data, PurePath(name).suffix.lower(), options or ReadOptions())


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put the file's name before the message of any `InputError`, since the readers call the file "it"."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"Cannot read {name}: {error}") from None


def _read(data: bytes, suffix: str, options: ReadOptions) -> Reading:
    limits.FILE_SIZE.check(len(data))
    if is_zip(data):
        return _read_zip(data, options)
    if is_old_workbook(data):
        return read_workbook(data, options)
    text = _unfenced(decode(data))
    if not text or text.isspace():
        raise NoFeedbackError("it is empty.")
    if text[:200].lstrip().casefold().startswith(_DOCUMENTS):
        raise NoFeedbackError("it is a web page or a document. Save the feedback as CSV, XLSX, JSON or plain text.")
    if suffix in _JSON or looks_like_json(text):
        return read_table(read_json(text), options)
    if suffix not in _DELIMITED and not options.text_columns:
        if suffix == ".log" or looks_like_log(text):
            raise NoFeedbackError("it looks like a log, not written feedback.")
        if not looks_delimited(text):
            return read_plain(text)
    return read_table(read_delimited(text), options)


def _unfenced(text: str) -> str:
    """What was copied from a chat, without the code fence around it."""
    fenced = re.fullmatch(r"```\w*\n(.*\n)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def _read_zip(data: bytes, options: ReadOptions) -> Reading:
    archive = open_zip(data)
    paths = files_in(archive)
    if _WORKBOOK_PARTS.intersection(paths):
        return read_workbook(data, options)
    if is_slack_export(data):
        return read_export_feedback(data)
    # Google Forms and Qualtrics hand out their one table in a zip.
    tables = [path for path in paths if PurePath(path).suffix.lower() in _PACKED]
    if not tables:
        raise NoFeedbackError("it holds no table or text file. Save the feedback as CSV, XLSX, JSON or plain text.")
    if len(tables) > 1:
        raise InputError("it holds several files and is not a Slack export. Unpack it, and give the files themselves.")
    packed = unpack(archive, tables[0])
    if is_zip(packed) and not _WORKBOOK_PARTS.intersection(files_in(open_zip(packed))):
        raise InputError("it holds another zip. Unpack it first.")
    return _read(packed, PurePath(tables[0]).suffix.lower(), options)
