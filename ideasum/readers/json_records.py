"""JSON and JSON Lines into a table, with a column for each path such as "user.name"."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, islice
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


def read_json(text: str) -> Table:
    records = chain.from_iterable(map(_records, _values(text)))
    first = list(islice(records, 1))
    records = chain(first, records)
    if first and isinstance(first[0], list):
        rows = filled_rows(list(map(_cell, row if isinstance(row, list) else [row])) for row in records)
        return table_of(rows, find_header(rows))
    columns: defaultdict[str, list[str]] = defaultdict(list)
    count = 0
    for record in records:
        cells = dict(_flattened(record if isinstance(record, dict) else {"text": record}))
        if any(cells.values()):
            for path, cell in cells.items():
                columns[path] += [""] * (count - len(columns[path])) + [cell]
            count += 1
            limits.ROWS.check(count)
            limits.COLUMNS.check(len(columns))
            limits.CELLS.check(count * len(columns))
    return [Column(path, cells + [""] * (count - len(cells))) for path, cells in columns.items()]


def check_json_limits(text: str) -> None:
    """Measure before parsing, since a few bytes of brackets can become a great deal of memory."""
    limits.JSON_VALUES.check(sum(1 for _ in islice(_STRING.finditer(text), 2 * limits.JSON_VALUES.most + 2)) // 2)
    structure = _STRING.sub("", text).encode("ascii", errors="ignore")
    brackets = structure.translate(None, bytes(set(range(256)) - set(b"[]{}")))
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets[: 2 * limits.JSON_VALUES.most])
    limits.JSON_DEPTH.check(next((depth for depth in depths if depth > limits.JSON_DEPTH.most), 0))
    limits.JSON_VALUES.check(max(structure.count(b",") + len(brackets) // 2, structure.count(b"\n") // 2))


def _values(text: str) -> Iterator[Any]:
    """Each value in the text: one for JSON, several for JSON Lines. Numbers stay as they were written."""
    check_json_limits(text)
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=str)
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
        yield value


def _records(value: Any) -> list[Any]:
    """The records in a value, which may wrap them as {"data": {"reviews": [...]}}."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if any(isinstance(field, str) and _names_text(key) for key, field in value.items()):
        return [value]
    if len(value) > 1 and (records := _from_columns(value) or _from_keyed(value)):
        return records
    nested = (field for field in value.values() if isinstance(field, dict | list))
    largest = max((found for field in nested if (found := _records(field)) != [field]), key=_words, default=[])
    return largest if largest and _words(largest) > _words(value) / 2 else [value]


@lru_cache(maxsize=1024)
def _names_text(key: str) -> bool:
    return names.fits(key, names.TEXT[:3], names.TICKET_TEXT)


def _from_columns(value: dict[str, Any]) -> list[Any]:
    """From {"text": ["...", "..."], "stars": [1, 5]}."""
    first, *_ = columns = list(value.values())
    if all(isinstance(column, list) and len(column) == len(first) > 1 for column in columns):
        is_flat = not any(isinstance(column[0], dict | list) for column in columns)
        return [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)] if is_flat else []
    return []


def _from_keyed(value: dict[str, Any]) -> list[Any]:
    """From {"a1": {"text": "..."}, "a2": {"text": "..."}}, or from pandas's {"text": {"0": "...", "1": "..."}}."""
    first = next(iter(value.values()))
    if not all(isinstance(field, dict) and field.keys() == first.keys() for field in value.values()):
        return []
    if all(key.isdigit() for key in first):
        return [{name: column[row] for name, column in value.items()} for row in first]
    return [{"id": key, **field} for key, field in value.items()]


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
