"""`ideasum terms`"""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.reading import DayFirst, Files, TextColumns, read_files
from bot.cli.terminal import note, progress_bar
from ideasum.errors import InputError
from ideasum.printable import printable

if TYPE_CHECKING:
    from ideasum.terms import Term

_TOP = 40
_VARIANTS_SHOWN = 6


class TermsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def terms(
    files: Files,
    like: Annotated[
        list[str] | None,
        typer.Option(metavar="TERM", help="List the terms related to this one. Repeat it for several."),
    ] = None,
    unlike: Annotated[
        list[str] | None, typer.Option(metavar="TERM", help="With --like: steer away from this term.")
    ] = None,
    format: Annotated[TermsFormat, typer.Option(case_sensitive=False)] = TermsFormat.TEXT,
    top: Annotated[
        int | None, typer.Option(min=0, metavar="N", help=f"How many terms; 0 for all. By default, {_TOP} in text.")
    ] = None,
    text_columns: TextColumns = None,
    day_first: DayFirst = None,
) -> None:
    """List the terms that customers use, each with its variants."""
    like, unlike = like or [], unlike or []
    if unlike and not like:
        raise InputError("--unlike needs an example to start from, as in --like price --unlike shipping.")
    if not all(any(map(str.isalnum, example)) for example in like + unlike):
        raise InputError("--like and --unlike need a term in words, such as --like price.")
    feedback = read_files(files, text_columns, day_first)

    from ideasum.terms import Vocabulary
    from ideasum.workers import Workers

    with progress_bar() as progress:
        with Workers() as workers:
            analyses = workers.analyse(feedback, progress)
        progress("Gathering terms", 0, 1)
        vocabulary = Vocabulary(clause for analysis in analyses for clause in analysis.clauses)
        found = vocabulary.related(like, unlike) if like else vocabulary.terms

    if top is None:
        top = _TOP if format is TermsFormat.TEXT else 0
    shown = found[: top or None]
    page = _as_json(shown) if format is TermsFormat.JSON else _as_text(shown)
    typer.echo(page.encode(errors="replace"), nl=False)  # UTF-8, whatever the locale
    if not found:
        note("No term in this feedback is related to that." if vocabulary.terms else "No term is used more than once.")
    elif len(shown) < len(found):
        note(f"{len(shown)} of {len(found):,} terms. --top 0 lists them all.")


def _as_json(found: Sequence[Term]) -> str:
    entries = [
        {"id": t.id, "term": t.name, "count": t.count, "variants": list(t.variants), "variant_counts": t.variants}
        for t in found
    ]
    return json.dumps({"terms": entries}) + "\n"


def _as_text(found: Sequence[Term]) -> str:
    if not found:
        return ""
    rows = [("Messages", "Term", "Also written as")]
    rows += [(f"{term.count:,}", term.name, term.other_variants(_VARIANTS_SHOWN)) for term in found]
    width = max(len(name) for _, name, _ in rows)
    return "".join(printable(f"{count:>8}  {name:<{width}}  {others}").rstrip() + "\n" for count, name, others in rows)
