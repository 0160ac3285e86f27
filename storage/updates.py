"""Loading a catalogue for an update, and saving what changed, all at once or not at all.

An update can take minutes and holds no lock meanwhile, so saving allows for whatever was erased in between.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, insert, select, union, update

from ideasum.catalogue.records import Catalogue, Idea, Placement, Update
from ideasum.records import Clause, ClauseId
from storage import catalogues, channels, clauses, edits, feedback, ideas, placements
from storage.archive import SqlArchive
from storage.database import Database, pieces, replacing, upsert

PLACEMENTS_AT_ONCE = 2000  # more would keep events waiting for SQLite's one writer
_PIECE = 1000

type _Placements = Mapping[ClauseId, Placement]

_feedback, _idea, _placement = feedback.table.c, ideas.table.c, placements.table.c


class Work(NamedTuple):
    catalogue: Catalogue
    added: Sequence[Clause]
    archive: SqlArchive
    shrunk: Collection[str]


@dataclass(frozen=True, slots=True)
class _Turn:
    database: Database
    channel_id: str
    number: int
    seen: int  # the channel's revision in the view that the update worked on
    generation: int


class _Superseded(Exception):  # noqa: N818 (an outcome, which never leaves this module)
    """The channel was erased or moved, a later update began, or an idea that would go has just been edited."""


def run_update(
    database: Database, channel_id: str, compute: Callable[[Work], Update], catching_up: bool = True
) -> Update | None:
    """Load, compute and save. Return None if the result was out of date, in which case the work still waits.

    Unless it is `catching_up`, the update leaves the added clauses and the shrunk ideas to the next one.
    """
    with database.write() as connection:
        number = channels.advance(connection, channel_id)
        if number is None:
            return None
        begin = upsert(connection, catalogues.table).values(channel_id=channel_id, turn=number)
        connection.execute(begin.on_conflict_do_update(index_elements=["channel_id"], set_={"turn": number}))
    with database.read() as connection:
        standing = catalogues.get(connection, channel_id)
        seen = connection.scalar(select(channels.table.c.revision).where(channels.table.c.id == channel_id)) or 0
        turn = _Turn(database, channel_id, number, seen, standing.generation)
        work = _load(connection, channel_id, standing)
        result = compute(work)
    saved = None
    with suppress(_Superseded):
        _save(turn, work, result, catching_up)
        saved = result
        _drop_old_generations(turn)
    return saved


def _load(connection: Connection, channel_id: str, standing: catalogues.Standing) -> Work:
    unplaced = clauses.CLAUSES.where(_feedback.channel_id == channel_id, _feedback.revision > standing.placed)
    added = sorted((clauses.record(channel_id, row) for row in connection.execute(unplaced)), key=lambda one: one.id)
    return Work(
        Catalogue(tuple(ideas.every(connection, channel_id)), standing.regrouped, standing.added, channel_id),
        added,
        SqlArchive(connection, channel_id, standing),
        frozenset(connection.scalars(select(_idea.id).where(_idea.channel_id == channel_id, _idea.shrunk > 0))),
    )


@contextmanager
def _writing(turn: _Turn) -> Iterator[tuple[Connection, int]]:
    with turn.database.write() as connection:
        revision = channels.advance(connection, turn.channel_id)
        if revision is None or catalogues.get(connection, turn.channel_id).turn != turn.number:
            raise _Superseded
        yield connection, revision


def _save(turn: _Turn, work: Work, result: Update, catching_up: bool) -> None:
    generation, early, late = _plan(turn, work, result.placements)
    for piece in turn.database.paced(sorted(early.items()), _PIECE):
        with _writing(turn) as (connection, revision):
            _place(connection, turn, piece, generation, revision)
    expected = Counter(placement.idea_id for placement in (*early.values(), *late.values()))

    with _writing(turn) as (connection, revision):
        _place(connection, turn, list(late.items()), generation, revision)
        standing = update(catalogues.table).where(catalogues.table.c.channel_id == turn.channel_id)
        counts = {"regrouped": result.catalogue.regrouped, "added": result.catalogue.added}
        connection.execute(standing.values(generation=generation, **counts))
        if catching_up:
            connection.execute(standing.values(placed=turn.seen))
            mended = update(ideas.table).where(_idea.channel_id == turn.channel_id, _idea.shrunk <= turn.seen)
            connection.execute(mended.values(shrunk=None))
        shrunk = _save_ideas(connection, turn, work.catalogue.ideas, result.catalogue.ideas, revision)
        if _anything_withdrawn(connection, turn):
            shrunk.update(filter(None, expected - _written(connection, turn, generation)))
        for some in pieces(sorted(shrunk)):
            connection.execute(update(ideas.table).where(_idea.id.in_(some)).values(shrunk=revision))
        if generation != turn.generation:
            channels.mark_rebuilt(connection, turn.channel_id)


def _plan(turn: _Turn, work: Work, changed: _Placements) -> tuple[int, _Placements, _Placements]:
    """The generation to write to, what to write beforehand in pieces, and what to write with the ideas.

    What is written beforehand changes no count: it is a new clause's place, a new fit, or in a generation of its own.
    """
    if len(changed) <= PLACEMENTS_AT_ONCE:
        return turn.generation, {}, changed
    arrived, before = {clause.id for clause in work.added}, work.archive.handed_out
    moved = {
        clause: placement
        for clause, placement in changed.items()
        if clause not in arrived and (clause not in before or before[clause] != placement.idea_id)
    }
    if len(moved) <= PLACEMENTS_AT_ONCE:
        return turn.generation, {clause: changed[clause] for clause in changed.keys() - moved.keys()}, moved
    query = select(_feedback.key, _placement.start, _placement.idea_id, _placement.fit).where(
        _placement.channel_id == turn.channel_id,
        _placement.generation == turn.generation,
        _feedback.number == _placement.feedback,
    )
    with turn.database.read() as connection:
        current = {
            ClauseId(feedback.feedback_id(turn.channel_id, key), start): Placement(idea_id, fit)
            for key, start, idea_id, fit in connection.execute(query)
        }
    return turn.number, {**current, **changed}, {}


def _place(
    connection: Connection, turn: _Turn, placed: Sequence[tuple[ClauseId, Placement]], generation: int, revision: int
) -> None:
    """Write the placements of the clauses that still exist."""
    numbers = _intact(connection, turn, (clause.feedback_id for clause, _ in placed))
    shared = {"channel_id": turn.channel_id, "generation": generation, "revision": revision}
    rows = [
        shared | {"feedback": numbers[feedback_id], "start": start, "idea_id": idea_id, "fit": float(fit)}
        for (feedback_id, start), (idea_id, fit) in placed
        if feedback_id in numbers
    ]
    if rows:
        connection.execute(replacing(connection, placements.table), rows)


def _anything_withdrawn(connection: Connection, turn: _Turn) -> bool:
    changed = exists().where(_feedback.channel_id == turn.channel_id, _feedback.revision > turn.seen)
    removed = exists().where(channels.table.c.id == turn.channel_id, channels.table.c.pruned > turn.seen)
    return bool(connection.scalar(select(changed | removed)))


def _written(connection: Connection, turn: _Turn, generation: int) -> Counter[str | None]:
    """For each idea, how many of the placements that this update wrote are still there."""
    query = select(_placement.idea_id, func.count().label("size")).where(
        _placement.channel_id == turn.channel_id, _placement.generation == generation, _placement.revision > turn.number
    )
    return Counter({row.idea_id: row.size for row in connection.execute(query.group_by(_placement.idea_id))})


def _save_ideas(
    connection: Connection, turn: _Turn, before: Sequence[Idea], after: Sequence[Idea], revision: int
) -> set[str]:
    """Write the ideas that changed. Return those whose statement was built on something that has since gone."""
    old = {idea.id: idea for idea in before}
    changed = [idea for idea in after if idea is not old.get(idea.id)]
    dropped = old.keys() - {idea.id for idea in after}
    if dropped & _edited_since(connection, turn, old):
        raise _Superseded
    for piece in pieces(sorted(dropped)):
        connection.execute(delete(ideas.table).where(_idea.id.in_(piece)))
    if not changed:
        return set()
    numbers = _intact(connection, turn, (source for idea in changed for source in idea.sources))
    unfounded = {idea.id for idea in changed if not all(source in numbers for source in idea.sources)}
    rows = [
        ideas.values(idea) | {"revision": revision} | ({"statement": "", "theme": None} if idea.id in unfounded else {})
        for idea in changed
    ]
    write = upsert(connection, ideas.table).values(channel_id=turn.channel_id)
    updated = {name: write.excluded[name] for name in rows[0] if name != "id"}
    connection.execute(write.on_conflict_do_update(index_elements=["id"], set_=updated), rows)

    restated = [idea for idea in changed if idea.id not in old or idea.sources != old[idea.id].sources]
    for piece in pieces([idea.id for idea in restated]):
        connection.execute(delete(ideas.sources).where(ideas.sources.c.idea_id.in_(piece)))
    founded = (idea for idea in restated if idea.id not in unfounded)
    if links := [{"idea_id": idea.id, "feedback": numbers[source]} for idea in founded for source in idea.sources]:
        connection.execute(insert(ideas.sources), links)
    # The mark on the halves of a split is the one edit that comes with an update.
    for idea in changed:
        if idea.edits.split and not (idea.id in old and old[idea.id].edits.split):
            ideas.edit(connection, idea.id, lambda edits: replace(edits, split=True))
    return unfounded


def _edited_since(connection: Connection, turn: _Turn, seen: Mapping[str, Idea]) -> set[str | None]:
    """The ideas that people have edited, or merged another into, since the update saw them."""
    query = select(edits.table).join(ideas.table).where(_idea.channel_id == turn.channel_id, _idea.revision > turn.seen)
    rows = [row for row in connection.execute(query) if edits.record(turn.channel_id, row) != seen[row.idea_id].edits]
    return {idea_id for row in rows for idea_id in (row.idea_id, row.merged_into)}


def _intact(connection: Connection, turn: _Turn, feedback_ids: Iterable[str]) -> dict[str, int]:
    """The numbers of the feedback whose analysis is still the one that the update saw."""
    query = select(_feedback.key, _feedback.number, _feedback.state, _feedback.revision)
    return {
        feedback.feedback_id(turn.channel_id, key): number
        for keys in pieces(sorted({feedback.key_of(one) for one in feedback_ids}))
        for key, number, state, revision in connection.execute(query.where(feedback.with_keys(turn.channel_id, keys)))
        if state == feedback.State.ANALYSED and revision <= turn.seen
    }


def _drop_old_generations(turn: _Turn) -> None:
    """Remove the placements that were replaced, and any that a crash left half written."""
    rows = select(_placement.generation, _placement.feedback).where(_placement.channel_id == turn.channel_id)
    with turn.database.read() as connection:
        current = catalogues.get(connection, turn.channel_id).generation
        old = connection.execute(
            union(
                rows.where(_placement.generation < min(current, turn.number)),
                rows.where(_placement.generation > current, _placement.generation < turn.number),
            )
        ).all()
    for piece in turn.database.paced(sorted(old), _PIECE // 2):
        with _writing(turn) as (connection, _):
            generations, numbers = (set(column) for column in zip(*piece, strict=True))
            stale = _placement.feedback.in_(numbers) & _placement.generation.in_(generations)
            connection.execute(delete(placements.table).where(stale))
