"""TL;DRs of documents and threads, in their own sentences: `from ideasum.tldr import tldr`."""

from typing import TYPE_CHECKING, Any

from ideasum.tldr.records import GlobalWeight, LocalWeight, Tldr, TldrMethod, Weights

if TYPE_CHECKING:
    from ideasum.tldr.summarizing import tldr

__all__ = ["GlobalWeight", "LocalWeight", "Tldr", "TldrMethod", "Weights", "tldr"]


def __getattr__(name: str) -> Any:
    """The function brings spaCy and scikit-learn with it, and `ideasum --help` needs only the records."""
    if name != "tldr":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ideasum.tldr.summarizing import tldr

    return tldr
