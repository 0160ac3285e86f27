"""People's own words in a summary: behind each idea, rare but serious, and one-offs."""

from collections.abc import Sequence

import numpy as np

from ideasum.catalogue.records import Idea
from ideasum.condensing.rereading import is_denial, named_in
from ideasum.quoting import choose_quotes
from ideasum.records import Clause, Feedback, Kind
from ideasum.summary.ledger import KINDS, NONE, Flags, Floats, Ints
from ideasum.summary.records import Quote
from ideasum.summary.selection import Selection
from ideasum.summary.tally import Tally

QUOTES = 3
_POOL = 4  # candidates fetched for each quote
_IDEA_POOL = 10  # the same for an idea, whose statement the quotes should bear out
_TOPIC_POOL = 500  # clauses searched for a topic
_SERIOUS = 3
_TYPICAL = 0.25  # share of an idea's mentions from which a harm is what the idea is about
_WORTH_READING = 0.3  # the least quotability of a one-off
_ONE_OFF_WEIGHTS = {Kind.PROBLEM: 1.0, Kind.REQUEST: 1.0, Kind.QUESTION: 0.8, Kind.PRAISE: 0.6, Kind.NEUTRAL: 0.4}


def quote_ideas(tally: Tally, ideas: Sequence[int], among: Flags, count: int = QUOTES) -> list[tuple[Quote, ...]]:
    """For each idea, mutually different quotes from the chosen feedback."""
    pools = [rows[: _IDEA_POOL * count] for rows in clauses_by_idea(tally, ideas, among)]
    fetched = tally.fetch_clauses(np.concatenate([np.zeros(0, int), *pools]))
    chosen = [
        _choose(fetched, _backers_first(fetched, pool, tally.ideas[idea]), count)
        for idea, pool in zip(ideas, pools, strict=True)
    ]
    quotes = _to_quotes(tally, {row: fetched[row] for rows in chosen for row in rows})
    return [tuple(quotes[row] for row in rows if row in quotes) for rows in chosen]


def clauses_by_idea(tally: Tally, ideas: Sequence[int], among: Flags) -> list[Ints]:
    """Each idea's clauses in the chosen feedback, the fittest to quote first."""
    clauses = tally.ledger.clauses
    wanted = np.zeros(len(tally.ideas), bool)
    wanted[list(ideas)] = True
    rows = _best_first(tally, tally.clauses_in(wanted) & among[clauses.feedback], clauses.fit * clauses.quotability)
    rows = rows[np.argsort(tally.clause_idea[rows], kind="stable")]
    edges = np.searchsorted(tally.clause_idea[rows], np.arange(len(tally.ideas) + 1))
    return [rows[edges[idea] : edges[idea + 1]] for idea in ideas]


def find_serious(tally: Tally, selection: Selection, prominent: Flags) -> tuple[Quote, ...]:
    """Reports of harm that no prominent idea already tells the reader of, each kind of harm before a second of any."""
    clauses = tally.ledger.clauses
    harmful = clauses.harm != NONE
    # "The app crashes" does not tell of the one crash that wiped someone's notes.
    owners = tally.clause_idea[harmful & selection.read[clauses.feedback]]
    counts = np.bincount(owners[owners != NONE], minlength=len(tally.ideas))
    telling = prominent & (counts >= np.maximum(2, _TYPICAL * selection.mentions))
    told = tally.ledger.sum_by_feedback(harmful & tally.clauses_in(telling | selection.muted)) > 0
    rows = _best_first(tally, harmful & ~told[clauses.feedback] & _in_scope(tally, selection), clauses.quotability)
    idea = tally.clause_idea[rows]
    rows = rows[(idea == NONE) | _is_first(idea)]
    rows = rows[np.argsort(~_is_first(clauses.harm[rows]), kind="stable")]
    return _pick(tally, selection, rows, _SERIOUS)


def find_one_offs(tally: Tally, selection: Selection, serious: Sequence[Quote], count: int) -> tuple[Quote, ...]:
    """The most specific things that only one person said."""
    if count <= 0:
        return ()
    clauses = tally.ledger.clauses
    alone = _in_scope(tally, selection) & ~tally.clauses_in(selection.recurring | selection.muted)
    alone &= ~clauses.general & (clauses.quotability >= _WORTH_READING)
    alone &= ~tally.ledger.with_ids([quote.feedback_id for quote in serious])[clauses.feedback]
    weights = np.array([_ONE_OFF_WEIGHTS[kind] for kind in KINDS])[clauses.kind]
    return _pick(tally, selection, _best_first(tally, alone, clauses.quotability * weights), count)


def to_quote(clause: Clause, feedback: Feedback) -> Quote:
    return Quote(clause.text, clause.feedback_id, feedback.link, feedback.time, clause.harm, clause.question)


def _in_scope(tally: Tally, selection: Selection) -> Flags:
    clauses = tally.ledger.clauses
    return selection.read[clauses.feedback] & np.isin(
        clauses.kind, [KINDS.index(kind) for kind in selection.scope.kinds]
    )


def _best_first(tally: Tally, chosen: Flags, score: Floats) -> Ints:
    """Ties go by what the clauses say and then to the latest, so that the order of rows decides nothing."""
    clauses = tally.ledger.clauses
    rows = np.flatnonzero(chosen)
    time = tally.ledger.feedback.time[clauses.feedback[rows]]
    return rows[np.lexsort((clauses.start[rows], -time, clauses.polarity[rows], -clauses.fit[rows], -score[rows]))]


def _is_first(values: Ints) -> Flags:
    first = np.zeros(len(values), bool)
    first[np.unique(values, return_index=True)[1]] = True
    return first


def _pick(tally: Tally, selection: Selection, rows: Ints, count: int) -> tuple[Quote, ...]:
    rows = rows[: _TOPIC_POOL if selection.topic else _POOL * count]
    fetched = tally.fetch_clauses(rows)
    if selection.topic:
        found = list(fetched.values())
        on_topic = selection.topic.matches([clause.text for clause in found], [clause.vector for clause in found])
        rows = np.array(list(fetched), int)[on_topic]
    return tuple(_to_quotes(tally, {row: fetched[row] for row in _choose(fetched, rows, count)}).values())


def _backers_first(fetched: dict[int, Clause], rows: Ints, idea: Idea) -> Ints:
    """A clause can be typical of its idea and yet not say what the statement does, in its words and its spirit."""
    named, denial = named_in(idea.statement), is_denial(idea.statement)

    def worth(row: int) -> float:
        clause = fetched[row]
        shared = len(named & named_in(clause.text)) / max(len(named), 1)
        lapses = (clause.kind is not idea.kind) + (denial and not is_denial(clause.text))
        return clause.quotability * (1 + shared) * 0.7**lapses

    return np.array(sorted(filter(fetched.__contains__, rows.tolist()), key=worth, reverse=True), int)


def _choose(fetched: dict[int, Clause], rows: Ints, count: int) -> list[int]:
    row_of = {fetched[row]: row for row in rows.tolist() if row in fetched}
    return [row_of[clause] for clause in choose_quotes(list(row_of), count)]


def _to_quotes(tally: Tally, clauses: dict[int, Clause]) -> dict[int, Quote]:
    owners = tally.ledger.clauses.feedback[list(clauses)]
    feedback = tally.fetch_feedback(owners)
    pairs = zip(clauses.items(), owners.tolist(), strict=True)
    return {row: to_quote(clause, feedback[owner]) for (row, clause), owner in pairs if owner in feedback}
