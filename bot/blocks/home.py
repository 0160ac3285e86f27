"""App Home: the top ideas of each channel that a person may see."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.blocks.elements import (
    VIEW_BLOCKS,
    Block,
    actions,
    channel_links,
    context,
    header,
    section,
)
from bot.blocks.summary import closing, idea_list, idea_menu, loose_quotes, opening, shortened
from ideasum.summary import Summary

HOME_CHANNELS = 5
HOME_IDEAS = 5


class Panel(NamedTuple):
    channel_id: str
    place: str
    summary: Summary
    notes: Sequence[str]


def home_view(panels: Sequence[Panel], unshown_ids: Sequence[str], command: str) -> Block:
    blocks: list[Block] = []
    unshown = list(unshown_ids)
    for channel_id, place, whole, notes in panels:
        summary = shortened(whole, HOME_IDEAS)
        menu = idea_menu(summary)
        panel = [header(place), *opening(summary, notes), *idea_list(summary), *loose_quotes(summary)]
        panel += [*closing(summary), *([actions(*menu)] if menu else [])]
        if len(blocks) + len(panel) < VIEW_BLOCKS:
            blocks += panel
        else:
            unshown.append(channel_id)
    if not panels:
        blocks.append(
            section("*Nothing to show yet.* Invite me to a channel where feedback arrives, and I will read it.")
        )
    more = f"I also collect {channel_links(unshown[:50])}.\n" if unshown else ""
    hint = context(f"{more}Ask me anything in the Messages tab, or type `{command}` to see what I can do.")
    return {"type": "home", "blocks": [*blocks, hint]}
