"""The slash command. Help and the suggestions for typos come from the table of subcommands."""

from dataclasses import replace
from typing import NamedTuple

from slack_bolt import App

from bot.blocks.help import help_message
from bot.context import Bot
from bot.listeners.channels import suggestion
from bot.listeners.collecting import ask_to_forget, show_or_correct_team
from bot.listeners.requests import Handler, Request, in_background
from ideasum.errors import InputError


class Subcommand(NamedTuple):
    name: str
    arguments: str
    purpose: str
    handler: Handler  # its request's text holds the arguments alone


SUBCOMMANDS: list[Subcommand] = [
    Subcommand("team", "[#channel] [add|remove @name]", "whose replies are not feedback", show_or_correct_team),
    Subcommand("forget", "[#channel] [@name|me]", "erase what I hold, after a confirmation", ask_to_forget),
]


def register(app: App, bot: Bot) -> None:
    app.command(bot.settings.command)(in_background(bot, run_command))


def run_command(request: Request) -> None:
    name, *arguments = request.text.split(maxsplit=1) or ["help"]
    handlers = {subcommand.name: subcommand.handler for subcommand in SUBCOMMANDS} | {"help": show_help}
    if handler := handlers.get(name.lower()):
        handler(replace(request, text="".join(arguments).strip()))
    else:
        raise InputError(f"I don’t know “{name[:40]}”.{suggestion(name, handlers)}")


def show_help(request: Request) -> None:
    usage = [(subcommand.name, subcommand.arguments, subcommand.purpose) for subcommand in SUBCOMMANDS]
    request.reply(help_message(request.bot.settings.command, request.bot.identity.user_id, usage))
