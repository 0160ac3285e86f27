"""Moving what a channel holds to another id."""

from sqlalchemy import Connection, case, delete, func, select, update

from storage import analyses, catalogues, channels, feedback, imports
from storage.database import pieces
from storage.feedback import State

_feedback = feedback.table.c


def rekey(connection: Connection, old_id: str, new_id: str) -> None:
    """Follow Slack's change of a channel's id, keeping its ideas and settings. A repeat does nothing."""
    if old_id == new_id or channels.advance(connection, old_id) is None:
        return
    # Revisions under the new id must go on rising, for whoever has been following it.
    revision = channels.table.c.revision + (channels.advance(connection, new_id) or 0)
    _absorb(connection, new_id, into=old_id)  # messages may have come under the new id first
    connection.execute(update(channels.table).where(channels.table.c.id == old_id).values(id=new_id, revision=revision))
    links = func.replace(_feedback.link, old_id, new_id)
    connection.execute(update(feedback.table).where(_feedback.channel_id == new_id).values(link=links))
    channels.mark_rebuilt(connection, new_id)


def _absorb(connection: Connection, channel_id: str, into: str) -> None:
    """Move one channel's feedback into another, to be placed in its ideas, and drop the first channel."""
    revision = channels.advance(connection, into)
    if revision is None or channels.advance(connection, channel_id) is None:
        return
    catalogues.clear(connection, channel_id)
    ours, theirs = feedback.table.alias(), feedback.table.alias()
    twins = (ours.c.channel_id == into) & (theirs.c.channel_id == channel_id) & (ours.c.key == theirs.c.key)
    newer = (theirs.c.state == State.ERASED) | ((ours.c.state != State.ERASED) & (theirs.c.version > ours.c.version))
    pairs = connection.execute(select(ours.c.number, theirs.c.number, newer).where(twins)).all()
    for numbers in pieces([our if superseded else their for our, their, superseded in pairs]):
        analyses.withdraw(connection, numbers, revision)
        connection.execute(delete(feedback.table).where(_feedback.number.in_(numbers)))
    unplaced = case((_feedback.state == State.ANALYSED, revision))
    moved = update(feedback.table).where(_feedback.channel_id == channel_id)
    connection.execute(moved.values(channel_id=into, revision=unplaced))
    connection.execute(update(imports.table).where(imports.table.c.channel_id == channel_id).values(channel_id=into))
    connection.execute(delete(channels.table).where(channels.table.c.id == channel_id))
    channels.mark_pruned(connection, into)
