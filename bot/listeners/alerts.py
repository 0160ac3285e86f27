"""`/ideas alerts`, and the buttons that turn alerts off and on."""

from slack_bolt import App

from bot import access
from bot.asking.arguments import take_channels
from bot.blocks.alerts import SWITCH_ALERTS, alert_settings
from bot.context import Bot
from bot.listeners.channels import one_channel
from bot.listeners.destinations import Routing, describe_destination, take_routing, typed_channels
from bot.listeners.requests import Request, on_action
from storage import alerts
from storage.channels import Channel


def register(app: App, bot: Bot) -> None:
    on_action(app, bot, SWITCH_ALERTS, switch_alerts)


def show_or_move_alerts(request: Request) -> None:
    routing, text = take_routing(request.text)
    named = typed_channels(request, *take_channels(text), "alerts #feedback to #product")
    for channel in named or [one_channel(request, "")[0]]:
        _apply(request, channel, routing)


def switch_alerts(request: Request) -> None:
    channel, _ = one_channel(request, f"<#{request.text}>")
    _apply(request, channel, Routing(None, request.choice == "on"))


def _apply(request: Request, channel: Channel, routing: Routing) -> None:
    bot = request.bot
    if any(part is not None for part in routing):
        access.require_change(bot, request.user, channel.id)
        values = routing.changes(request, [channel.id])
        with bot.database.write() as connection:
            alerts.change_watch(connection, channel.id, **values)
    with bot.database.read() as connection:
        watch = alerts.watch(connection, channel.id)
    destination = describe_destination(request, channel, watch.destination, watch.owner)
    request.reply(alert_settings(channel.id, destination, watch.active, bot.settings.command))
