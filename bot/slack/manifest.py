"""The app manifest: what ideasum asks of a workspace, and why."""

from typing import Any

SCOPES = {
    "app_mentions:read": "answer mentions",
    "channels:history": "read the public channels that it is invited to",
    "channels:read": "check who may see a public channel",
    "chat:write": "post answers and digests",
    "commands": "offer the slash command and the thread shortcut",
    "files:read": "import uploaded files and read forwarded emails",
    "files:write": "send exports",
    "groups:history": "read the private channels that it is invited to",
    "groups:read": "check who may see a private channel",
    "im:history": "answer direct messages",
    "im:write": "send an export in a direct message",
    "users:read": "tell members from guests and outsiders, and find their time zone",
}

EVENTS = [
    "app_home_opened",
    "app_mention",
    "app_uninstalled",
    "channel_deleted",
    "channel_history_changed",
    "channel_id_changed",
    "channel_left",
    "file_deleted",
    "group_deleted",
    "group_history_changed",
    "group_left",
    "member_joined_channel",
    "message.channels",
    "message.groups",
    "message.im",
    "tokens_revoked",
]

EVENTS_PATH = "/slack/events"
APP_NAME = "ideasum"
THREAD_SHORTCUT = "summarize_thread"


def app_manifest(command: str, public_url: str | None = None) -> dict[str, Any]:
    """For Socket Mode, or for HTTP if the service has a public address."""
    endpoint = public_url and public_url.rstrip("/").removesuffix(EVENTS_PATH) + EVENTS_PATH
    request_url = {"request_url": endpoint} if endpoint else {}
    return {
        "display_information": {"name": APP_NAME, "description": "Tells you what customers are saying."},
        "features": {
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": APP_NAME, "always_online": True},
            "shortcuts": [
                {
                    "name": "Summarize thread",
                    "type": "message",
                    "callback_id": THREAD_SHORTCUT,
                    "description": "Get this thread's main points, privately",
                }
            ],
            "slash_commands": [
                {
                    "command": command,
                    "description": "See what customers are telling you",
                    "usage_hint": "summarize #channel last week",
                    "should_escape": True,
                    **({"url": endpoint} if endpoint else {}),
                }
            ],
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {"bot_events": EVENTS, **request_url},
            "interactivity": {"is_enabled": True, **request_url},
            "socket_mode_enabled": not endpoint,
            "token_rotation_enabled": False,
        },
    }
