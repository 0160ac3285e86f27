"""XLSX, XLS and ODS."""

import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ideasum.errors import InputError
from ideasum.readers import limits, workbook_process
from ideasum.readers.decoding import tidy
from ideasum.readers.headers import Row, filled_rows, find_header, table_of
from ideasum.readers.records import NoFeedbackError, NoSuchColumnError, Reading, ReadOptions
from ideasum.readers.roles import listed
from ideasum.readers.rows import read_table

_OLE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
_PROBLEMS = {
    workbook_process.ENCRYPTED: "it is encrypted. Save a copy without a password.",
    workbook_process.DAMAGED: "it is damaged, cut off or not a spreadsheet. Save it again as XLSX or CSV.",
}
_TOO_LARGE = f"its sheets span too many cells (the limit is {limits.CELLS.most:,}). Save the feedback alone as CSV."


def is_old_workbook(data: bytes) -> bool:
    """XLS, or the wrapper in which Excel keeps an encrypted XLSX."""
    return data.startswith(_OLE)


def read_workbook(data: bytes, options: ReadOptions) -> Reading:
    """The feedback of the sheet that has most, and of every sheet with the same columns."""
    readings = {}
    errors: list[InputError] = []
    for names, rows in _joined(_sheets(data)):
        try:
            readings[names] = read_table(table_of(rows, find_header(rows)), options)
        except (NoFeedbackError, NoSuchColumnError) as error:
            errors.append(error)
    if not readings:
        raise errors[0] if errors else NoFeedbackError("it is empty.")
    used = max(readings, key=lambda names: len(readings[names].feedback))
    notes = [f"Sheets used: {listed(used)}."] if len(used) + len(readings) + len(errors) > 2 else []
    if unused := [name for names in readings if names != used for name in names]:
        notes.append(f"Sheets left out, as their columns differ: {listed(unused)}. Save one as CSV to read it.")
    return replace(readings[used], notes=(*notes, *readings[used].notes))


def _sheets(data: bytes) -> dict[str, list[Row]]:
    if is_old_workbook(data) and _ENCRYPTED_STREAM in data:
        raise InputError(_PROBLEMS[workbook_process.ENCRYPTED])
    # -P keeps this folder's modules from hiding the standard library's.
    command = [sys.executable, "-P", workbook_process.__file__]
    sheets: dict[str, list[Row]] = {}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdin and process.stdout
        with process.stdin:
            process.stdin.write(data)
        cells = size = 0
        for line in process.stdout:
            value = json.loads(line)
            if isinstance(value, str):
                rows = sheets[value] = []
                continue
            rows.append([tidy(cell) for cell in value])
            cells += len(value)
            size += len(line)
            limits.ROWS.check(len(rows) - 1)
            limits.CELLS.check(cells)
            limits.UNPACKED_SIZE.check(size)
    if process.returncode:
        raise InputError(_PROBLEMS.get(process.returncode, _TOO_LARGE))
    return {name: filled for name, rows in sheets.items() if (filled := filled_rows(rows))}


def _joined(sheets: dict[str, list[Row]]) -> Iterator[tuple[tuple[str, ...], list[Row]]]:
    """Sheets with the same header, such as one for each month, as one."""
    alike: dict[object, dict[str, list[Row]]] = {}
    for name, rows in sheets.items():
        header = find_header(rows)
        key = tuple(rows[header.start]) if header else name
        alike.setdefault(key, {})[name] = rows[header.start :]
    for group in alike.values():
        yield tuple(group), filled_rows(chain.from_iterable(group.values()))
