"""Opening an idea, editing it, and `/ideas muted`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from slack_bolt import Ack, App

from bot import access
from bot.answering import editing
from bot.answering.editing import Family, family_of
from bot.blocks import idea as blocks
from bot.blocks.elements import MENU_OPTIONS, Block
from bot.blocks.idea import ASK, EDIT, FIELD, FORM, Change
from bot.blocks.summary import OPEN_IDEA
from bot.context import Bot
from bot.listeners.channels import chosen_channels
from bot.listeners.requests import Request, on_action
from ideasum.catalogue.records import Idea
from ideasum.errors import IdeasumError, InputError
from ideasum.masking import mask
from ideasum.summary import describe_idea
from ideasum.summary.records import IdeaDetail
from storage import catalogues, feedback
from storage.archive import SqlArchive

# By verb: what to tell the editor, and the edit, which takes the bot, the idea's id and one argument.
_EDITS: dict[str, tuple[str, Callable[[Bot, str, str], None]]] = {
    "rename": ("Renamed.", editing.rename),
    "mute": ("Muted.", lambda bot, idea, _: editing.mute(bot, idea, True)),
    "unmute": ("It is no longer muted.", lambda bot, idea, _: editing.mute(bot, idea, False)),
    "fix": ("Marked as fixed.", lambda bot, idea, ticket: editing.mark_fixed(bot, idea, ticket or None)),
    "reopen": ("It is no longer marked as fixed.", lambda bot, idea, _: editing.reopen(bot, idea)),
    "merge": ("Merged.", editing.merge),
    "unmerge": ("They are two ideas again.", lambda bot, _, merged: editing.unmerge(bot, merged)),
    "take_out": ("Taken out.", partial(editing.take_out, out=True)),
    "put_back": ("Put back.", partial(editing.take_out, out=False)),
    "split": ("Split in two.", lambda bot, idea, _: editing.split(bot, idea)),
    "rejoin": ("They are one idea again.", editing.rejoin),
}


def register(app: App, bot: Bot) -> None:
    on_action(app, bot, OPEN_IDEA, open_idea)
    on_action(app, bot, ASK, open_form)
    on_action(app, bot, EDIT, click_edit)

    @app.view(FORM)
    def submit_form(ack: Ack, body: dict[str, Any], view: dict[str, Any]) -> None:
        verb, idea_id = view["private_metadata"].split()
        field = view["state"]["values"][FIELD][FIELD]
        value = ((field.get("selected_option") or field).get("value") or "").strip()
        if verb == "fix" and (fault := blocks.ticket_fault(value)):
            ack(response_action="errors", errors={FIELD: fault})
        else:
            ack(response_action="update", view=blocks.waiting_view("Saving…"))
            bot.later(body, _edit, Request.of(bot, body), verb, idea_id, value)


def open_idea(request: Request) -> None:
    _show(request, lambda: _view(request, request.text), "Opening…")


def open_form(request: Request) -> None:
    _show(request, lambda: _form(request, request.choice, request.text))


def click_edit(request: Request) -> None:
    idea_id, _, argument = request.text.partition(" ")
    _edit(request, request.choice, idea_id, argument)


def list_muted(request: Request) -> None:
    channel_ids = [channel.id for channel in chosen_channels(request, request.text.split())]
    ideas = (idea for source in request.bot.summaries.sources(channel_ids) for idea in source.ideas)
    for message in blocks.muted_lists([(_name(idea), idea.id) for idea in ideas if idea.edits.muted]):
        request.reply(message)


def _show(request: Request, build: Callable[[], Block], meanwhile: str = "") -> None:
    """Slack lets a modal open for only three seconds after a click, so a placeholder may go first."""
    view_id = request.open_view(blocks.waiting_view(meanwhile)) if meanwhile else request.body["view"]["id"]
    view = blocks.waiting_view("That did not work. Please close this and try again.")
    try:
        view = build()
    except IdeasumError as error:
        view = blocks.waiting_view(str(error))
    finally:
        request.bot.slack.views_update(view_id=view_id, view=view)


def _edit(request: Request, verb: str, idea_id: str, argument: str) -> None:
    def apply() -> Block:
        family = family_of(request.bot, idea_id)
        access.require_change(request.bot, request.user, family.channel_id)
        news, edit = _EDITS[verb]
        try:
            edit(request.bot, family.head.id, argument)
        except InputError as error:
            return _view(request, idea_id, f"⚠️ {error}")
        return _view(request, idea_id, f"✓ {news}")

    # Waiting on Slack here also lets a form's own "Saving…" arrive before the result, and not over it.
    _show(request, apply, "Saving…")


def _view(request: Request, idea_id: str, news: str = "") -> Block:
    family = family_of(request.bot, idea_id)
    access.require_read(request.bot, request.user, family.channel_id)
    return blocks.idea_view(
        _detail(request, family),
        family.channel_id,
        list(_changes(request.bot, family)),
        muted=family.head.edits.muted,
        editable=access.may_change(request.bot, request.user),
        news=news,
    )


def _detail(request: Request, family: Family) -> IdeaDetail:
    detail = describe_idea(request.bot.summaries.sources([family.channel_id]), family.head.id, request.now)
    if detail is None:
        raise InputError(editing.GONE)
    return detail


def _changes(bot: Bot, family: Family) -> Iterator[Change]:
    edits = family.head.edits
    if edits.name:
        yield Change(f"Renamed from “{family.head.statement}”", "rename")
    if edits.muted:
        yield Change("Muted: it is left out of summaries, digests and alerts", "unmute")
    if edits.fixed_at:
        yield Change("Marked as fixed", "reopen")
    if half := family.other_half:
        yield Change(f"Split from “{half.statement}”", "rejoin", half.id)
    for merged in family.merged:
        yield Change(f"“{_name(merged)}” was merged into this", "unmerge", merged.id)
    with bot.database.read() as connection:
        taken_out = feedback.get(connection, family.channel_id, sorted(edits.excluded))
    for message in taken_out.values():
        yield Change(f"Taken out: “{mask(message.text)}”", "put_back", message.id)


def _form(request: Request, verb: str, idea_id: str) -> Block:
    family = family_of(request.bot, idea_id)
    access.require_change(request.bot, request.user, family.channel_id)
    name = _name(family.head)
    if verb == "rename":
        return blocks.rename_form(idea_id, name)
    if verb == "fix":
        return blocks.fix_form(idea_id, name)
    options = [(idea.statement, idea.id) for idea in family.others] if verb == "merge" else _members(request, family)
    if not options:
        return _view(request, idea_id, "⚠️ There is nothing to choose from.")
    return (blocks.merge_form if verb == "merge" else blocks.take_out_form)(idea_id, name, options)


def _members(request: Request, family: Family) -> list[tuple[str, str]]:
    """The messages that someone is likeliest to want out: the quoted ones, and those that fit least."""
    idea = _detail(request, family).idea
    with request.bot.database.read() as connection:
        archive = SqlArchive(connection, family.channel_id, catalogues.get(connection, family.channel_id))
        loosest = [clause for part in (*family.merged, family.head) for clause in reversed(archive.members(part.id))]
    counted = set(idea.feedback_ids)
    texts = {quote.feedback_id: quote.text for quote in idea.quotes}
    for clause in loosest:
        if clause.feedback_id in counted and len(texts) < MENU_OPTIONS:
            texts.setdefault(clause.feedback_id, clause.text)
    return [(text, feedback_id) for feedback_id, text in texts.items()]


def _name(idea: Idea) -> str:
    return idea.edits.name or idea.statement
