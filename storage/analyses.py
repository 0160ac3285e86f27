"""The analysis of each text: what is waiting for one, saving one, and withdrawing one."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from ideasum.records import Analysis, Feedback
from storage import channels, clauses, facts, feedback, ideas, imports, placements
from storage.feedback import State

_feedback = feedback.table.c

_PUBLISHED = exists().where(
    imports.rows.c.feedback == _feedback.number,
    imports.rows.c.import_id == imports.table.c.id,
    imports.table.c.state == imports.State.PUBLISHED,
)
VISIBLE = ~_feedback.imported | _PUBLISHED
WAITING = (_feedback.state == State.PENDING) & VISIBLE


def waiting(connection: Connection, channel_id: str, limit: int) -> list[Feedback]:
    """Feedback that needs analysing, the last to arrive first, so that live messages do not wait for an import."""
    query = select(feedback.table).where(_feedback.channel_id == channel_id, WAITING)
    return [feedback.record(row) for row in connection.execute(query.order_by(_feedback.number.desc()).limit(limit))]


def backlog(connection: Connection, channel_id: str | None = None) -> int:
    """How many texts wait to be analysed, in one channel or in all."""
    channel_ids = [channel_id] if channel_id else connection.scalars(select(channels.table.c.id)).all()
    return connection.scalar(select(func.count()).where(_feedback.channel_id.in_(channel_ids), WAITING)) or 0


def save(connection: Connection, channel_id: str, analysed: Sequence[tuple[Feedback, Analysis]]) -> None:
    """Keep each analysis whose feedback has not been edited, erased or analysed by someone else meanwhile."""
    revision = channels.advance(connection, channel_id)
    keys = [feedback.key_of(read.id) for read, _ in analysed]
    rows = feedback.rows(connection, channel_id, keys)
    current = {row.key: row for row in rows if row.state == State.PENDING}
    kept = {
        current[key].number: analysis
        for key, (read, analysis) in zip(keys, analysed, strict=True)
        if key in current and feedback.record(current[key]) == read
    }
    if kept:
        done = update(feedback.table).where(_feedback.number == bindparam("which"))
        outcomes = [
            {"which": number, "skipped": analysis.skipped, "facts": facts.pack(analysis.clauses)}
            for number, analysis in kept.items()
        ]
        connection.execute(done.values(state=State.ANALYSED, revision=revision), outcomes)
    if found := [clauses.values(number, clause) for number, analysis in kept.items() for clause in analysis.clauses]:
        connection.execute(insert(clauses.table), found)


def withdraw(connection: Connection, numbers: Sequence[int], revision: int) -> None:
    """Remove all that came from some feedback: clauses, vectors, placements and any statement built on it.

    The caller has advanced the channel to `revision`, and goes on to set the feedback's state.
    """
    idea, source, placement = ideas.table.c, ideas.sources.c, placements.table.c
    touched = update(ideas.table).values(shrunk=revision, revision=revision)
    if built_on := connection.scalars(select(source.idea_id).distinct().where(source.feedback.in_(numbers))).all():
        connection.execute(touched.where(idea.id.in_(built_on)).values(statement="", theme=None))
        connection.execute(delete(ideas.sources).where(source.idea_id.in_(built_on)))
    connection.execute(touched.where(idea.id.in_(select(placement.idea_id).where(placement.feedback.in_(numbers)))))
    connection.execute(delete(clauses.table).where(clauses.table.c.feedback.in_(numbers)))
    changed = update(feedback.table).where(_feedback.number.in_(numbers))
    connection.execute(changed.values(revision=revision, skipped=None, facts=None))
