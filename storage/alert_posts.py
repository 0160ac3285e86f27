"""Which feedback each posted alert shows, so that erasing it reaches Slack even once the alert has closed."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, Connection, String, Table, delete, exists, insert, select, update

from storage import alerts, feedback
from storage.schema import channel_column, metadata

table = Table(
    "alert_posts",
    metadata,
    Column("conversation", String, primary_key=True),
    Column("ts", String, primary_key=True),
    Column("key", String, primary_key=True),
    channel_column(),
    Column("revision", BigInteger),  # the feedback's when it was shown, if it was still there
)

_feedback = feedback.table.c
_IS_ANALYSED = _feedback.state == feedback.State.ANALYSED


def put(connection: Connection, conversation: str, ts: str, channel_id: str, feedback_ids: Collection[str]) -> None:
    keys = set(map(feedback.key_of, feedback_ids))
    query = select(_feedback.key, _feedback.revision).where(feedback.with_keys(channel_id, keys), _IS_ANALYSED)
    revisions = {row.key: row.revision for row in connection.execute(query)}
    _remove(connection, conversation, ts)
    post = {"conversation": conversation, "ts": ts, "channel_id": channel_id}
    if rows := [post | {"key": key, "revision": revisions.get(key)} for key in keys]:
        connection.execute(insert(table), rows)


def outdated(connection: Connection) -> list[tuple[str, str, str]]:
    """The conversation, ts and subject channel of each post that shows something since edited or erased."""
    same = (_feedback[name] == table.c[name] for name in ("channel_id", "key", "revision"))
    query = select(*table.c["conversation", "ts", "channel_id"]).where(~exists().where(*same, _IS_ANALYSED))
    return [(conversation, ts, channel_id) for conversation, ts, channel_id in connection.execute(query.distinct())]


def mark_blank(connection: Connection, conversation: str, ts: str) -> None:
    """If the alert is still open, its next check fills the post in again."""
    _remove(connection, conversation, ts)
    alert = alerts.table.c
    connection.execute(
        update(alerts.table).where(alert.conversation == conversation, alert.ts == ts).values(shown=None)
    )


def _remove(connection: Connection, conversation: str, ts: str) -> None:
    connection.execute(delete(table).where(table.c.conversation == conversation, table.c.ts == ts))
