"""A summary written out for a terminal, a document or another program."""

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ideasum.summary.records import Details, Summary


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    CSV = "csv"
    FEEDBACK_CSV = "feedback-csv"
    HTML = "html"

    @property
    def needs_details(self) -> bool:
        return self in (Format.FEEDBACK_CSV, Format.HTML)

    @property
    def encoding(self) -> str:
        """For a file. Without a byte-order mark, Excel misreads a CSV."""
        return "utf-8-sig" if self in (Format.CSV, Format.FEEDBACK_CSV) else "utf-8"


def render(
    summary: Summary,
    format: Format | str = Format.TEXT,
    top: int = 0,
    *,
    place: str | None = None,
    details: Details | None = None,
    colour: bool = False,
    width: int = 100,
) -> str:
    """Write out the `top` ideas, or with zero all of them. `place` names the channel or file in the title.

    The formats that list every piece of feedback need `details`, and always have every idea. `colour` and `width`
    are for text.
    """
    # Imported here, so that a command line can list the formats without loading anything.
    from ideasum.reports import data, markdown, tables, text
    from ideasum.summary import shorten

    format = Format(format)
    if format.needs_details:
        if details is None:
            raise ValueError(f"The {format} format needs details, from list_details().")
        if format is Format.FEEDBACK_CSV:
            return tables.render_feedback(summary, details)
        from ideasum.reports.html import render_html

        return render_html(summary, details, place)
    summary = shorten(summary, top)
    if format is Format.TEXT:
        return text.render_text(summary, place, colour, width)
    if format is Format.MARKDOWN:
        return markdown.render_markdown(summary, place)
    return data.render_json(summary) if format is Format.JSON else tables.render_ideas(summary)
