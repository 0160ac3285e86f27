"""What people wrote, and what analysis makes of one text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

type Vectors = NDArray[np.floating]

# Told the name of a stage, how much of it is done and how much there is.
type Progress = Callable[[str, int, int], None]

# Does what the built-in `map` does, perhaps on other cores.
type Spread = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]


class Kind(StrEnum):
    PROBLEM = "problem"
    REQUEST = "request"
    QUESTION = "question"
    PRAISE = "praise"
    NEUTRAL = "neutral"


class Skip(StrEnum):
    """Why a text was read but not searched for ideas."""

    CHATTER = "chatter"
    NO_ANSWER = "no_answer"
    NOT_ENGLISH = "not_english"
    AGREEMENT = "agreement"  # "same here" in a thread


class Harm(StrEnum):
    """What makes a single report serious."""

    LOST_DATA = "lost_data"
    EXPOSED_DATA = "exposed_data"
    HEALTH = "health"
    WRONG_CHARGE = "wrong_charge"


class Method(StrEnum):
    """How clauses are grouped."""

    SEMANTIC = "semantic"
    CLASSIC = "classic"


class MentionKeys(NamedTuple):
    """Two pieces of feedback that share either key are one mention."""

    thread: int
    repeat: int

    @property
    def is_anonymous(self) -> bool:
        return self.thread == self.repeat


@dataclass(frozen=True, slots=True)
class Feedback:
    """One thing that one person wrote, as plain text. `time` carries a time zone."""

    id: str
    text: str
    time: datetime | None = None
    author: str | None = None
    link: str | None = None
    rating: float | None = None
    attributes: Mapping[str, str] = field(default_factory=dict)
    thread: str | None = None
    question: str | None = None

    @property
    def mention_keys(self) -> MentionKeys:
        """One person counts once for a thread and once for a text. Without an author, everything counts."""
        own = fingerprint("id", self.id)
        if self.author is None:
            return MentionKeys(own, own)
        thread = own if self.thread is None else fingerprint("thread", self.author, self.thread)
        return MentionKeys(thread, fingerprint("text", self.author, *self.text.casefold().split()))


class ClauseId(NamedTuple):
    feedback_id: str
    start: int


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    """The stretch of a text that makes one point. `text` and the offsets are those of the masked text."""

    feedback_id: str
    start: int
    end: int
    text: str
    parse: str  # its words, packed by ideasum.words
    vector: Vectors  # as the encoder gave it, in half precision
    kind: Kind
    polarity: float  # from -1, a complaint, to 1, praise
    general: bool  # a bare verdict, such as "great app"
    harm: Harm | None
    quotability: float  # from 0 to 1: how fit it is to forward, whatever its idea
    question: str | None
    mention_keys: MentionKeys

    @property
    def id(self) -> ClauseId:
        return ClauseId(self.feedback_id, self.start)


@dataclass(frozen=True, slots=True)
class Analysis:
    """The clauses of one piece of feedback, or the reason why it has none."""

    feedback_id: str
    clauses: tuple[Clause, ...] = ()
    skipped: Skip | None = None


def fingerprint(*parts: str) -> int:
    """A hash that is the same in every process and fits a signed 64-bit column."""
    data = "\x1f".join(parts).encode(errors="replace")
    return int.from_bytes(blake2b(data, digest_size=8).digest(), signed=True)


def no_progress(stage: str, done: int, total: int) -> None:
    """The `Progress` of a caller that shows none."""
