"""App Home: the top ideas of each channel that a person may see."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.blocks.elements import (
    VIEW_BLOCKS,
    Block,
    actions,
    channel_links,
    context,
    divider,
    header,
    section,
)
from bot.blocks.summary import idea_list, idea_menu, loose_quotes, opening
from ideasum.summary import Summary

HOME_CHANNELS = 6
HOME_IDEAS = 5


class Panel(NamedTuple):
    place: str
    summary: Summary
    notes: Sequence[str]


def home_view(panels: Sequence[Panel], unshown_ids: Sequence[str], command: str) -> Block:
    blocks = []
    for place, summary, notes in panels:
        menu = idea_menu(summary)
        blocks += [header(place), *opening(summary, notes), *idea_list(summary, quoted=False), *loose_quotes(summary)]
        blocks += [*([actions(*menu)] if menu else []), divider()]
    if not panels:
        blocks.append(
            section("*Nothing to show yet.* Invite me to a channel where feedback arrives, and I will read it.")
        )
    more = f"I also collect {channel_links(unshown_ids[:50])}.\n" if unshown_ids else ""
    hint = context(f"{more}Ask me anything in the Messages tab, or type `{command}` to see what I can do.")
    return {"type": "home", "blocks": [*blocks[: VIEW_BLOCKS - 1], hint]}
