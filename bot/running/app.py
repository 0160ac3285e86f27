"""The Bolt app."""

import logging
import re
from typing import Any

from slack_bolt import Ack, App, BoltResponse

from bot.context import Bot
from bot.failures import describe, report
from bot.listeners import LISTENERS

logger = logging.getLogger(__name__)

_ANYTHING = re.compile("")


def build_app(bot: Bot) -> App:
    secret = bot.settings.slack_signing_secret
    app = App(
        name="ideasum",
        client=bot.slack,
        signing_secret=secret.get_secret_value() if secret else None,
        request_verification_enabled=secret is not None,
        # Bolt would otherwise acknowledge an event before its listener has stored it, and a crash would lose it.
        process_before_response=True,
    )
    for register in LISTENERS:
        register(app, bot)

    # Slack resends, or marks with a warning, whatever is not acknowledged: link buttons, for one.
    @app.event(_ANYTHING)
    @app.action(_ANYTHING)
    def acknowledge_the_rest(ack: Ack) -> None:
        ack()

    @app.error
    def handle_error(error: Exception, body: dict[str, Any]) -> BoltResponse:
        if "event" in body:
            logger.error("Could not take an event, so Slack will send it again: %s", describe(error))
            return BoltResponse(status=500)
        bot.background.submit(lambda: report(bot.slack, body, error))
        return BoltResponse(status=200)

    return app
