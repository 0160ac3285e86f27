"""One idea in a modal: its weeks, its quotes, what people changed, and the forms for changing more."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.blocks.elements import (
    Block,
    Message,
    actions,
    button,
    context,
    divider,
    is_link,
    link,
    menu,
    modal,
    one_line,
    paragraph,
    plain,
    plain_section,
    rich_text,
    run,
    section,
)
from bot.blocks.summary import OPEN_IDEA, STATEMENT_LENGTH, quote_block
from ideasum.summary import phrases
from ideasum.summary.records import IdeaDetail, RankedIdea

EDIT = "edit"  # buttons that change an idea at once
ASK = "ask"  # buttons that open a form
FORM = "idea_form"
FIELD = "field"

_TITLE = "Idea"
_BAR_LENGTH = 24
_FEWEST_WEEKS = 6
_MUTED_A_MESSAGE = 15
_QUOTE_LENGTH = 400
_LISTED = 40


class Change(NamedTuple):
    """Something that people did to an idea, with the edit that undoes it."""

    description: str
    undo: str
    argument: str = ""


def idea_view(
    detail: IdeaDetail, channel_id: str, changes: Sequence[Change], *, muted: bool, editable: bool, news: str = ""
) -> Block:
    idea = detail.idea
    facts = f"{idea.kind.title()} in <#{channel_id}> · {phrases.mentions_label(idea.mentions)} in all"
    blocks = [
        *([plain_section(news), divider()] if news else []),
        _name(idea.statement),
        context(facts + " · *back after its fix*" * bool(idea.fix and idea.fix.came_back)),
        *_notes(idea),
        *([_edit_buttons(idea, muted)] if editable else []),
    ]
    if changes:
        blocks += [divider(), section("*Changes*")]
    for number, change in enumerate(changes[:_LISTED]):
        undo = button("Undo", f"{EDIT}:{change.undo}", f"{idea.id} {change.argument}") if editable else None
        blocks.append(plain_section(one_line(change.description, 300), undo) | {"block_id": f"change {number}"})
    if any(detail.counts):
        blocks += [divider(), section("*Mentions by week*"), _weeks(detail)]
    if idea.quotes:
        dated = [(quote, phrases.day_label(quote.time) if quote.time else "") for quote in idea.quotes]
        blocks += [divider(), section("*In their words*")]
        blocks += [rich_text(quote_block(quote, _QUOTE_LENGTH, day)) for quote, day in dated]
    return modal(_TITLE, blocks)


def waiting_view(words: str) -> Block:
    return modal(_TITLE, [plain_section(words)])


def rename_form(idea_id: str, name: str) -> Block:
    field = {"type": "plain_text_input", "initial_value": one_line(name, STATEMENT_LENGTH)}
    hint = "Everyone will see this name, and it stays when the channel is regrouped."
    return _form("rename", idea_id, name, "Rename", _input("New name", field | {"max_length": STATEMENT_LENGTH}, hint))


def fix_form(idea_id: str, name: str) -> Block:
    hint = "From now on I show its mentions before and after today, and flag it if it comes back."
    field = _input("Link to the ticket", {"type": "url_text_input"}, hint) | {"optional": True}
    return _form("fix", idea_id, name, "Mark as fixed", field)


def merge_form(idea_id: str, name: str, others: Sequence[tuple[str, str]]) -> Block:
    hint = "Its mentions will count under the idea that you choose. The nearest in meaning come first."
    return _form("merge", idea_id, name, "Merge", _input("Merge into", menu("Choose an idea", FIELD, others), hint))


def take_out_form(idea_id: str, name: str, members: Sequence[tuple[str, str]]) -> Block:
    hint = "It stays in Slack and in its other ideas. Quoted messages come first, then those that fit least."
    field = _input("Which message does not belong?", menu("Choose a message", FIELD, members), hint)
    return _form("take_out", idea_id, name, "Take out", field)


def muted_lists(names_and_ids: Sequence[tuple[str, str]]) -> Iterator[Message]:
    """As many messages as it takes. Opening an idea offers the undo."""
    count = phrases.plural(len(names_and_ids), "muted idea")
    blocks = [section(f"*{count}*, left out of summaries, digests and alerts.")]
    for name, idea_id in names_and_ids:
        blocks.append(plain_section(one_line(name, STATEMENT_LENGTH), button("Open", OPEN_IDEA, idea_id)))
    for start in range(0, len(blocks), _MUTED_A_MESSAGE):
        yield Message(count, blocks[start : start + _MUTED_A_MESSAGE])


def ticket_fault(ticket: str | None) -> str | None:
    return (
        "Give a web address that starts with https://, or leave it empty." if ticket and not is_link(ticket) else None
    )


def _notes(idea: RankedIdea) -> list[Block]:
    notes = (idea.rating and phrases.rating_note(idea.rating), idea.fix and phrases.fix_note(idea.fix))
    lines = [note[0].upper() + note[1:] for note in notes if note]
    ticket = link(idea.fix.ticket, "(ticket)") if idea.fix else []
    return [rich_text(paragraph(run("\n".join(lines)), *ticket))] if lines else []


def _edit_buttons(idea: RankedIdea, muted: bool) -> Block:
    return actions(
        button("Rename", f"{ASK}:rename", idea.id),
        button("Merge", f"{ASK}:merge", idea.id),
        button("Split", f"{EDIT}:split", idea.id),
        button("Take a message out", f"{ASK}:take_out", idea.id),
        *([] if muted else [button("Mute", f"{EDIT}:mute", idea.id)]),
        button("Mark as fixed again" if idea.fix else "Mark as fixed", f"{ASK}:fix", idea.id),
    )


def _weeks(detail: IdeaDetail) -> Block:
    peak = max(*detail.counts, _BAR_LENGTH // 3)
    rows = [
        f"{week.since.day:>2} {week.since:%b} {count:>5,} {'▇' * -(-count * _BAR_LENGTH // peak)}".rstrip()
        for week, count in zip(detail.weeks, detail.counts, strict=True)
        if week.since
    ]
    rows[-1] += " (so far)"
    first = min(next(week for week, count in enumerate(detail.counts) if count), len(rows) - _FEWEST_WEEKS)
    return rich_text({"type": "rich_text_preformatted", "elements": [run("\n".join(rows[max(first, 0) :]))]})


def _name(statement: str) -> Block:
    return rich_text(paragraph(run(one_line(statement, STATEMENT_LENGTH), "bold")))


def _input(label: str, element: Block, hint: str) -> Block:
    words = {"label": plain(label, 100), "hint": plain(hint, 200)}
    return {"type": "input", "block_id": FIELD, "element": element | {"action_id": FIELD}, **words}


def _form(verb: str, idea_id: str, name: str, title: str, field: Block) -> Block:
    form = {"callback_id": FORM, "private_metadata": f"{verb} {idea_id}", "submit": plain(title, 24)}
    return modal(title, [_name(name), divider(), field, actions(button("Back", OPEN_IDEA, idea_id))]) | form
