"""A summary as a message that reads in thirty seconds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.blocks.elements import (
    Block,
    Message,
    actions,
    context,
    escape,
    header,
    link,
    menu,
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
_SECTION_MARKS = {Section.ATTENTION: "🔥", Section.PROBLEMS: "🛠️", Section.OTHER: "💬", Section.PRAISE: "💚"}


def summary_message(
    summary: Summary, place: str, notes: Sequence[str] = (), buttons: Sequence[Block] = (), *, stored: bool = True
) -> Message:
    """`place` names the channels or file, and `notes` are in mrkdwn. Only `stored` ideas can be opened.

    Where the message would be too large for Slack it lists fewer ideas, and says so.
    """
    for top in range(TOP, 0, -1):
        shown = replace(shorten(summary, top), one_offs=summary.one_offs[:top], serious=summary.serious[:top])
        controls = [*(idea_menu(shown) if stored else []), *buttons]
        blocks = [
            _title(shown, place),
            *opening(shown, notes),
            *idea_list(shown),
            *loose_quotes(shown),
            _closing(shown),
        ]
        message = Message(_as_text(shown, place), blocks + ([actions(*controls)] if controls else []))
        if message.fits():
            break
    return message


def idea_list(summary: Summary, *, quoted: bool = True) -> Iterator[Block]:
    for chapter in chapters(summary):
        if chapter.question:
            yield rich_text(paragraph(run(one_line(chapter.question, STATEMENT_LENGTH), "bold", "italic")))
        for section, ideas in chapter.sections.items():
            parts = [_heading(_SECTION_MARKS[section], section)]
            for number, idea in ideas:
                parts.append(_idea_line(number, idea, summary))
                parts += [quote_block(quote) for quote in idea.quotes[:quoted]]
            yield rich_text(*parts)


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
    after = [run(f"  {remark}", "italic")] if remark else []
    return quotation(run(f"“{one_line(quote.text, length)}”"), *after, *link(quote.link, "↗\ufe0e"))


def _title(summary: Summary, place: str) -> Block:
    return header(phrases.title(replace(summary, scope=replace(summary.scope, period=Period())), place))


def opening(summary: Summary, notes: Sequence[str]) -> Iterator[Block]:
    """The period, the headline, and whatever the reader must know to trust the list."""
    period = phrases.period_label(summary.scope.period) or "all time"
    lines = [one_line(line, 300) for line in phrases.headline_lines(summary)]
    dates = run(period[0].upper() + period[1:], "bold")
    yield rich_text(paragraph(dates, *([run(" · " + "\n".join(lines))] if lines else [])))
    if notes:
        yield context("\n".join(notes))
    if why_short := phrases.notice(summary):
        yield rich_text(paragraph(run(one_line(why_short, 300))))


def _heading(mark: str, title: str) -> Block:
    return paragraph(run(f"{mark} {title.upper()}"))


def _idea_line(number: int, idea: RankedIdea, summary: Summary) -> Block:
    runs = [run(f"{number}. {one_line(idea.statement, STATEMENT_LENGTH)}", "bold")]
    sparkline = phrases.sparkline(idea.trend.history) if idea.trend else ""
    rating = f" · rated {idea.rating.mean:.1f}" if idea.rating else ""
    runs.append(run(f"   {phrases.idea_facts(idea, summary)}{rating}   {sparkline}".rstrip()))
    if idea.fix:
        fix = phrases.idea_notes(idea, summary)[-1]
        runs += [run(f"\n{fix}", "italic"), *link(idea.fix.ticket, "ticket")]
    return paragraph(*runs)


def loose_quotes(summary: Summary) -> Iterator[Block]:
    if summary.serious:
        quotes = [quote_block(one, remark=phrases.HARM_LABELS[one.harm] if one.harm else "") for one in summary.serious]
        yield rich_text(_heading("🚩", phrases.SERIOUS_HEADING), *quotes)
    if summary.one_offs:
        yield rich_text(_heading("✏️", phrases.ONE_OFFS_HEADING), *map(quote_block, summary.one_offs))


def _closing(summary: Summary) -> Block:
    themes = ", ".join(one_line(phrases.theme_label(theme), 80) for theme in summary.themes[:3])
    lines = (
        summary.unlisted and f"…{phrases.unlisted_line(summary)}",
        themes and f"{phrases.THEMES_HEADING}: {themes}",
        phrases.coverage_line(summary.coverage),
    )
    return plain_context("\n".join(line for line in lines if line) or "No messages were read.")


def _as_text(summary: Summary, place: str) -> str:
    ideas = [f"{idea.statement} ({phrases.idea_facts(idea, summary)})" for idea in summary.ideas if not idea.general]
    lines = [phrases.title(summary, place), phrases.notice(summary), *ideas, phrases.coverage_line(summary.coverage)]
    return escape("\n".join(one_line(line, 200) for line in lines if line))
