"""A channel's terms."""

from collections.abc import Sequence

from bot.blocks.elements import (
    Block,
    Message,
    bullets,
    channel_links,
    clip,
    context,
    notice,
    paragraph,
    rich_text,
    run,
    section,
)
from ideasum.summary.phrases import plural
from ideasum.terms import Term

_SHOWN = 25
_VARIANTS_SHOWN = 4


def terms_message(channel_id: str, terms: Sequence[Term], read: int, is_sample: bool, is_related: bool) -> Message:
    """`read` is the number of messages that the terms come from."""
    where = channel_links([channel_id])
    basis = f"{'the latest ' if is_sample else ''}{plural(read, 'message')}"
    if not terms:
        return notice(f"Found no {'related' if is_related else 'recurring'} terms in {basis} of {where}.")
    title = f"{'Related terms' if is_related else 'The terms that people use'} in {where}"
    footnote = f"From {basis}. Each count is of the messages that use the term in any of its forms."
    shown = list(terms[:_SHOWN])
    while True:
        message = Message(title, [section(f"*{title}*"), rich_text(bullets(*map(_line, shown))), context(footnote)])
        if message.fits():
            return message
        shown.pop()


def _line(term: Term) -> Block:
    others = term.other_variants(_VARIANTS_SHOWN)
    rest = f" · {term.count:,}{others and f' · also {others}'}"
    return paragraph(run(clip(term.name, 60), "bold"), run(clip(rest, 160)))
