"""An alert about one problem."""

from datetime import datetime

from bot.blocks.elements import Message, actions, button, context, escape, notice, one_line, paragraph, rich_text, run
from bot.blocks.summary import OPEN_IDEA, STATEMENT_LENGTH, quote_block
from ideasum.summary import phrases
from ideasum.summary.records import Movement, RankedIdea

SWITCH_ALERTS = "switch_alerts"


def alert_label(idea: RankedIdea) -> str:
    if idea.fix and idea.fix.came_back:
        return "Back after its fix"
    return "New problem" if idea.trend and idea.trend.movement is Movement.NEW else "Spiking problem"


def alert_message(idea: RankedIdea, label: str, channel_id: str, since: datetime, command: str) -> Message:
    statement = one_line(idea.statement, STATEMENT_LENGTH)
    # Slack shows the date in each reader's own zone.
    start = f"<!date^{since.timestamp():.0f}^{{date_short_pretty}} at {{time}}|{phrases.day_label(since)}>"
    blocks = [
        context(f"🔥 *{label}* in <#{channel_id}> · {phrases.mentions_label(idea.mentions)} since {start}"),
        rich_text(paragraph(run(statement, "bold")), *map(quote_block, idea.quotes[:3])),
        actions(button("Open idea", OPEN_IDEA, idea.id), button("Turn alerts off", f"{SWITCH_ALERTS}:off", channel_id)),
        context(f"I keep this up to date. To move these alerts: `{command} alerts #channel to #another`"),
    ]
    return Message(escape(f"{label}: {statement} ({phrases.mentions_label(idea.mentions)})"), blocks)


def blank_alert(channel_id: str) -> Message:
    return notice(f"This alert about <#{channel_id}> drew on feedback that has since been edited or erased.")


def alert_settings(channel_id: str, destination: str, active: bool, command: str) -> Message:
    if not active:
        return notice(f"Alerts for <#{channel_id}> are off.", button("Turn on", f"{SWITCH_ALERTS}:on", channel_id))
    return notice(
        f"Alerts about new and spiking problems in <#{channel_id}> go to {destination}. "
        f"To move them, add `to #channel` or `to me` to `{command} alerts`.",
        button("Turn off", f"{SWITCH_ALERTS}:off", channel_id),
    )
