"""The buttons under a summary. Each carries its query, since Slack does not send a private message back."""

import json
from datetime import datetime, timedelta, tzinfo

from bot.asking.arguments import Query
from bot.blocks.elements import Block, button
from ideasum.records import Kind
from ideasum.summary import Period

SWITCH_PERIOD = "period"
SHARE = "share"
PERIODS = ("7 days", "30 days", "90 days", "All time")  # each label is also how the period is typed


def period_buttons(query: Query, now: datetime) -> list[Block]:
    value = pack(query)
    since = query.period and query.period.since
    current = "All time" if query.period == Period() else since and f"{(now - since) / timedelta(days=1):g} days"
    return [
        button(label, f"{SWITCH_PERIOD}:{label}", value, style="primary" if label == current else None)
        for label in PERIODS
    ]


def share_button(query: Query) -> Block:
    return button("Share", SHARE, pack(query))


def pack(query: Query) -> str:
    period = query.period or Period()
    ends = [end and end.timestamp() for end in (period.since, period.until)]
    return json.dumps(
        [" ".join(query.channels), *ends, query.about, sorted(query.kinds), query.news],
        ensure_ascii=False,
        separators=(",", ":"),
    )


def unpack(value: str, zone: tzinfo | None) -> Query:
    channels, *ends, about, kinds, news = json.loads(value)
    period = Period(*(None if end is None else datetime.fromtimestamp(end, zone) for end in ends))
    return Query(tuple(channels.split()), period, about, frozenset(map(Kind, kinds)), news)
