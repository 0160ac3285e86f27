"""The buttons under an uploaded file's summary."""

from dataclasses import replace

from slack_bolt import App

from bot import access
from bot.blocks import uploads as blocks
from bot.context import Bot
from bot.importing.uploads import import_again, undo
from bot.listeners.requests import Request, on_action
from ideasum.errors import InputError
from storage import channels, uploads
from storage.uploads import Upload


def register(app: App, bot: Bot) -> None:
    on_action(app, bot, blocks.UNDO, lambda request: undo(bot, _upload(request), request.user))
    on_action(app, bot, blocks.IMPORT, import_as_chosen)


def import_as_chosen(request: Request) -> None:
    upload, choice = _upload(request), request.text.partition(" ")[2]
    with request.bot.database.read() as connection:
        channel = channels.get(connection, upload.channel_id)
    if channel is None or channel.state is not channels.State.COLLECTING:
        raise InputError("I am not collecting in that channel now, so I import nothing into it.")
    if choice in ("day", "month"):
        upload = replace(upload, day_first=choice == "day")
    elif choice.isdecimal() and int(choice) < len(upload.other_columns):
        upload = replace(upload, text_column=upload.other_columns[int(choice)])
    import_again(request.bot, upload)


def _upload(request: Request) -> Upload:
    with request.bot.database.read() as connection:
        upload = uploads.get(connection, request.text.partition(" ")[0])
    if upload is None:
        raise InputError("That file’s feedback has been erased. To import it again, upload it again.")
    access.require_change(request.bot, request.user, upload.channel_id)
    return upload
