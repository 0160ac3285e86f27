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


def render(
    summary: "Summary",
    format: Format | str = Format.TEXT,
    top: int = 0,
    *,
    place: str | None = None,
    details: "Details | None" = None,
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

    match Format(format), details:
        case Format.TEXT, _:
            return text.render_text(shorten(summary, top), place, colour, width)
        case Format.JSON, _:
            return data.render_json(shorten(summary, top))
        case Format.MARKDOWN, _:
            return markdown.render_markdown(shorten(summary, top), place)
        case Format.CSV, _:
            return tables.render_ideas(shorten(summary, top))
        case _ if details is None:
            raise ValueError(f"The {format} format needs details, from list_details().")
        case Format.FEEDBACK_CSV, _:
            return tables.render_feedback(summary, details)
        case _:
            from ideasum.reports.html import render_html

            return render_html(summary, details, place)
