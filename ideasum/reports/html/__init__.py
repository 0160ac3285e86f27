"""The HTML report: one file that loads nothing.

The template writes the summary, which reads without scripts. The script adds search, filters, charts and every quote,
from the evidence embedded as JSON.
"""

from ideasum.reports.html.page import render_html

__all__ = ["render_html"]
