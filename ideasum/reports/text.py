"""A summary for the terminal. People's words only ever go into `Text`, which Rich does not read as markup."""

from collections.abc import Iterator, Sequence
from io import StringIO

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from ideasum.reports.outline import Chapter, chapters, one_line
from ideasum.summary import phrases
from ideasum.summary.records import Quote, RankedIdea, Section, Summary

_QUOTES = 2
_NARROWEST_STATEMENT = 36  # with less room, an idea's figures go on a line of their own
_COLOURS = {Section.ATTENTION: "red", Section.PROBLEMS: "yellow", Section.OTHER: "cyan", Section.PRAISE: "green"}


def render_text(summary: Summary, place: str | None, colour: bool, width: int) -> str:
    page = StringIO()
    console = Console(file=page, width=width, force_terminal=colour, color_system="standard" if colour else None)
    for part in _parts(summary, place, width):
        console.print(part)
    return "\n".join(line.rstrip() for line in page.getvalue().rstrip().split("\n")) + "\n"


def _parts(summary: Summary, place: str | None, width: int) -> Iterator[RenderableType]:
    yield _text(phrases.title(summary, place), "bold")
    yield from (_wrapped(line, width) for line in phrases.headline_lines(summary))
    if notice := phrases.notice(summary):
        yield from ("", _text(notice))
    for chapter in chapters(summary):
        yield from _chapter(chapter, summary, width)
    yield from _loose_quotes(phrases.SERIOUS_HEADING, "bold red", summary.serious)
    yield from _loose_quotes(phrases.ONE_OFFS_HEADING, "bold", summary.one_offs)
    yield from ("", _wrapped(phrases.coverage_line(summary.coverage), width, "dim"))


def _chapter(chapter: Chapter, summary: Summary, width: int) -> Iterator[RenderableType]:
    if chapter.question:
        question = _text(chapter.question, "bold")
        yield from ("", question, Text("─" * min(question.cell_len, width), "dim"))
    ideas = [idea for numbered in chapter.sections.values() for _, idea in numbered]
    indent = len(f"{len(ideas)}. ")
    facts_width = max(cell_len(phrases.idea_facts(idea, summary)) for idea in ideas)
    room = width - indent - facts_width - len(summary.timeline) - 4
    statement_width = min(room, max(cell_len(idea.statement) for idea in ideas))
    for section, numbered in chapter.sections.items():
        yield from ("", Text(section, f"bold {_COLOURS[section]}"))
        for number, idea in numbered:
            label, statement = f"{number}.".rjust(indent - 1), _text(idea.statement, "bold")
            facts, history = _figures(idea, summary)
            if room >= _NARROWEST_STATEMENT:
                widths = indent, statement_width + 2, facts_width + 2, None
                yield _row(widths, label, Padding(statement, (0, 2, 0, 0)), facts, history)
            else:
                yield _row((indent, None), label, statement)
                yield _indented(Text("  ").join((facts, history)), indent)
            yield from (_indented(_quote(quote), indent) for quote in idea.quotes[:_QUOTES])
            if notes := phrases.idea_notes(idea, summary):
                yield _indented(_text(" · ".join(notes), "dim"), indent)
    if chapter.unlisted:
        yield from ("", _text(f"… {chapter.unlisted}", "dim"))
    if chapter.themes:
        yield from ("", Text(phrases.THEMES_HEADING, "bold"))
        yield from (_indented(_text(phrases.theme_label(theme)), indent) for theme in chapter.themes)


def _figures(idea: RankedIdea, summary: Summary) -> tuple[Text, Text]:
    colour = _COLOURS[idea.section]
    facts = Text(phrases.idea_facts(idea, summary), colour if idea.section is Section.ATTENTION else "")
    return facts, Text(phrases.sparkline(idea.trend.history) if idea.trend else "", colour)


def _loose_quotes(heading: str, style: str, quotes: Sequence[Quote]) -> Iterator[RenderableType]:
    if quotes:
        yield from ("", Text(heading, style))
        for quote in quotes:
            yield _indented(
                Text("  ", overflow="fold").join((_quote(quote), _text(phrases.quote_note(quote), "dim"))), 3
            )


def _quote(quote: Quote) -> Text:
    return _text(f"“{one_line(quote.text)}”", "italic")


def _row(widths: Sequence[int | None], *cells: RenderableType) -> Table:
    row = Table.grid(*(Column(width=width, overflow="fold") for width in widths))
    row.add_row(*cells)
    return row


def _indented(text: Text, indent: int) -> Padding:
    return Padding(text, (0, 0, 0, indent), expand=False)


def _wrapped(line: str, width: int, style: str = "") -> Text:
    """A line of figures, broken between them where it is too long."""
    first, *parts = one_line(line).split(" · ")
    lines = [first]
    for part in parts:
        longer = f"{lines[-1]} · {part}"
        lines[-1:] = [longer] if cell_len(longer) <= width else [lines[-1], part]
    return Text("\n".join(lines), style, overflow="fold")


def _text(words: str, style: str = "") -> Text:
    return Text(one_line(words), style, overflow="fold")
