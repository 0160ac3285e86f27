"""The reply to an uploaded file, at each stage of its import."""

from bot.blocks.elements import Block, Message, actions, button, escape, menu, one_line, plain_section, section
from bot.blocks.summary import summary_message
from ideasum.masking import mask
from ideasum.summary import Summary
from ideasum.summary.phrases import plural
from storage.uploads import Upload

UNDO = "undo_import"
IMPORT = "import_upload"  # its value is the upload's id, and then any choice
_MOST_COLUMNS = 20


def imported(upload: Upload, summary: Summary) -> Message:
    outcome, *details = (escape(one_line(mask(note), 300)) for note in upload.notes[:6])
    notes = [f"Imported into <#{upload.channel_id}>: {outcome}", *details]
    question = "This takes the file’s feedback out of the channel’s ideas. You can import it again later."
    buttons = [*_column_menu(upload), button("Undo import", UNDO, upload.id, confirm=question)]
    return summary_message(summary, one_line(mask(upload.name), 80), notes, buttons)


def analysing(upload: Upload, count: int) -> Message:
    return _plainly(
        f"I am reading {plural(count, 'piece')} of feedback in {upload.name}. Its summary will appear here."
    )


def undone(upload: Upload, user: str) -> Message:
    again = actions(button("Import again", IMPORT, upload.id), *_column_menu(upload))
    said = _plainly(f"The feedback in {upload.name} no longer counts.")
    return said._replace(blocks=[section(f"<@{user}> undid this import."), *said.blocks, again])


def date_question(upload: Upload) -> Message:
    return _plainly(
        f"Before I import {upload.name}: is a date such as 03/04 in it the 3rd of April, or March 4th?",
        button("Day first", f"{IMPORT}:day", f"{upload.id} day"),
        button("Month first", f"{IMPORT}:month", f"{upload.id} month"),
    )


def refused(upload: Upload, reason: str) -> Message:
    return _plainly(f"{reason} Nothing was imported.", button("Try again", IMPORT, upload.id))


def _column_menu(upload: Upload) -> list[Block]:
    names = map(mask, upload.other_columns[:_MOST_COLUMNS])
    options = [(name, f"{upload.id} {index}") for index, name in enumerate(names)]
    return [menu("Use another column…", f"{IMPORT}:column", options)] if options else []


def _plainly(text: str, *buttons: Block) -> Message:
    """A file's name is somebody's own words, so it is masked, and is not mrkdwn."""
    text = mask(text)
    return Message(escape(text), [plain_section(text), *([actions(*buttons)] if buttons else [])])
