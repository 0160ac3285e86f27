"""What a summary counts of a text's clauses, packed into one value on its row.

A large channel has a quarter of a million clauses. Read row by row from beside their vectors, they take seconds.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ideasum.records import Clause
from ideasum.summary.ledger import HARMS, KINDS, NONE, Ints

_LABEL = "S4"  # the first letters of an enum's value, which unlike its position outlasts a new member
_FACTS = np.dtype(
    [
        ("start", "<i4"),
        ("kind", _LABEL),
        ("polarity", "<f8"),
        ("general", "?"),
        ("harm", _LABEL),
        ("quotability", "<f8"),
    ]
)


def pack(clauses: Sequence[Clause]) -> bytes:
    rows = [
        (one.start, one.kind.value, one.polarity, one.general, str(one.harm or ""), one.quotability) for one in clauses
    ]
    return np.array(rows, _FACTS).tobytes()


def unpack(packed: Sequence[bytes]) -> dict[str, NDArray[Any]]:
    """The clauses of several texts, as those of a ledger's columns that do not depend on the catalogue."""
    facts = np.frombuffer(b"".join(packed), _FACTS)
    return {
        "feedback": np.repeat(np.arange(len(packed)), np.fromiter(map(len, packed), int) // _FACTS.itemsize),
        "start": facts["start"].astype(np.int64),
        "kind": _positions(facts["kind"], KINDS),
        "harm": _positions(facts["harm"], HARMS),
        **{name: facts[name].copy() for name in ("polarity", "general", "quotability")},
    }


def _positions(labels: NDArray[np.bytes_], members: Sequence[str]) -> Ints:
    return np.select([labels == label for label in np.array(members, _LABEL)], range(len(members)), NONE)
