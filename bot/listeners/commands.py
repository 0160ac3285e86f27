"""The slash command. Help and the suggestions for typos come from the table of subcommands."""

from dataclasses import replace
from typing import NamedTuple

from slack_bolt import App

from bot.asking.arguments import CHANNEL, Query
from bot.asking.questions import parse_question
from bot.blocks.help import help_message
from bot.context import Bot
from bot.listeners.alerts import show_or_move_alerts
from bot.listeners.channels import chosen_channels, suggestion
from bot.listeners.collecting import ask_to_forget, show_or_correct_team
from bot.listeners.digests import list_or_change_digests
from bot.listeners.ideas import list_muted
from bot.listeners.requests import Handler, Request, in_background
from bot.listeners.summaries import export, private_summary, summarize
from bot.listeners.terms import list_terms
from bot.listeners.tldr import summarize_thread
from ideasum.errors import InputError


class Subcommand(NamedTuple):
    name: str
    arguments: str
    purpose: str
    handler: Handler  # its request's text holds the arguments alone


_OTHER_NAMES = {"summarise": "summarize", "summary": "summarize", "digests": "digest", "alert": "alerts"}
_QUERY = "[#channel ...] [period] [about TEXT] [problems|requests|praise]"
_DESTINATION = "[to #channel|me] [off|on]"

SUBCOMMANDS: list[Subcommand] = [
    Subcommand("summarize", _QUERY, "what people are saying, by default in the last 30 days", summarize),
    Subcommand("export", "[csv|messages|markdown|html] ...", "the same as a file", export),
    Subcommand(
        "digest",
        f"[#channel ...] [daily|weekly|monthly] [day] [time] {_DESTINATION}",
        "list, change or stop digests",
        list_or_change_digests,
    ),
    Subcommand("alerts", f"[#channel] {_DESTINATION}", "where I report new and spiking problems", show_or_move_alerts),
    Subcommand("tldr", "LINK", "a thread’s main points and action items", summarize_thread),
    Subcommand("terms", "[#channel] [like TERM [unlike TERM]]", "the words that people use", list_terms),
    Subcommand("muted", "[#channel]", "the ideas that are left out of summaries", list_muted),
    Subcommand("team", "[#channel] [add|remove @name]", "whose replies are not feedback", show_or_correct_team),
    Subcommand("forget", "[#channel] [@name|me]", "erase what I hold, after a confirmation", ask_to_forget),
]


def register(app: App, bot: Bot) -> None:
    app.command(bot.settings.command)(in_background(bot, run_command))


def run_command(request: Request) -> None:
    name, *arguments = request.text.split(maxsplit=1) or ["help"]
    handlers = {subcommand.name: subcommand.handler for subcommand in SUBCOMMANDS} | {"help": show_help}
    if handler := handlers.get(_OTHER_NAMES.get(name.lower(), name.lower())):
        handler(replace(request, text="".join(arguments).strip()))
    elif CHANNEL.match(name):
        summarize(request)
    elif hint := suggestion(name, handlers):
        raise InputError(f"I don’t know “{name}”.{hint}")
    elif isinstance(query := parse_question(request.text, request.now), Query):
        request.reply(private_summary(request, query, chosen_channels(request, query.channels)))
    else:
        show_help(request)


def show_help(request: Request) -> None:
    usage = [(subcommand.name, subcommand.arguments, subcommand.purpose) for subcommand in SUBCOMMANDS]
    request.reply(help_message(request.bot.settings.command, request.bot.identity.user_id, usage))
