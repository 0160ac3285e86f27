"""What the bot can do."""

from collections.abc import Iterable

from bot.blocks.elements import Message, context, escape, section


def help_message(command: str, bot_user: str, usage: Iterable[tuple[str, str, str]]) -> Message:
    """`usage` holds each subcommand's name, arguments and purpose."""
    lines = [f"`{escape(f'{command} {name} {arguments}'.strip())}`\n{purpose}" for name, arguments, purpose in usage]
    welcome = (
        "*I tell you what customers are saying.* Invite me to a channel where feedback arrives, then ask in plain "
        f"words:\n>  <@{bot_user}> what do people say about pricing?\n>  <@{bot_user}> top complaints last week"
    )
    periods = "Periods: `today`, `last week`, `30d`, `since March 1`, `Q2`, `all`. Only you see answers to commands."
    return Message("\n".join([welcome, *lines]), [section(welcome), *map(section, lines), context(periods)])
