"""Fill the template."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ideasum.printable import printable
from ideasum.reports.html.evidence import gather_evidence, short_day, web_link
from ideasum.reports.outline import chapters
from ideasum.summary import phrases
from ideasum.summary.records import Details, Period, Summary

_PACKAGE = "ideasum.reports.html"
_SCRIPTS = ("charts.js", "quotes.js", "report.js")
_LOWEST_PEAK = 4  # a peak of one or two mentions must not look like a mountain


def render_html(summary: Summary, details: Details, place: str | None = None) -> str:
    """`place` names the channel or file in the title."""
    style, script = _asset("report.css"), Markup("\n").join(map(_asset, _SCRIPTS))
    listed = [idea for idea in summary.ideas if not idea.general]
    return (
        _environment()
        .get_template("report.html.jinja")
        .render(
            summary=summary,
            place=place,
            chapters=chapters(summary),
            kinds=Counter(idea.kind for idea in listed),
            verdicts=[("", idea) for idea in summary.ideas if idea.general],  # they have no rank
            span=_span(details),
            evidence=gather_evidence(summary, details),
            phrases=phrases,
            style=style,
            script=script,
        )
    )


def _span(details: Details) -> str:
    """From the first feedback to the last."""
    times = [entry.time for entry in details.entries if entry.time]
    return phrases.period_label(Period(min(times), max(times) + timedelta.resolution)) if times else ""


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(_PACKAGE, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters.update(
        csp_hash=_csp_hash, short_day=short_day, spark_path=_spark_path, web_link=web_link, thousands="{:,}".format
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def _asset(name: str) -> Markup:
    return Markup(files(_PACKAGE).joinpath(name).read_text(encoding="utf-8"))


def _csp_hash(source: str) -> str:
    """What lets the browser run this source and no other."""
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _spark_path(counts: Sequence[int], first: int = 0) -> str:
    """SVG bars for the counts from `first` on, each in a box 4 wide and 20 high. Zero leaves a sliver."""
    peak = max((*counts, _LOWEST_PEAK))
    bars = list(enumerate(counts))[first:]
    return "".join(f"M{4 * step + 2} 20v-{1 + 19 * count / peak:.1f}" for step, count in bars)
