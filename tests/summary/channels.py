"""Made-up channels whose ideas are given, so that counting is tested apart from grouping."""

from datetime import UTC, datetime, timedelta

import numpy as np

from ideasum.catalogue.records import Edits, Idea, Placement
from ideasum.records import Analysis, Clause, Feedback, Kind, fingerprint
from ideasum.summary import Period, Scope, build_summary
from ideasum.summary.memory import memory_source
from ideasum.vectors import DIMENSIONS, unit
from ideasum.words import Word, pack

NOW = datetime(2026, 6, 29, tzinfo=UTC)
WEEK = timedelta(weeks=1)
LAST_WEEK = Scope(Period(NOW - WEEK, NOW))
POLARITY = {Kind.PROBLEM: -1.0, Kind.PRAISE: 1.0}


def random_vector(text):
    return unit(np.random.default_rng(abs(fingerprint(text))).normal(size=DIMENSIONS))


def weeks_ago(weeks):
    """The middle of a week; week 0 is the one that ends now."""
    return NOW - WEEK * (weeks + 0.5)


class Channel:
    def __init__(self, name="", vector=random_vector):
        self.name, self.vector = name, vector
        self.ideas, self.feedback, self.analyses, self.placements = {}, [], [], {}

    def idea(self, key, kind=Kind.PROBLEM, *, statement=None, general=False, theme=None, question=None, **edits):
        statement = key if statement is None else statement
        self.ideas[key] = Idea(
            id=self.name + key,
            statement=statement,
            sources=frozenset(),
            kind=kind,
            general=general,
            clarity=0.8,
            theme=theme,
            question=question,
            size=3,
            centre=self.vector(statement),
            polarity=POLARITY.get(kind, 0.0),
            reach=0.5,
            edits=Edits(**edits),
        )
        return self

    def say(self, *keys, count=1, text=None, week=0, kind=None, harm=None, skipped=None, **fields):
        """Add feedback with one clause in each of the ideas, or with one in no idea. Returns the last one's id."""
        for _ in range(count):
            number = len(self.feedback) + 1
            fields.setdefault("time", weeks_ago(week))
            feedback = Feedback(f"{self.name}{number}", text or f"report {number} of {' '.join(keys)}", **fields)
            owners = () if skipped else keys or (None,)
            clauses = tuple(self._clause(feedback, start, key, kind, harm) for start, key in enumerate(owners))
            self.feedback.append(feedback)
            self.analyses.append(Analysis(feedback.id, clauses, skipped))
        return self.feedback[-1].id if self.feedback else None

    def weekly(self, key, counts, **fields):
        """The counts run from the oldest week to the one that ends now."""
        for week, count in enumerate(reversed(counts)):
            self.say(*filter(None, [key]), count=count, week=week, **fields)
        return self

    def source(self):
        return memory_source(self.feedback, self.analyses, list(self.ideas.values()), self.placements)

    def summary(self, scope=None, top=None):
        return build_summary([self.source()], scope or Scope(), NOW, top)

    def _clause(self, feedback, start, key, kind, harm):
        if key and key not in self.ideas:
            self.idea(key)
        idea, text = self.ideas.get(key), feedback.text
        kind = kind or (idea.kind if idea else Kind.NEUTRAL)
        # There is no parser here: the words of eight letters are the nouns.
        words = [Word(w, w.lower(), "NOUN" if len(w) == 8 else "X", "NN", "ROOT", 0, True) for w in text.split()]
        fit = 0.5 + fingerprint(text) % 1000 / 2000
        clause = Clause(
            feedback_id=feedback.id,
            start=start,
            end=len(text),
            text=text,
            parse=pack(words),
            vector=self.vector(text),
            kind=kind,
            polarity=POLARITY.get(kind, 0.0),
            general=bool(idea and idea.general),
            harm=harm,
            quotability=fit,
            question=feedback.question,
            mention_keys=feedback.mention_keys,
        )
        self.placements[clause.id] = Placement(idea.id, fit) if idea else Placement(None, 0)
        return clause


def mentions(summary):
    return {idea.statement: idea.mentions for idea in summary.ideas}


def movements(summary):
    return {idea.statement: idea.trend.movement for idea in summary.ideas}
