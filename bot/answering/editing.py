"""The changes that people make to an idea. Each has its undo here too. The caller checks who may make them."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.context import Bot
from ideasum.catalogue.records import Idea
from ideasum.errors import InputError
from ideasum.masking import mask
from ideasum.summary.overlay import apply_edits
from storage import ideas

GONE = "That idea no longer exists: its messages were erased or regrouped. Please ask for a new summary."


class Family(NamedTuple):
    """An idea as people see it, with the rest of its channel."""

    channel_id: str
    head: Idea  # as it is stored: the one that the others count under
    merged: list[Idea]  # directly into the head
    others: list[Idea]  # under the names that people gave them, nearest in meaning first

    @property
    def other_half(self) -> Idea | None:
        """The idea that was parted from this one, or that this one was parted from."""
        return next((idea for idea in self.others if idea.edits.split), None) if self.head.edits.split else None


def family_of(bot: Bot, idea_id: str) -> Family:
    with bot.database.read() as connection:
        channel_id = ideas.channel_of(connection, idea_id)
    every = {idea.id: idea for source in bot.summaries.sources([channel_id or ""]) for idea in source.ideas}
    shown = {own: head for own, (head, _) in apply_edits(list(every.values())).items()}
    if channel_id is None or idea_id not in shown:
        raise InputError(GONE)
    head = every[shown[idea_id].id]
    others = [idea for own, idea in shown.items() if own == idea.id != head.id and not idea.general]
    others.sort(key=lambda idea: -float(idea.centre @ head.centre))
    return Family(channel_id, head, [idea for idea in every.values() if idea.edits.merged_into == head.id], others)


def rename(bot: Bot, idea_id: str, name: str) -> None:
    """Without a name, the idea goes by its statement again."""
    _set(bot, idea_id, name=mask(" ".join(name.split())) or None)


def mute(bot: Bot, idea_id: str, muted: bool) -> None:
    _set(bot, idea_id, muted=muted)


def mark_fixed(bot: Bot, idea_id: str, ticket: str | None) -> None:
    _set(bot, idea_id, fixed_at=bot.now(), ticket=ticket)


def reopen(bot: Bot, idea_id: str) -> None:
    _set(bot, idea_id, fixed_at=None, ticket=None)


def merge(bot: Bot, idea_id: str, into: str) -> None:
    family = family_of(bot, idea_id)
    if into not in {idea.id for idea in family.others}:
        raise InputError("Those two are already one idea, or the other no longer exists.")
    _set(bot, family.head.id, merged_into=into)


def unmerge(bot: Bot, idea_id: str) -> None:
    _set(bot, idea_id, merged_into=None)


def take_out(bot: Bot, idea_id: str, feedback_id: str, out: bool) -> None:
    """Take a message out of an idea, or put it back."""
    with bot.database.write() as connection:
        change = frozenset.union if out else frozenset.difference
        ideas.edit(connection, idea_id, lambda edits: replace(edits, excluded=change(edits.excluded, {feedback_id})))


def split(bot: Bot, idea_id: str) -> None:
    excluded = family_of(bot, idea_id).head.edits.excluded
    for half in bot.analyst.split(idea_id):
        _set(bot, half, excluded=excluded)  # what was taken out stays out, whichever half it falls in


def rejoin(bot: Bot, one: str, other: str) -> None:
    """The half that people have worked on, or else the larger, keeps its id and edits."""
    family = family_of(bot, one)
    halves = [family.head, *(idea for idea in family.others if idea.id == other and idea.edits.split)]
    if len(halves) < 2:
        raise InputError("That split has already been undone.")
    kept, parted = sorted(halves, key=lambda idea: (not (idea.edits.name or idea.edits.fixed_at), -idea.size))
    bot.analyst.rejoin(kept.id, parted.id)
    _set(bot, kept.id, split=False, excluded=kept.edits.excluded | parted.edits.excluded)


def _set(bot: Bot, idea_id: str, **values: Any) -> None:
    with bot.database.write() as connection:
        if ideas.edit(connection, idea_id, lambda edits: replace(edits, **values)) is None:
            raise InputError(GONE)
