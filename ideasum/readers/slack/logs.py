"""Pasted logs and code, of which only the error line says anything about the product."""

import re
from itertools import groupby

LONGEST_ERROR_LINE = 200

_DATE = r"\d{4}[-/]\d\d[-/]\d\d[T\s]|[IWEF]\d{4}\s|[A-Z][a-z]{2}\s[\s\d]\d\s"
_STAMP = rf"\[?(?:{_DATE}|(?![\d:]+\s[a-z]))\d\d:\d\d:\d\d[\d.,:+Z-]*\]?"
_LEVEL = r"\[?(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b\]?"
_EXCEPTION = r"[\w.$]{0,100}(?:Error|Exception)(?::|$)"
_MACHINE_LINE = re.compile(
    rf"""
    \s*(?:{_STAMP}|{_LEVEL}|{_EXCEPTION})
    | \s*(?:Traceback\ \(|Exception\ in\ |Caused\ by:|npm\ ERR!|File\ ".+",\ line\ \d|at\ .*(?::\d+|\))$)
    | \s*(?:\$\ |\#\d+\ |"[\w-]+"\s?:|[\]{{}}()\[,;]+$)
    | .*(?:[{{}}]|\);)$
    """,
    re.VERBOSE,
)
_LINE_PREFIX = re.compile(rf"\s*(?:{_STAMP}\s*)?(?:{_LEVEL}[\s:-]*)?(?:Caused by: )?")
_NAMED_ERROR = re.compile(rf"{_EXCEPTION}\s*\S")
_ANY_ERROR = re.compile(r"(?<![\w./])(?:error|fatal|panic|fail(?:ed|ure)|denied|refused|timed out)\b(?![.(]\w)", re.I)
_SOURCE_CODE = re.compile(r"[{};]$|\b(?:raise|throw|catch|except|return)\b| = |\w\([\"']")


def error_line(log: str) -> str:
    """The line that names what went wrong, or nothing. A traceback ends with it, and a log starts with it."""
    lines = [(line, _LINE_PREFIX.sub("", line, count=1).strip()) for line in log.splitlines()]
    named = [message for _, message in lines if _NAMED_ERROR.match(message)]
    others = [message for line, message in lines if _ANY_ERROR.search(line) and not _SOURCE_CODE.search(message)]
    line = next(iter(named[-1:] + others), "")
    return line if len(line) <= LONGEST_ERROR_LINE else line[:LONGEST_ERROR_LINE].rpartition(" ")[0]


def without_logs(text: str) -> str:
    """The text with each run of machine output, pasted without a code fence, cut down to its error line."""
    marked: list[tuple[bool, str]] = []
    for line in text.split("\n"):
        continues = bool(marked) and marked[-1][0] and line.startswith(("  ", "\t"))
        marked.append((continues or bool(_MACHINE_LINE.match(line)), line))
    kept = []
    for is_machine, run in groupby(marked, key=lambda pair: pair[0]):
        lines = [line for _, line in run]
        # A person's sentence can look like one line of a log.
        kept.append(error_line("\n".join(lines)) if is_machine and len(lines) > 1 else "\n".join(lines))
    return "\n".join(kept)
