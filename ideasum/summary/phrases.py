"""The plain words that every surface prints. Nothing here is escaped."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from math import sqrt
from statistics import fmean

from ideasum.records import Harm, Kind, Skip
from ideasum.summary.records import (
    Coverage,
    Fix,
    Headline,
    Movement,
    Period,
    Quote,
    RankedIdea,
    RatingEffect,
    Status,
    Summary,
    Theme,
)
from ideasum.summary.trends import BEFORE_FIX, CLEAR_CHANGE

SERIOUS_HEADING = "Rare but serious"
ONE_OFFS_HEADING = "Said once"
THEMES_HEADING = "Themes"
HARM_LABELS = {
    Harm.LOST_DATA: "lost data",
    Harm.EXPOSED_DATA: "exposed data",
    Harm.HEALTH: "danger to health",
    Harm.WRONG_CHARGE: "wrong charge",
}
SKIP_LABELS: dict[str, str] = {
    Skip.CHATTER: "chatter",
    Skip.NO_ANSWER: "with no answer",
    Skip.NOT_ENGLISH: "not in English",
    Skip.AGREEMENT: "only agreeing",
    Status.OTHER_TOPICS: "not matched to the topic",
    Status.OTHER_KINDS: "of other kinds",
    Status.MUTED: "in muted ideas",
}
_KIND_LABELS = {
    Kind.PROBLEM: "problems",
    Kind.REQUEST: "requests",
    Kind.QUESTION: "questions",
    Kind.PRAISE: "praise",
    Kind.NEUTRAL: "remarks",
}
_BARS = "▁▂▃▄▅▆▇█"
_SCATTERED = 0.2  # below this share of feedback in ideas, a list would mislead without a word of warning


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def mentions_label(count: int) -> str:
    return plural(count, "mention")


def sparkline(counts: Sequence[int]) -> str:
    """The lowest bar is kept for zero, and a peak of one or two mentions does not look like a mountain."""
    peak = max((*counts, 4))
    return "".join(_BARS[count and max(1, round(count * (len(_BARS) - 1) / peak))] for count in counts)


def day_label(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def period_label(period: Period) -> str:
    """Such as "22–28 June 2026", by the days that it touches in its own time zone. Empty for all time."""
    first = period.since.date() if period.since else None
    last = (period.until - timedelta.resolution).date() if period.until else None
    if not (first and last):
        return f"since {day_label(first)}" if first else f"up to {day_label(last)}" if last else ""
    if first >= last:
        return day_label(first)
    if first.year != last.year:
        return f"{day_label(first)} – {day_label(last)}"
    if first.month != last.month:
        return f"{first.day} {first:%B} – {day_label(last)}"
    if first.day == 1 and (last + timedelta(days=1)).day == 1:
        return f"{first:%B %Y}"
    return f"{first.day}–{day_label(last)}"


def title(summary: Summary, place: str | None = None) -> str:
    """`place` is a channel or a file."""
    scope = summary.scope
    words = ("What people are telling us", scope.about and f"about {scope.about}", place and f"in {place}")
    kinds = [] if scope.kinds == frozenset(Kind) else [_KIND_LABELS[kind] for kind in Kind if kind in scope.kinds]
    return _dotted((" ".join(filter(None, words)), _listed(kinds), period_label(scope.period)))


def headline_lines(summary: Summary) -> list[str]:
    """Volume, mood and rating; then those of the latest step, if trends test that; then newly common words."""
    headline, latest = summary.headline, summary.latest
    if not (headline.current.volume or summary.ideas or (headline.previous and headline.previous.volume)):
        return []
    lines = [_climate(headline, " on this topic" if summary.scope.about else "")]
    if latest:
        lines.append(f"Latest {_step(summary)} ({period_label(latest.current.period)}): {_climate(latest)}")
    if words := (latest or headline).new_words:
        lines.append(f"Newly common words: {', '.join(words)}")
    return lines


def trend_label(idea: RankedIdea, summary: Summary) -> str:
    """Such as "new this week" or "up from 24". Empty without dates."""
    trend = idea.trend
    if idea.fix and idea.fix.came_back:
        return "back after its fix"
    if trend is None:
        return ""
    step = _step(summary)
    whole = summary.scope.period.since is not None  # else the trend is about a part of the idea's mentions
    if trend.movement is Movement.NEW:
        return f"new in the latest {step}" if not whole else f"new this {step}" if step in ("week", "month") else "new"
    if trend.movement is not Movement.STEADY:
        change = f"{'up' if trend.movement is Movement.RISING else 'down'} from {trend.previous:,}"
        return change if whole else f"{trend.current:,} in the latest {step}, {change}"
    if not whole:
        return ""
    # A wide gap that the test did not flag, as in a busy week, is no trend but cannot be called steady either.
    wide = any(_far_apart(trend.current, earlier) for earlier in (trend.previous, fmean(trend.history[:-1])))
    return f"was {trend.previous:,}" if wide and abs(trend.current - trend.previous) > 2 else "steady"


def idea_facts(idea: RankedIdea, summary: Summary) -> str:
    return _dotted((mentions_label(idea.mentions), trend_label(idea, summary)))


def idea_notes(idea: RankedIdea, summary: Summary) -> list[str]:
    """Its rating, segments and fix, where it has them."""
    segments = (
        f"{one.lift:.1f}× as common where {summary.scope.by} is {one.value} ({mentions_label(one.mentions)})"
        for one in idea.segments
    )
    rating = [rating_note(idea.rating)] if idea.rating else []
    return [*rating, *segments, *([fix_note(idea.fix)] if idea.fix else [])]


def rating_note(rating: RatingEffect) -> str:
    pull = f"{abs(rating.pull):.2f}"
    effect = f", {'lifts' if rating.pull > 0 else 'lowers'} the overall rating by {pull}"
    return f"rated {rating.mean:.1f}{effect if float(pull) else ''}"


def fix_note(fix: Fix) -> str:
    counts = f"{mentions_label(fix.before)} in the {BEFORE_FIX.days // 7} weeks before, {fix.after:,} since"
    return f"marked as fixed on {day_label(fix.time)}: {counts}"


def quote_note(quote: Quote) -> str:
    """What a quote needs beside it when it stands under no idea."""
    return _dotted((quote.harm and HARM_LABELS[quote.harm], quote.question and f"in answer to: {quote.question}"))


def theme_label(theme: Theme) -> str:
    return f"{theme.term} ({mentions_label(theme.mentions)} in {plural(len(theme.idea_ids), 'idea')})"


def unlisted_line(summary: Summary) -> str:
    return f"and {plural(summary.unlisted, 'more idea')}" if summary.unlisted else ""


def coverage_line(coverage: Coverage) -> str:
    """Such as "341 of 412 messages are in an idea · 52 one-offs · 19 skipped (12 chatter, 7 not in English)"."""
    specific = coverage.grouped - coverage.verdicts
    reasons = ", ".join(f"{count:,} {SKIP_LABELS[reason]}" for reason, count in coverage.skipped.items())
    verb = "is" if 1 in (specific, coverage.read) else "are"
    return _dotted(
        (
            coverage.read and f"{specific:,} of {plural(coverage.read, 'message')} {verb} in an idea",
            coverage.verdicts and plural(coverage.verdicts, "bare verdict"),
            coverage.ungrouped and plural(coverage.ungrouped, "one-off"),
            reasons and f"{sum(coverage.skipped.values()):,} skipped ({reasons})",
            coverage.undated and f"{plural(coverage.undated, 'undated message')} left out",
        )
    )


def notice(summary: Summary) -> str | None:
    """Why the list is empty or says little, if it does."""
    coverage, scope = summary.coverage, summary.scope
    listed = any(not idea.general for idea in summary.ideas)
    narrowed = scope.about or scope.kinds != frozenset(Kind)
    if not coverage.read:
        return "There is no feedback yet." if scope.period == Period() else "There is no feedback in this period."
    if listed:
        scattered = not narrowed and coverage.grouped < _SCATTERED * (coverage.grouped + coverage.ungrouped)
        return "Little here recurs: most of this feedback makes a point of its own." if scattered else None
    if narrowed and not (summary.one_offs or summary.serious):
        kinds = [_KIND_LABELS[kind] for kind in Kind if kind in scope.kinds]
        what = "nothing" if len(kinds) == len(Kind) else f"no {_listed(kinds, 'or')}"
        return f"Found {what}{f' about {scope.about}' if scope.about else ''} in {plural(coverage.read, 'message')}."
    if not (coverage.grouped or coverage.ungrouped):
        return "There is nothing here to summarise: everything was skipped."
    return "No specific point has come up often enough to be an idea."


def _climate(headline: Headline, suffix: str = "") -> str:
    now, before = headline.current, headline.previous
    volume = plural(now.volume, "message") + suffix
    if before:
        change = f"{'up' if now.volume > before.volume else 'down'} from {before.volume:,}"
        volume += ", as before" if now.volume == before.volume else f", {change}"
    mood = "" if now.negative_share is None else f"{now.negative_share:.0%} negative"
    if before and headline.mood is not Movement.STEADY:
        mood = f"mood {_moved(headline.mood)}: {mood}, from {before.negative_share:.0%}"
    rating = "" if now.rating is None else f"rated {now.rating:.1f}"
    if before and headline.rating is not Movement.STEADY:
        rating = f"rating {_moved(headline.rating)} to {now.rating:.1f}, from {before.rating:.1f}"
    return _dotted((volume, mood, rating))


def _far_apart(one: float, other: float) -> bool:
    """By ratio, and by more than the scatter of small counts."""
    fewer, more = sorted((one, other))
    return more > CLEAR_CHANGE * fewer and more - fewer > 1.5 * sqrt(more + fewer)


def _moved(movement: Movement) -> str:
    return "rose" if movement is Movement.RISING else "fell"


def _step(summary: Summary) -> str:
    """The length of the step that trends test."""
    step = summary.timeline[-1] if summary.timeline else Period()
    if not (step.since and step.until):
        return "period"
    days = round((step.until - step.since) / timedelta(days=1))
    return "month" if 28 <= days <= 31 else {1: "day", 7: "week", 90: "quarter"}.get(days, "period")


def _dotted(parts: Iterable[object]) -> str:
    return " · ".join(str(part) for part in parts if part)


def _listed(words: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
