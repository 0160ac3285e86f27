"""People's time zones."""

from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from slack_sdk.errors import SlackApiError

from bot.context import Bot
from bot.failures import slack_error


def zone_of(bot: Bot, user: str | None) -> str:
    """The time zone in someone's Slack profile, or UTC if there is none."""
    try:
        return ZoneInfo((user and bot.slack.users_info(user=user)["user"].get("tz")) or "UTC").key
    except ZoneInfoNotFoundError:
        return "UTC"
    except SlackApiError as error:
        if slack_error(error) not in {"user_not_found", "user_not_visible"}:
            raise
        return "UTC"
