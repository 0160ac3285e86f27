"""`ideasum tldr`"""

import json
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.reading import name_of, read_bytes
from bot.cli.terminal import note, progress_bar
from ideasum.errors import InputError
from ideasum.printable import printable
from ideasum.tldr.records import DEFAULT_WEIGHTS, GlobalWeight, LocalWeight, Sentence, Tldr, TldrMethod, Weights


class TldrFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def tldr(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Plain text, Markdown or email; - for standard input.")
    ],
    method: Annotated[
        TldrMethod | None,
        typer.Option(
            metavar="NAME",
            case_sensitive=False,
            help=f"{', '.join(TldrMethod)}. By default, blend for one file and lexrank for several.",
        ),
    ] = None,
    sentences: Annotated[int | None, typer.Option(metavar="N", help="How many sentences. By default, 3 to 6.")] = None,
    ratio: Annotated[float | None, typer.Option(metavar="R", help="The share of sentences to keep, as 0.2.")] = None,
    each: Annotated[bool, typer.Option("--each", help="Summarize the files one by one, not together.")] = False,
    format: Annotated[TldrFormat, typer.Option(case_sensitive=False)] = TldrFormat.TEXT,
    local_weight: Annotated[
        LocalWeight, typer.Option(case_sensitive=False, help="For lsa and theme words: a count's weight.")
    ] = DEFAULT_WEIGHTS.local,
    global_weight: Annotated[
        GlobalWeight, typer.Option(case_sensitive=False, help="For lsa and theme words: a term's weight.")
    ] = DEFAULT_WEIGHTS.overall,
) -> None:
    """Pick the few sentences that best stand for a document, or for several."""
    documents = [(name_of(file), _read(file)) for file in files]

    from ideasum.models import fetch_models
    from ideasum.tldr.summarizing import tldr

    with progress_bar() as progress:
        fetch_models(progress)
    weights = Weights(local_weight, global_weight)
    for number, group in enumerate([[document] for document in documents] if each else [documents]):
        names, texts = zip(*group, strict=True)
        with progress_bar() as progress:
            progress("Summarizing", number, len(documents) if each else 1)
            summary = tldr(texts, method=method, sentences=sentences, ratio=ratio, weights=weights)
        if not summary.read:
            note(f"There are no sentences in {', '.join(names)}.")
        if format is TldrFormat.JSON:
            typer.echo(_as_json(summary, names))
        else:
            heading = [*([""] if number else []), f"==> {names[0]} <=="] if each and len(documents) > 1 else []
            lines = [*map(printable, heading), *_as_lines(summary, names)]
            typer.echo("".join(f"{line}\n" for line in lines).encode(), nl=False)  # UTF-8, whatever the locale


def _read(file: Path) -> str:
    from ideasum.readers import NoFeedbackError, naming
    from ideasum.readers.decoding import decode

    data = read_bytes(file)
    with naming(name_of(file)):
        try:
            text = decode(data)
        except NoFeedbackError:
            raise InputError("it is not text. Save it as plain text first.") from None
        if text[:200].lstrip().casefold().startswith(("%pdf", "{\\rtf", "<!doctype", "<html")):
            raise InputError("it is a web page or a formatted document. Save it as plain text first.")
    return text


def _as_json(summary: Tldr, names: Sequence[str]) -> str:
    sentences = [asdict(sentence) | {"file": names[sentence.source]} for sentence in summary.sentences]
    return json.dumps(asdict(summary) | {"sentences": sentences})


def _as_lines(summary: Tldr, names: Sequence[str]) -> list[str]:
    in_bold = sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def line(sentence: Sentence) -> str:
        words = "".join(typer.style(text, bold=True) if bold and in_bold else text for text, bold in sentence.pieces())
        origin = f" ({printable(names[sentence.source])})" if len(names) > 1 else ""
        return f"{'To do: ' if sentence.action else ''}{words}{origin}"

    themes = ["", f"Theme words: {', '.join(word.text for word in summary.terms)}"] if summary.terms else []
    return [*map(line, summary.sentences), *themes]
