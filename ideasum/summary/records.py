"""What a reader is told. Every text in here is already masked, and none is escaped."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from ideasum.records import Harm, Kind


class Movement(StrEnum):
    NEW = "new"
    RISING = "rising"
    STEADY = "steady"
    FALLING = "falling"


class Section(StrEnum):
    """The parts of the list in rank order, by their headings."""

    ATTENTION = "Needs attention"
    PROBLEMS = "Problems and requests"
    OTHER = "Questions and remarks"
    PRAISE = "What people like"
    GENERAL = "Bare verdicts"


class Status(StrEnum):
    """What became of feedback that was analysed. The last three are counted as skipped, beside each `Skip`."""

    GROUPED = "grouped"
    UNGROUPED = "ungrouped"
    OTHER_TOPICS = "other_topics"
    OTHER_KINDS = "other_kinds"
    MUTED = "muted"


@dataclass(frozen=True, slots=True)
class Period:
    """From `since`, inclusive, to `until`, exclusive. None leaves that end open."""

    since: datetime | None = None
    until: datetime | None = None


@dataclass(frozen=True, slots=True)
class Scope:
    """Which feedback and ideas a summary is about."""

    period: Period = Period()
    about: str | None = None
    kinds: frozenset[Kind] = frozenset(Kind)
    by: str | None = None  # an attribute to compare segments by


@dataclass(frozen=True, slots=True)
class Quote:
    text: str
    feedback_id: str
    link: str | None = None
    time: datetime | None = None
    harm: Harm | None = None
    question: str | None = None


@dataclass(frozen=True, slots=True)
class Trend:
    movement: Movement
    current: int  # mentions in the period that was tested
    previous: int  # mentions in the period before it
    history: tuple[int, ...]  # mentions in each step of the summary's timeline


@dataclass(frozen=True, slots=True)
class Fix:
    """An idea's mentions on either side of the day when it was marked as fixed."""

    time: datetime
    ticket: str | None
    before: int  # in the four weeks up to it
    after: int  # ever since
    came_back: bool


@dataclass(frozen=True, slots=True)
class RatingEffect:
    mean: float
    pull: float  # the overall mean, less what it would be without this idea's feedback


@dataclass(frozen=True, slots=True)
class Segment:
    """A value of the compared attribute in which an idea is over-represented."""

    value: str
    mentions: int
    lift: float  # its share there, over its share elsewhere


@dataclass(frozen=True, slots=True)
class RankedIdea:
    id: str
    statement: str
    kind: Kind
    general: bool
    section: Section
    clarity: float
    mentions: int
    feedback_ids: tuple[str, ...]
    quotes: tuple[Quote, ...]
    theme: str | None = None
    question: str | None = None
    trend: Trend | None = None
    rating: RatingEffect | None = None
    segments: tuple[Segment, ...] = ()
    fix: Fix | None = None


@dataclass(frozen=True, slots=True)
class Theme:
    term: str
    mentions: int
    idea_ids: tuple[str, ...]
    question: str | None = None


@dataclass(frozen=True, slots=True)
class Climate:
    """The feedback of one period as a whole."""

    period: Period
    volume: int
    negative_share: float | None
    rating: float | None


@dataclass(frozen=True, slots=True)
class Headline:
    current: Climate
    previous: Climate | None = None
    new_words: tuple[str, ...] = ()
    mood: Movement = Movement.STEADY  # falling when the negative share has clearly grown
    rating: Movement = Movement.STEADY


@dataclass(frozen=True, slots=True)
class Coverage:
    """`read` = `grouped` + `ungrouped` + all of `skipped`."""

    read: int = 0
    grouped: int = 0
    ungrouped: int = 0
    skipped: Mapping[str, int] = field(default_factory=dict)
    verdicts: int = 0  # the part of `grouped` that is in general ideas alone
    undated: int = 0  # not read, because a period was asked for


@dataclass(frozen=True, slots=True)
class Summary:
    """Ranked ideas for some feedback and a period, with what was read, skipped and left ungrouped."""

    scope: Scope
    headline: Headline
    coverage: Coverage
    ideas: tuple[RankedIdea, ...] = ()
    themes: tuple[Theme, ...] = ()
    serious: tuple[Quote, ...] = ()  # rare but serious
    one_offs: tuple[Quote, ...] = ()  # the specific things that people said, when there are few ideas
    timeline: tuple[Period, ...] = ()  # the steps of each trend's history, oldest first
    latest: Headline | None = None  # with no start to the period: the timeline's last step, which trends then test
    unlisted: int = 0  # ideas that a shortlist left out, not counting general ones


@dataclass(frozen=True, slots=True)
class IdeaDetail:
    """One idea over all time."""

    idea: RankedIdea
    weeks: tuple[Period, ...]
    counts: tuple[int, ...]  # mentions in each of the weeks


@dataclass(frozen=True, slots=True)
class Entry:
    """One piece of feedback, and what became of it."""

    id: str
    text: str
    time: datetime | None
    link: str | None
    rating: float | None
    question: str | None
    attributes: Mapping[str, str]
    idea_ids: tuple[str, ...]  # in rank order
    status: str  # a `Status` or a `Skip`


@dataclass(frozen=True, slots=True)
class Details:
    """Everything behind a summary."""

    quotes: Mapping[str, tuple[Quote, ...]]  # by idea id: one from each piece of its feedback, best first
    entries: tuple[Entry, ...]  # all that was read
