"""A channel to test storage with. Its analysis is made up: a clause for each sentence, an idea for each first word."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta

import numpy as np
from sqlalchemy import select

from ideasum.catalogue.records import Catalogue, Edits, Idea, Placement, Update
from ideasum.records import Analysis, Clause, Feedback, Kind, Skip
from storage import analyses, channels, erasure, feedback, ideas, intake, ledgers
from storage.channels import Channel
from storage.feedback import Entry, feedback_id
from storage.schema import declared_schema
from storage.updates import run_update

NOW = datetime(2026, 7, 1, 12, tzinfo=UTC)
YESTERDAY = NOW - timedelta(days=1)


def analyse(piece):
    clauses = tuple(
        Clause(
            piece.id,
            *sentence.span(),
            text=sentence[0],
            parse=sentence[0],
            vector=np.full(384, len(sentence[0]), np.float16),
            kind=Kind.PROBLEM,
            polarity=np.float32(-0.5),
            general=False,
            harm=None,
            quotability=0.5,
            question=piece.question,
            mention_keys=piece.mention_keys,
        )
        for sentence in re.finditer(r"\w[^.]*", piece.text)
    )
    return Analysis(piece.id, clauses, None if clauses else Skip.CHATTER)


def group(work):
    """Two clauses with the same first word are an idea, which is stated in the words of the first."""
    before = {clause.id: placement for clause, placement in work.archive.everything()}
    groups = defaultdict(list)
    for clause in sorted([clause for clause, _ in work.archive.everything()] + list(work.added), key=lambda c: c.id):
        groups[f"{feedback.channel_of(clause.feedback_id)}-{clause.text.split()[0]}"].append(clause)
    old = {idea.id: idea for idea in work.catalogue.ideas}
    found, placements = [], {}
    for idea_id, members in groups.items():
        placement = Placement(idea_id if len(members) > 1 else None, 0.5)
        moved = {clause.id: placement for clause in members if before.get(clause.id) != placement}
        placements |= moved
        if placement.idea_id and (moved or idea_id in work.shrunk):
            edits = old[idea_id].edits if idea_id in old else Edits()
            facts = (Kind.PROBLEM, np.False_, np.float32(1), None, None, len(members), np.ones(384), -0.5, 0.5, edits)
            found.append(Idea(idea_id, members[0].text, frozenset([members[0].feedback_id]), *facts))
        elif placement.idea_id:
            found.append(old[idea_id])
    return Update(Catalogue(tuple(found)), placements)


class Rig:
    def __init__(self, database, channel_id="C1"):
        self.database, self.id, self.snapshot = database, channel_id, None
        self.write(channels.add, Channel(channel_id, f"name-{channel_id}"))

    def write(self, query, *arguments):
        with self.database.write() as connection:
            return query(connection, *arguments)

    def read(self, query, *arguments):
        with self.database.read() as connection:
            return query(connection, *arguments)

    def entry(self, key, text, version=0, author=None, time=YESTERDAY, link=None, **posting):
        return Entry(Feedback(feedback_id(self.id, key), text, time, author, link), version, **posting)

    def put(self, *arguments, **details):
        self.write(intake.put, self.id, [self.entry(*arguments, **details)], NOW)

    def fill(self, **texts):
        self.write(intake.put, self.id, [self.entry(*pair) for pair in texts.items()], NOW)
        self.settle()

    def delete(self, *keys):
        self.write(erasure.erase_messages, self.id, keys, NOW)

    def import_rows(self, file_id=None, **texts):
        return intake.import_entries(
            self.database, self.id, [self.entry(*pair) for pair in texts.items()], NOW, file_id
        )

    def analyse(self):
        waiting = self.read(analyses.waiting, self.id, 10_000)
        self.write(analyses.save, self.id, [(piece, analyse(piece)) for piece in waiting])

    def update(self, meanwhile=lambda: None):
        def compute(work):
            result = group(work)
            meanwhile()
            return result

        return run_update(self.database, self.id, compute)

    def settle(self):
        erasure.finish(self.database, NOW)
        self.analyse()
        self.update()

    def texts(self):
        return {feedback.key_of(one.feedback.id): one.feedback.text for one in self.read(feedback.entries, self.id)}

    def ideas(self):
        return {idea.statement: idea.size for idea in self.read(ideas.every, self.id)}

    def counted(self):
        """The keys in the ledger, after checking that following the changes gives what a fresh reading does."""
        self.snapshot = self.read(ledgers.read, self.id, self.snapshot)
        assert _contents(self.snapshot) == _contents(self.read(ledgers.read, self.id))
        return {feedback.key_of(one) for one in self.snapshot.ledger.feedback.id} if self.snapshot else set()

    def dump(self):
        """Every value in the database."""
        with self.database.read() as connection:
            tables = declared_schema().sorted_tables
            return repr([tuple(row) for table in tables for row in connection.execute(select(table))])


def _contents(snapshot):
    if snapshot is None:
        return None
    ledger = snapshot.ledger
    names = [(*ledger.idea_ids, "")[idea] for idea in ledger.clauses.idea]
    placed = zip(ledger.clause_ids(np.arange(len(names))), names, strict=True)
    found = [(idea.id, idea.statement, idea.size, idea.sources, idea.edits) for idea in snapshot.ideas]
    return sorted(ledger.feedback.id), sorted(placed), found
