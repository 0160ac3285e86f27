"""App Home. It is published at every opening, so it never outlasts someone's access."""

from typing import Any

from slack_bolt import App

from bot.answering.answers import answer, place_name
from bot.asking.arguments import Query
from bot.blocks.home import HOME_CHANNELS, HOME_IDEAS, Panel, home_view
from bot.context import Bot
from bot.listeners.channels import USUAL_STATES, known_channels, readable_channels
from bot.listeners.requests import Request
from storage import feedback


def register(app: App, bot: Bot) -> None:
    @app.event("app_home_opened")
    def take_opening(body: dict[str, Any], event: dict[str, Any]) -> None:
        if event.get("tab") == "home":
            bot.later(body, publish_home, Request.of(bot, body))


def publish_home(request: Request) -> None:
    bot = request.bot
    visible = readable_channels(request, [one for one in known_channels(request) if one.state in USUAL_STATES])
    if len(visible) > HOME_CHANNELS:
        with bot.database.read() as connection:
            visible.sort(key=lambda channel: -feedback.count(connection, channel.id))
    panels = []
    for channel in visible[:HOME_CHANNELS]:
        found = answer(bot, Query((channel.id,)), request.now, HOME_IDEAS)
        panels.append(Panel(channel.id, place_name([channel]), found.summary, found.notes))
    others = [channel.id for channel in visible[HOME_CHANNELS:]]
    bot.slack.views_publish(user_id=request.user, view=home_view(panels, others, bot.settings.command))
