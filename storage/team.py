"""The people who answer in a channel. Their replies are kept, but are not feedback while they are on the team."""

from collections.abc import Collection

from sqlalchemy import Column, Connection, String, Table, delete, insert, select, update

from storage import analyses, channels, feedback
from storage.database import pieces
from storage.feedback import State
from storage.schema import channel_column, metadata

table = Table("team", metadata, channel_column(primary_key=True), Column("user_id", String, primary_key=True))


def get(connection: Connection, channel_id: str) -> frozenset[str]:
    return frozenset(connection.scalars(select(table.c.user_id).where(table.c.channel_id == channel_id)))


def replace(connection: Connection, channel_id: str, user_ids: Collection[str]) -> None:
    """Leave out the replies of those who joined the team, and put back the replies of those who left it."""
    revision = channels.advance(connection, channel_id)
    before = get(connection, channel_id)
    if revision is None:
        return
    column = feedback.table.c
    replies = (column.channel_id == channel_id) & column.reply & column.text.is_not(None)
    if joined := sorted(set(user_ids) - before):
        connection.execute(insert(table), [{"channel_id": channel_id, "user_id": user_id} for user_id in joined])
        for numbers in pieces(
            connection.scalars(select(column.number).where(replies, column.poster.in_(joined))).all()
        ):
            analyses.withdraw(connection, numbers, revision)
            connection.execute(update(feedback.table).where(column.number.in_(numbers)).values(state=State.LEFT_OUT))
    if left := sorted(before - set(user_ids)):
        connection.execute(delete(table).where(table.c.channel_id == channel_id, table.c.user_id.in_(left)))
        connection.execute(update(feedback.table).where(replies, column.poster.in_(left)).values(state=State.PENDING))
