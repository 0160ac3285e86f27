"""Slack's `ts`: seconds with six decimals. A seventh makes history come back empty."""

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any

END_OF_TIME = "9999999999.000000"


def stamp(time: datetime) -> str:
    return f"{max(time.timestamp(), 0):017.6f}"


def microseconds(ts: str) -> int:
    return int(Decimal(ts) * 1_000_000)


def version_of(message: Mapping[str, Any]) -> int:
    return microseconds((message.get("edited") or message)["ts"])
