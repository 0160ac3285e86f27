"""How many questions in plain words are understood: python benchmarks/questions.py

A question counts only if its channels, period, topic, kinds and intent are all right. The questions are made up and
model-labelled. Each line of `questions.tsv` has three fields with tabs between them and no quoting:

set       `development` for a question that the parser was fitted to; the tests require each of these to be right.
          `held-out` for one that was written and labelled after the parser was done; it is only scored.
question  As typed, on Wednesday 15 July 2026 at noon UTC.
meaning   `help`, `tldr` (of a thread), `nothing` (thanks, which get no answer), `refused` (an impossible date),
          `summary` if nothing narrows the request, or else those of the following that apply, in this order:

    #support #beta            Channels, in the order given.
    2026-07-06..2026-07-13    The period, whose end is exclusive. One that reaches today has no end, and all time is
                              `..`. "Last week" and "this month" are on the calendar, where weeks start on Monday. "The
                              last week", "past month" and "30d" count back from now. "Lately" is no period.
    praise problem question request
                              Kinds, in the order of the alphabet, if the asker wants only those. "Do people like it?"
                              and "are they happy?" want both sides, and so no kind.
    news                      They ask what is new, rising, unusual or changed.
    about new editor          The topic in the asker's own words and spelling, in lower case, without commas or a
                              leading "the", "a" or "our". A word for a kind is left out ("billing issues" is `problem
                              about billing`), but not one for a particular fault (`about crashes`, `about missing
                              items`). The product as a whole ("us", "the app"), whose feedback it is ("enterprise
                              users") and what the answer is for ("for my slides") are no topic.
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
