"""From catalogues to what a reader is told: counting, trends, ranking and quotes."""

from ideasum.summary.building import build_summary
from ideasum.summary.details import describe_idea, list_details
from ideasum.summary.ledger import Ledger, Source
from ideasum.summary.ranking import shorten
from ideasum.summary.records import Period, Scope, Summary
from ideasum.summary.spikes import find_spikes

__all__ = [
    "Ledger",
    "Period",
    "Scope",
    "Source",
    "Summary",
    "build_summary",
    "describe_idea",
    "find_spikes",
    "list_details",
    "shorten",
]
