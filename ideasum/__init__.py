"""Find the ideas that recur in customer feedback."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ideasum.errors import IdeasumError
from ideasum.records import Feedback, Kind, Method

if TYPE_CHECKING:
    from ideasum.summarizing import summarize
    from ideasum.summary.records import Summary

__all__ = ["Feedback", "IdeasumError", "Kind", "Method", "Summary", "summarize"]

# Imported at first use, so that `ideasum --help` does not wait for NumPy.
_HOMES = {"summarize": "ideasum.summarizing", "Summary": "ideasum.summary.records"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'ideasum' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
