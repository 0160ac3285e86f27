"""From a query to its summary, with what the reader should know about it."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime, timedelta
from threading import Lock
from typing import NamedTuple

from bot.asking.arguments import Query
from bot.collecting.progress import backfill_notes
from bot.context import Bot
from ideasum.masking import mask
from ideasum.records import Kind
from ideasum.summary import Period, Scope, Source, Summary, build_summary
from ideasum.summary.phrases import plural
from ideasum.summary.records import Movement, RankedIdea, Section
from storage import analyses, catalogues, feedback
from storage.channels import Channel

_USUAL_DAYS = 30
_NEWS_DAYS = 7
_WIDER_DAYS = 90
# Summaries are no quicker side by side, and each one is another rival for the interpreter when an event is stored.
_COUNTING = Lock()


class Answer(NamedTuple):
    query: Query  # with the period that was used
    summary: Summary
    notes: list[str]  # in mrkdwn
    sources: list[Source]


def answer(bot: Bot, query: Query, now: datetime, top: int | None) -> Answer:
    """The query's channels are ids, which the caller has checked. Without a period, the usual one widens as needed."""
    query = replace(query, about=query.about and mask(query.about))  # it is shown in the title
    progress = progress_notes(bot, query.channels)  # first, or work that ends meanwhile would leave a gap unexplained
    sources = bot.summaries.sources(query.channels)
    days = _NEWS_DAYS if query.news else _USUAL_DAYS
    usual = [Period(now - timedelta(days)), Period(now - timedelta(_WIDER_DAYS)), Period()]
    periods = [query.period] if query.period else usual
    for period in periods:
        scope = Scope(period, query.about, query.kinds or frozenset(Kind))
        with _COUNTING if top else nullcontext():  # an export takes seconds, which nobody else should wait out
            summary = build_summary(sources, scope, now, None if query.news else top)
        if _says_something(summary):
            break

    notes = []
    if period != periods[0] and _says_something(summary):
        wider = f"the last {_WIDER_DAYS}" if period.since else "all that I have"
        notes.append(f"I found nothing in the last {days} days, so this covers {wider}.")
    if query.news and (news := tuple(filter(_is_news, summary.ideas))):
        summary = replace(summary, ideas=news, themes=(), one_offs=())
        notes.append("Only what is new or rising is listed.")
    elif query.news and summary.ideas:
        notes.append("Nothing is new or rising. These are the usual topics.")
    return Answer(replace(query, period=period), summary, notes + progress, sources)


def progress_notes(bot: Bot, channel_ids: Sequence[str]) -> list[str]:
    """How far reading and analysis have got, where they are not done."""
    notes = backfill_notes(bot, channel_ids)
    with bot.database.read() as connection:
        for channel_id in channel_ids:
            if waiting := analyses.backlog(connection, channel_id):
                held = max(feedback.count(connection, channel_id), waiting)
                done = f"{held - waiting:,} of {plural(held, 'message')}"
                notes.append(f"I am still analysing <#{channel_id}>: {done} so far.")
            elif catalogues.needs_update(connection, channel_id):
                notes.append(f"I am still sorting the latest changes in <#{channel_id}> into ideas.")
    return notes


def place_name(channels: Sequence[Channel]) -> str:
    names = [f"#{channel.name}" for channel in channels]
    return ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1} other channels"


def _is_news(idea: RankedIdea) -> bool:
    is_growing = idea.trend is not None and idea.trend.movement in {Movement.NEW, Movement.RISING}
    return not idea.general and (is_growing or idea.section is Section.ATTENTION)


def _says_something(summary: Summary) -> bool:
    if summary.scope.about or summary.scope.kinds != frozenset(Kind):
        return bool(summary.ideas or summary.one_offs or summary.serious)
    return bool(summary.coverage.grouped or summary.coverage.ungrouped)
