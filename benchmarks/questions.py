"""How many questions in plain words are understood: python benchmarks/questions.py

A question counts only if its channels, period, topic, kinds and intent are all right. The questions are made up and
model-labelled. `questions.tsv` puts each in a set, which says when it was written.
"""

import csv
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from bot.asking.questions import Intent, parse_question
from ideasum.errors import InputError

NOW = datetime(2026, 7, 15, 12, tzinfo=UTC)  # a Wednesday


def questions() -> list[dict[str, str]]:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def reading(question: str) -> str:
    """What the parser makes of a question, in the notation of the file's last column."""
    try:
        query = parse_question(question, NOW)
    except InputError:
        return "refused"
    if isinstance(query, Intent):
        return query.name.lower()
    parts = [f"#{channel.lstrip('#')}" for channel in query.channels]
    if query.period:
        parts.append("..".join(f"{end:%Y-%m-%d}" if end else "" for end in (query.period.since, query.period.until)))
    parts += sorted(query.kinds) + ["news"] * query.news
    if query.about:
        parts.append(f"about {query.about.lower()}")
    return " ".join(parts) or "summary"


def main() -> None:
    asked, understood = Counter[str](), Counter[str]()
    for row in questions():
        asked[row["set"]] += 1
        if (found := reading(row["question"])) == row["meaning"]:
            understood[row["set"]] += 1
        else:
            print(f"Missed {row['question']!r}: read as {found!r}, not {row['meaning']!r}")
    for name, total in asked.items():
        print(f"{name}: {understood[name]} of {total} ({understood[name] / total:.0%})")


if __name__ == "__main__":
    main()
