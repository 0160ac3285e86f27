"""JSON and JSON Lines into a table, with a column for each path such as "user.name"."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Any

from ideasum.errors import InputError
from ideasum.readers import limits, names
from ideasum.readers.decoding import tidy
from ideasum.readers.headers import filled_rows, find_header, table_of
from ideasum.readers.table import Column, Table

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BETWEEN_VALUES = re.compile(r"[\s,\x1e]*")
_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{\["]|\]\s*$))')


def looks_like_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def parse_json(text: str) -> list[Any]:
    """Each value in the text: one for JSON, several for JSON Lines. Numbers stay as they were written."""
    check_json_limits(text)
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=str)
    values = []
    position = 0
    while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
                raise InputError("its JSON stops in the middle, so it was probably cut off. Export it again.") from None
            raise InputError(
                f"it is not valid JSON at line {error.lineno:,}, column {error.colno:,} ({error.msg}). "
                "Correct it there, or export it again."
            ) from None
        values.append(value)
    return values


def read_json(text: str) -> Table:
    records = [record for value in parse_json(text) for record in _records(value)]
    limits.ROWS.check(len(records))
    if all(isinstance(record, list) for record in records):
        rows = filled_rows([_cell(value) for value in record] for record in records)
        return table_of(rows, find_header(rows))
    flat = [dict(_flattened(record if isinstance(record, dict) else {"text": record})) for record in records]
    flat = [record for record in flat if any(record.values())]
    paths = dict.fromkeys(path for record in flat for path in record)
    limits.COLUMNS.check(len(paths))
    limits.CELLS.check(len(paths) * len(flat))
    return [Column(path, [record.get(path, "") for record in flat]) for path in paths]


def check_json_limits(text: str) -> None:
    """Measure before parsing, since a few bytes of brackets can become a great deal of memory."""
    limits.JSON_VALUES.check(sum(1 for _ in islice(_STRING.finditer(text), 2 * limits.JSON_VALUES.most + 2)) // 2)
    structure = _STRING.sub("", text).encode("ascii", errors="ignore")
    brackets = structure.translate(None, bytes(set(range(256)) - set(b"[]{}")))
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets[: 2 * limits.JSON_VALUES.most])
    limits.JSON_DEPTH.check(next((depth for depth in depths if depth > limits.JSON_DEPTH.most), 0))
    limits.JSON_VALUES.check(max(structure.count(b","), structure.count(b"\n") // 4, len(brackets) // 2))


def _records(value: Any) -> list[Any]:
    """The records in a value, which may wrap them as {"data": {"reviews": [...]}} or key them by id."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if any(
        isinstance(field, str) and names.fits(key, names.TEXT[:1], names.MAYBE_TEXT[:1]) for key, field in value.items()
    ):
        return [value]
    fields = list(value.values())
    if len(fields) > 1 and all(isinstance(field, list) and len(field) == len(fields[0]) > 1 for field in fields):  # noqa: SIM102
        if not any(isinstance(field[0], dict | list) for field in fields):
            return [dict(zip(value, row, strict=True)) for row in zip(*fields, strict=True)]
    if len(fields) > 1 and all(isinstance(field, dict) and field.keys() == fields[0].keys() for field in fields):
        if all(key.isdigit() for key in fields[0]):  # a column to a key, as pandas writes
            return [{name: column[row] for name, column in value.items()} for row in fields[0]]
        return [{"id": key, **field} for key, field in value.items()]
    lists = [found for field in fields if isinstance(field, dict | list) and (found := _records(field)) != [field]]
    largest = max(lists, key=_words, default=[])
    return largest if _words(largest) > _words(value) / 2 else [value]


def _words(value: Any) -> int:
    if isinstance(value, dict | list):
        return sum(map(_words, value.values() if isinstance(value, dict) else value))
    return value.count(" ") + 1 if isinstance(value, str) else 0


def _flattened(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            # Apple's feed wraps each value: {"title": {"label": "..."}}.
            if "label" in value and value.keys() <= {"label", "attributes"}:
                yield prefix + key.removeprefix("im:"), _cell(value["label"])
            else:
                yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield tidy(prefix + key).strip(), _cell(value)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_cell, value)))
    if isinstance(value, bool):
        return str(value).lower()
    return tidy(value).strip() if isinstance(value, str) else ""
