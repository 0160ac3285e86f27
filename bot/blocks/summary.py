"""A summary as a message that reads in thirty seconds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.blocks.elements import (
    Block,
    Message,
    actions,
    context,
    divider,
    escape,
    header,
    is_link,
    link,
    menu,
    mrkdwn,
    one_line,
    paragraph,
    plain_context,
    quotation,
    rich_text,
    run,
)
from ideasum.reports.outline import chapters
from ideasum.summary import Period, phrases, shorten
from ideasum.summary.records import Quote, RankedIdea, Section, Summary

TOP = 10
OPEN_IDEA = "open_idea"

STATEMENT_LENGTH = 150
_QUOTE_LENGTH = 160
_NOTES = 4
_FEWEST_BARS = 4  # fewer make a blot, not a line
_ARROW = "↗\ufe0e"  # the selector keeps it from becoming an emoji
_WORD = re.compile(r"\w+")
_SECTION_MARKS = {Section.ATTENTION: "🔥", Section.PROBLEMS: "🛠️", Section.OTHER: "💬", Section.PRAISE: "💚"}


def summary_message(summary: Summary, place: str, notes: Sequence[str] = (), buttons: Sequence[Block] = ()) -> Message:
    """`place` names the channels or file, and `notes` are in mrkdwn.

    Where the message would be too large for Slack it lists fewer ideas, and says so. The buttons go last.
    """
    for top in range(TOP, 0, -1):
        shown = shortened(summary, top)
        controls = [*idea_menu(shown), *buttons]
        blocks = [_title(shown, place), *opening(shown, notes), *idea_list(shown), *loose_quotes(shown)]
        blocks += closing(shown)
        message = Message(_as_text(shown, place), blocks + ([actions(*controls)] if controls else []))
        if message.fits():
            return message
    return message._replace(blocks=blocks)


def shortened(summary: Summary, top: int) -> Summary:
    """At most `top` ideas in all. A survey shares them among its most answered questions."""
    specific = [idea for idea in summary.ideas if not idea.general]
    questions = list(dict.fromkeys(idea.question for idea in specific))[: max(top // 3, 1)]
    ideas = tuple(idea for idea in specific if idea.question in questions)
    unlisted = summary.unlisted + len(specific) - len(ideas)
    fewer = replace(
        summary, ideas=ideas, unlisted=unlisted, one_offs=summary.one_offs[:top], serious=summary.serious[:top]
    )
    return shorten(fewer, top // max(len(questions), 1))


def idea_list(summary: Summary) -> Iterator[Block]:
    """Statements stand out to be skimmed. The evidence for each is in small print under it."""
    for chapter in chapters(summary):
        if chapter.question:
            yield rich_text(paragraph(run(one_line(chapter.question, STATEMENT_LENGTH), "bold", "italic")))
        for section, ideas in chapter.sections.items():
            yield from _heading(_SECTION_MARKS[section], section)
            for number, idea in ideas:
                yield rich_text(_idea_line(number, idea, summary))
                yield from _evidence(idea)


def idea_menu(summary: Summary) -> list[Block]:
    """The menu that opens an idea, if any is listed."""
    options = [
        (f"{number}. {idea.statement}", idea.id)
        for chapter in chapters(summary)
        for ideas in chapter.sections.values()
        for number, idea in ideas
    ]
    return [menu("Open an idea…", OPEN_IDEA, options)] if options else []


def quote_block(quote: Quote, length: int = _QUOTE_LENGTH, remark: str = "") -> Block:
    after = [run(f"  {one_line(remark, 120)}", "italic")] if remark else []
    return quotation(run(f"“{one_line(quote.text, length)}”"), *after, *link(quote.link, _ARROW))


def opening(summary: Summary, notes: Sequence[str]) -> Iterator[Block]:
    """The period, the headline, and whatever the reader must know to trust the list."""
    period = phrases.period_label(summary.scope.period) or "all time"
    lines = [one_line(line, 300) for line in phrases.headline_lines(summary)]
    dates = run(period[0].upper() + period[1:], "bold")
    yield rich_text(paragraph(dates, *([run(" · " + "\n".join(lines))] if lines else [])))
    if notes:
        yield context("\n".join(notes[:_NOTES]) + " The same goes for other channels." * (len(notes) > _NOTES))
    if why_short := phrases.notice(summary):
        yield rich_text(paragraph(run(one_line(why_short, 300))))


def loose_quotes(summary: Summary) -> Iterator[Block]:
    for mark, title, quotes in (
        ("🚩", phrases.SERIOUS_HEADING, summary.serious),
        ("✏️", phrases.ONE_OFFS_HEADING, summary.one_offs),
    ):
        if quotes:
            yield from _heading(mark, title)
            yield rich_text(*(quote_block(quote, remark=phrases.quote_note(quote)) for quote in quotes))


def closing(summary: Summary) -> list[Block]:
    """What the list leaves out, and how much was read."""
    themes = ", ".join(one_line(phrases.theme_label(theme), 80) for theme in summary.themes[:3])
    lines = (
        summary.unlisted and f"…{phrases.unlisted_line(summary)}",
        themes and f"{phrases.THEMES_HEADING}: {themes}",
        phrases.coverage_line(summary.coverage),
    )
    text = "\n".join(line for line in lines if line)
    return [divider(), plain_context(text)] if text else []


def _title(summary: Summary, place: str) -> Block:
    return header(phrases.title(replace(summary, scope=replace(summary.scope, period=Period())), place))


def _heading(mark: str, title: str) -> list[Block]:
    return [divider(), context(f"{mark} *{title.upper()}*")]


def _idea_line(number: int, idea: RankedIdea, summary: Summary) -> Block:
    rating = f" · rated {idea.rating.mean:.1f}" if idea.rating else ""
    runs = [
        run(f"{number}. {one_line(idea.statement, STATEMENT_LENGTH)}", "bold"),
        run(f" · {phrases.idea_facts(idea, summary)}{rating}"),
    ]
    if idea.fix:
        runs += [run(f"\n{phrases.fix_note(idea.fix)}", "italic"), *link(idea.fix.ticket, "(ticket)")]
    return paragraph(*runs)


def _evidence(idea: RankedIdea) -> Iterator[Block]:
    stated = set(_WORD.findall(idea.statement.lower()))
    adding = [quote for quote in idea.quotes if len(set(_WORD.findall(quote.text.lower())) - stated) > 1]
    quote = next(iter(adding or idea.quotes), None)  # one that repeats the statement tells nothing
    parts = [phrases.sparkline(idea.trend.history)] if idea.trend and len(idea.trend.history) >= _FEWEST_BARS else []
    parts += [f"“{one_line(quote.text, _QUOTE_LENGTH)}”"] if quote else []
    if parts:
        source = [mrkdwn(f"<{escape(quote.link)}|{_ARROW}>")] if quote and quote.link and is_link(quote.link) else []
        yield plain_context("  ".join(parts), *source)


def _as_text(summary: Summary, place: str) -> str:
    ideas = [f"{idea.statement} ({phrases.idea_facts(idea, summary)})" for idea in summary.ideas if not idea.general]
    lines = [phrases.title(summary, place), phrases.notice(summary), *ideas, phrases.coverage_line(summary.coverage)]
    return escape("\n".join(one_line(line, 200) for line in lines if line))
