"""Who mentions an idea: the segments in which it is over-represented, and the ratings that they gave."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from ideasum.errors import InputError
from ideasum.masking import mask
from ideasum.summary.ledger import NONE, Flags, Ints
from ideasum.summary.records import RatingEffect, Segment
from ideasum.summary.significance import stands_out
from ideasum.summary.tally import Tally

_RISK = 0.05  # that anything is shown for an attribute that makes no difference
_LEAST_LIFT = 1.5
_FEWEST = 3  # mentions in a segment, or ratings of an idea
_MOST_SEGMENTS = 50  # the largest are tested; the others still count as "elsewhere"


def find_segments(tally: Tally, read: Flags, attribute: str) -> dict[int, tuple[Segment, ...]]:
    """By idea, among the feedback that has a value for the attribute."""
    values, part = _split(tally, read, attribute)
    counts, sizes = tally.mentions_by(part, len(values) + 1)
    totals, whole = counts.sum(axis=1), int(sizes.sum())
    found = defaultdict(list)
    for number, value in enumerate(values):
        hits, size = counts[:, number], int(sizes[number])
        # Where nobody else mentions it, the lift is given as if one person had.
        lift = hits * (whole - size) / (np.maximum(totals - hits, 1) * max(size, 1))
        clear = stands_out(hits, totals, size, whole, _RISK / len(values)) & (hits >= _FEWEST) & (lift >= _LEAST_LIFT)
        for idea in np.flatnonzero(clear).tolist():
            found[idea].append(Segment(mask(value), int(hits[idea]), float(lift[idea])))
    return {idea: tuple(segments) for idea, segments in found.items()}


def rating_effects(tally: Tally, read: Flags) -> dict[int, RatingEffect]:
    """By idea, where enough of its feedback is rated."""
    ratings = tally.ledger.feedback.rating
    rated = read & ~np.isnan(ratings)
    everyone, total = int(rated.sum()), float(ratings[rated].sum())
    chosen = rated[tally.member_row]
    ideas = tally.member_idea[chosen]
    counts, sums = np.bincount(ideas).tolist(), np.bincount(ideas, ratings[tally.member_row[chosen]]).tolist()
    return {
        idea: RatingEffect(
            own / count, total / everyone - (total - own) / (everyone - count) if count < everyone else 0
        )
        for idea, (count, own) in enumerate(zip(counts, sums, strict=True))
        if count >= _FEWEST
    }


def _split(tally: Tally, read: Flags, attribute: str) -> tuple[list[str], Ints]:
    """The commonest values, and each piece of feedback's position among them: one past the end for a rarer value."""
    feedback = tally.fetch_feedback(np.flatnonzero(read))
    names = {name for one in feedback.values() for name in one.attributes}
    wanted = sorted(name for name in names if _plain(name) == _plain(attribute))
    if feedback and not wanted:
        raise InputError(_unknown(attribute, names))
    rows, spellings = defaultdict(list), defaultdict(set)
    for row, one in feedback.items():
        if value := next(filter(None, (one.attributes.get(name, "").strip() for name in wanted)), None):
            rows[_plain(value)].append(row)
            spellings[_plain(value)].add(value)
    ordered = sorted(rows, key=lambda value: (-len(rows[value]), value))
    tested = [value for value in ordered[:_MOST_SEGMENTS] if len(rows[value]) >= _FEWEST]
    part = np.full(len(read), NONE)
    for number, value in enumerate(ordered):
        part[rows[value]] = min(number, len(tested))
    # Of "PRO", "Pro" and "pro", show "Pro".
    return [min(spellings[value], key=lambda spelling: (spelling.isupper(), spelling)) for value in tested], part


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _unknown(attribute: str, names: Iterable[str]) -> str:
    choices = ", ".join(f"“{name}”" for name in sorted(names))
    remedy = f"Choose one of {choices}." if choices else "It has no other columns, such as a plan or a country."
    return f"This feedback has no “{attribute}” to compare by. {remedy}"
