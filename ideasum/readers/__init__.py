"""Files into feedback: the one reader behind the command line, imports and Slack uploads.

formats ─► delimited, workbooks, json_records ─► headers ─► a table ─► roles ─► rows ─► feedback
        └► plain, slack_export ───────────────────────────────────────────────────────► feedback
"""

from ideasum.readers.formats import naming, read_feedback
from ideasum.readers.limits import FILE_SIZE
from ideasum.readers.records import AmbiguousDatesError, Columns, NoFeedbackError, Reading, ReadOptions

MAX_FILE_BYTES = FILE_SIZE.most

__all__ = [
    "MAX_FILE_BYTES",
    "AmbiguousDatesError",
    "Columns",
    "NoFeedbackError",
    "ReadOptions",
    "Reading",
    "naming",
    "read_feedback",
]
