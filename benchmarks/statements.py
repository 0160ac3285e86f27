"""Print the top 15 statements of ten lists, each with members to judge it by.

    python benchmarks/statements.py DATA

DATA holds feedback/{teams,drive,gmail}-reviews.csv (App Store reviews, from Leolty/RoseMatcher),
feedback/jupyter-survey.csv (jupyter/surveys) and documents/opinosis.jsonl (Ganesan et al. 2010). There is no automatic
score: docs/statements.md has the criteria.
"""

import json
import random
import sys
from pathlib import Path

from ideasum.readers import ReadOptions, read_feedback
from ideasum.records import Feedback
from ideasum.summarizing import build_source
from ideasum.summary import Source, build_summary
from ideasum.summary.details import list_details
from ideasum.summary.ranking import shortlist

FILES = ("teams-reviews.csv", "drive-reviews.csv", "gmail-reviews.csv", "jupyter-survey.csv")
QUESTIONS = (None, "difficult", "feature_requests", "pleasant")
UNSEEN_PRODUCTS = ("toyota", "netbook", "ipod", "holiday_inn")  # no rule or weight was set on these
TOP = 15
MEMBERS = 12


def show(source: Source) -> None:
    """Quotes are an idea's best members, so a seeded sample of all its clauses stands beside them."""
    summary = build_summary([source])
    clauses = list_details([source], summary).quotes
    for idea in shortlist(summary.ideas, TOP):
        if idea.question in QUESTIONS:
            print(f"{idea.statement}  [{idea.question or idea.kind}, {idea.mentions}, clarity {idea.clarity:.2f}]")
            for quote in idea.quotes:
                print(f"    “{quote.text}”")
            for member in random.Random(0).sample(clauses[idea.id], min(MEMBERS, len(clauses[idea.id]))):
                print(f"    · {' '.join(member.text.split())[:160]}")


def sentences_about(product: str, path: Path) -> list[Feedback]:
    topics = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    texts = dict.fromkeys(text for topic in topics if product in topic["topic"] for text in topic["sentences"])
    return [Feedback(str(number), text) for number, text in enumerate(texts)]


if __name__ == "__main__":
    for name in FILES:
        print(f"\n== {name}")
        path = Path(sys.argv[1]) / "feedback" / name
        reading = read_feedback(path.read_bytes(), name, ReadOptions())
        show(build_source(reading.feedback))
    for product in UNSEEN_PRODUCTS:
        print(f"\n== {product}")
        show(build_source(sentences_about(product, Path(sys.argv[1]) / "documents/opinosis.jsonl")))
