"""A summary as JSON."""

import json
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ideasum.printable import printable
from ideasum.summary.records import Climate, Headline, Quote, RankedIdea, Summary


def render_json(summary: Summary) -> str:
    coverage, scope = summary.coverage, summary.scope
    document = {
        "read": coverage.read,
        "grouped": coverage.grouped,
        "ungrouped": coverage.ungrouped,
        "skipped": dict(coverage.skipped),
        "undated": coverage.undated,
        "scope": {**asdict(scope.period), "about": scope.about, "by": scope.by},
        "headline": _headline(summary.headline),
        "latest": summary.latest and _headline(summary.latest),
        "timeline": [asdict(step) for step in summary.timeline],
        "ideas": [_idea(idea) for idea in summary.ideas],
        "unlisted": summary.unlisted,
        "themes": [
            {"term": theme.term, "count": theme.mentions, "idea_ids": theme.idea_ids, "question": theme.question}
            for theme in summary.themes
        ],
        "serious": [{**_quote(quote), "question": quote.question, "harm": quote.harm} for quote in summary.serious],
        "one_offs": [{**_quote(quote), "question": quote.question} for quote in summary.one_offs],
    }
    return json.dumps(_plain(document), indent=2, ensure_ascii=False) + "\n"


def _idea(idea: RankedIdea) -> dict[str, Any]:
    return {
        "id": idea.id,
        "statement": idea.statement,
        "kind": idea.kind,
        "general": idea.general,
        "section": idea.section.name.lower(),
        "question": idea.question,
        "theme": idea.theme,
        "clarity": idea.clarity,
        "count": idea.mentions,
        "trend": idea.trend and asdict(idea.trend),
        "rating": idea.rating and asdict(idea.rating),
        "segments": [{"value": one.value, "count": one.mentions, "lift": one.lift} for one in idea.segments],
        "fix": idea.fix and asdict(idea.fix),
        "quotes": [_quote(quote) for quote in idea.quotes],
        "message_ids": idea.feedback_ids,
    }


def _quote(quote: Quote) -> dict[str, Any]:
    return {"text": quote.text, "message_id": quote.feedback_id, "time": quote.time, "link": quote.link}


def _headline(headline: Headline) -> dict[str, Any]:
    return {
        "current": _climate(headline.current),
        "previous": headline.previous and _climate(headline.previous),
        "mood": headline.mood,
        "rating": headline.rating,
        "new_words": headline.new_words,
    }


def _climate(climate: Climate) -> dict[str, Any]:
    figures = asdict(climate)
    return {**figures.pop("period"), **figures}


def _plain(value: object) -> object:
    """With times as text, short floats, and no character that could drive the terminal that JSON is printed to."""
    match value:
        case dict():
            return {key: _plain(inner) for key, inner in value.items()}
        case list() | tuple():
            return [_plain(inner) for inner in value]
        case datetime():
            return value.isoformat()
        case float():
            return round(value, 4)
        case str():
            return printable(value)
    return value
