"""A workspace export into its channels, under the ids that live collection gives the same messages."""

from sqlalchemy import Connection

from bot.collecting.intake import entries_of
from bot.collecting.stamps import version_of
from bot.slack.client import Identity
from bot.slack.manifest import APP_NAME
from ideasum.readers.slack.messages import customers_posts
from ideasum.readers.slack.team import is_answering
from ideasum.readers.slack_export import ExportChannel, read_exported_post
from storage import channels, team, team_corrections
from storage.channels import Channel, State
from storage.feedback import Entry


def read_channel(exported: ExportChannel, identity: Identity | None) -> tuple[list[Entry], set[str]]:
    """A channel's entries, and the people who answer in it. Without the bot's identity, they have no links."""
    own_ids = {identity.user_id, identity.bot_id} if identity else set()
    for message in exported.messages:  # its digests would otherwise come back as feedback
        if (message.get("bot_profile") or {}).get("name") == APP_NAME:
            own_ids |= {message.get("user"), message.get("bot_id")}
    read = [
        (post, version_of(message)) for message in exported.messages if (post := read_exported_post(message, own_ids))
    ]
    customers = {post.ts for post in customers_posts(post for post, _ in read)}
    # What is plainly an answer is dropped. The team's other replies are stored, in case `team` corrects it.
    kept = [(post, version) for post, version in read if not (post.reply and is_answering(post.reply, {}))]
    url = identity.url if identity else None
    entries = [entry for post, version in kept for entry in entries_of(post, exported.id, version, url)]
    return entries, {post.poster for post, _ in kept if post.ts not in customers}


def prepare_channel(connection: Connection, exported: ExportChannel, answering: set[str]) -> Channel:
    """What is already known of the channel is newer than the export, and stays."""
    channels.add(connection, Channel(exported.id, exported.name, exported.private, state=State.IMPORTED))
    corrections = team_corrections.get(connection, exported.id)
    joining = {user for user in answering if corrections.get(user, True)}
    team.replace(connection, exported.id, team.get(connection, exported.id) | joining)
    channel = channels.get(connection, exported.id)
    assert channel is not None
    return channel
