"""Print the top 15 statements for three review files and three survey questions, each with members to judge it by.

    python benchmarks/statements.py DATA

DATA holds feedback/{teams,drive,gmail}-reviews.csv (App Store reviews, from Leolty/RoseMatcher) and
feedback/jupyter-survey.csv (jupyter/surveys). There is no automatic score: docs/statements.md has the criteria.
"""

import random
import sys
from collections.abc import Sequence
from pathlib import Path

from ideasum import summarize
from ideasum.readers import ReadOptions, read_feedback
from ideasum.records import Feedback
from ideasum.summary import Summary
from ideasum.summary.ranking import shortlist

FILES = ("teams-reviews.csv", "drive-reviews.csv", "gmail-reviews.csv", "jupyter-survey.csv")
QUESTIONS = (None, "difficult", "feature_requests", "pleasant")
TOP = 15
MEMBERS = 5


def show(summary: Summary, feedback: Sequence[Feedback]) -> None:
    """Quotes are an idea's best members, so a seeded sample of the others stands beside them."""
    texts = {piece.id: " ".join(piece.text.split()) for piece in feedback}
    for idea in shortlist(summary.ideas, TOP):
        if idea.question in QUESTIONS:
            print(f"{idea.statement}  [{idea.question or idea.kind}, {idea.mentions}, clarity {idea.clarity:.2f}]")
            for quote in idea.quotes:
                print(f"    “{quote.text}”")
            for id_ in random.Random(0).sample(sorted(idea.feedback_ids), min(MEMBERS, len(idea.feedback_ids))):
                print(f"    · {texts[id_][:200]}")


if __name__ == "__main__":
    for name in FILES:
        print(f"\n== {name}")
        path = Path(sys.argv[1]) / "feedback" / name
        reading = read_feedback(path.read_bytes(), name, ReadOptions())
        show(summarize(reading.feedback), reading.feedback)
