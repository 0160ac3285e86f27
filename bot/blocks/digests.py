"""A digest, and the list of digests."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from bot.asking.arguments import Query
from bot.asking.schedules import Schedule
from bot.blocks.controls import period_buttons
from bot.blocks.elements import Block, Message, button, channel_links, context, notice, section
from bot.blocks.summary import summary_message
from ideasum.summary import Summary, phrases

SWITCH_DIGEST = "switch_digest"

_LISTED = 20


class DigestLine(NamedTuple):
    id: str
    channel_ids: Sequence[str]
    schedule: Schedule
    destination: str  # in mrkdwn
    next_due: datetime | None  # None once it is stopped


def digest_message(summary: Summary, query: Query, place: str, notes: Sequence[str], now: datetime) -> Message:
    """An empty period still gets a line, so that silence never looks like an outage."""
    if summary.coverage.read or notes:
        return summary_message(summary, place, notes, period_buttons(query, now))
    period = phrases.period_label(summary.scope.period)
    return notice(f"No feedback came in {channel_links(query.channels)} ({period}). I am still listening.")


def digest_list(lines: Sequence[DigestLine], command: str, news: str = "*Digests*") -> Message:
    rest = [context(f"…and {len(lines) - _LISTED} more. Name a channel to see its own.")] * (len(lines) > _LISTED)
    examples = ("#feedback daily 8am", "#feedback #support friday 16:00 to #product", "#feedback monthly 1st to me")
    how = "To change one, or start one for several channels:\n" + "\n".join(
        f"`{command} digest {example}`" for example in examples
    )
    blocks = [section(news), *map(_line, lines[:_LISTED]), *rest, context(how)]
    return Message("\n".join([news, *map(describe_digest, lines[:_LISTED])]), blocks)


def describe_digest(line: DigestLine) -> str:
    return f"{channel_links(line.channel_ids)}: {line.schedule}, to {line.destination}"


def _line(line: DigestLine) -> Block:
    if line.next_due is None:
        return section(f"{describe_digest(line)}\n_Stopped_", button("Start", f"{SWITCH_DIGEST}:on", line.id))
    coming = f"_Next on {line.next_due:%A}, {phrases.day_label(line.next_due)}_"
    return section(f"{describe_digest(line)}\n{coming}", button("Stop", f"{SWITCH_DIGEST}:off", line.id))
