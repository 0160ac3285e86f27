"""A summary as Markdown, to edit and forward."""

import re
from collections.abc import Iterator
from urllib.parse import quote as percent_encode

from ideasum.reports.outline import chapters, one_line
from ideasum.summary import phrases
from ideasum.summary.records import Quote, RankedIdea, Summary

# Markup, and what GitHub and others turn into links, mentions, emoji or formulas without being asked.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)", re.IGNORECASE)


def render_markdown(summary: Summary, place: str | None) -> str:
    return "\n\n".join(filter(None, _blocks(summary, place))) + "\n"


def _blocks(summary: Summary, place: str | None) -> Iterator[str]:
    yield f"# {_escape(phrases.title(summary, place))}"
    yield from map(_escape, (*phrases.headline_lines(summary), phrases.notice(summary) or ""))
    for chapter in chapters(summary):
        level = "###" if chapter.question else "##"
        if chapter.question:
            yield f"## {_escape(chapter.question)}"
        for section, numbered in chapter.sections.items():
            yield f"{level} {section}"
            yield from (_idea(number, idea, summary) for number, idea in numbered)
        if chapter.unlisted:
            yield f"… {chapter.unlisted}"
        if chapter.themes:
            yield f"{level} {phrases.THEMES_HEADING}"
            yield "\n".join(f"- {_escape(phrases.theme_label(theme))}" for theme in chapter.themes)
    for heading, quotes in ((phrases.SERIOUS_HEADING, summary.serious), (phrases.ONE_OFFS_HEADING, summary.one_offs)):
        if quotes:
            yield from (f"## {heading}", "\n".join(_quote(quote, phrases.quote_note(quote)) for quote in quotes))
    if coverage := phrases.coverage_line(summary.coverage):
        yield f"*{coverage}*"


def _idea(number: int, idea: RankedIdea, summary: Summary) -> str:
    history = phrases.sparkline(idea.trend.history) if idea.trend else ""
    facts = " · ".join(filter(None, (phrases.idea_facts(idea, summary), history, *phrases.idea_notes(idea, summary))))
    ticket = _link("ticket", idea.fix.ticket or "") if idea.fix else ""
    line = f"{number}. **{_escape(idea.statement)}** · {_escape(facts)} {ticket}".rstrip()
    indent = "\n" + " " * len(f"{number}. ")
    return indent.join((line, *map(_quote, idea.quotes)))


def _quote(quote: Quote, note: str = "") -> str:
    parts = _escape(f"“{one_line(quote.text)}”"), note and f"({_escape(note)})", _link("↗", quote.link or "")
    return " ".join(("-", *filter(None, parts)))


def _link(label: str, address: str) -> str:
    if not address.lower().startswith(("https://", "http://")):
        return ""
    return f"[{label}]({percent_encode(one_line(address), safe='%/:?#@&=+,;')})"


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
