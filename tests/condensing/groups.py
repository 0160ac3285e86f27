"""Made-up groups, analysed by the real models."""

from ideasum.analysis import analyse
from ideasum.condensing import condense
from ideasum.records import Feedback, Kind


def clauses_of(texts, question=None, prefix="m"):
    feedback = [Feedback(f"{prefix}{number}", text, question=question) for number, text in enumerate(texts)]
    return [clause for analysis in analyse(feedback) for clause in analysis.clauses]


def condensed(texts, kind=Kind.PROBLEM, question=None):
    """`texts` is one string, with a bar between texts."""
    return condense(clauses_of([text.strip() for text in texts.split("|")], question), kind)
