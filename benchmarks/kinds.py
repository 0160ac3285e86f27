"""Score kinds on two labelled files that the model was not trained on.

    python -m benchmarks.kinds DATA

DATA holds sentiment/laptops-test.csv (SemEval 2016, Pontiki et al.) and sentiment/app-review-kinds.csv
(Panichella et al. 2015). Their labels are for whole sentences, so each sentence is judged as one clause.
"""

import csv
import sys
import time
from pathlib import Path

from sklearn.metrics import precision_recall_fscore_support

from ideasum.kinds import Judgement, judge
from ideasum.records import Kind
from ideasum.vectors import encode
from training.kinds import parse_whole

APP_LABELS = {"feature request": Kind.REQUEST, "problem discovery": Kind.PROBLEM, "information seeking": Kind.QUESTION}


def judge_file(path: Path) -> tuple[list[str], list[Judgement]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    texts = [row["text"] for row in rows]
    parses = list(parse_whole(texts))
    vectors = encode(texts)
    start = time.process_time()
    judgements = judge(parses, vectors, None)
    print(f"{path.name}: {len(texts)} sentences, {(time.process_time() - start) / len(texts) * 1000:.2f} ms each")
    return [row["label"] for row in rows], judgements


def score_polarity(path: Path) -> None:
    labels, judgements = judge_file(path)
    pairs = [(label == "positive", judgement) for label, judgement in zip(labels, judgements, strict=True)]
    by_sign = [(judgement.polarity > 0) == positive for positive, judgement in pairs]
    by_kind = [judgement.kind is (Kind.PRAISE if positive else Kind.PROBLEM) for positive, judgement in pairs]
    print(f"  praise against problem, by the sign of the polarity: {sum(by_sign) / len(pairs):.1%}")
    print(f"  by kind, with the three other kinds counted as wrong: {sum(by_kind) / len(pairs):.1%}")


def score_kinds(path: Path) -> None:
    labels, judgements = judge_file(path)
    for label, kind in APP_LABELS.items():
        truth, found = [own == label for own in labels], [judgement.kind is kind for judgement in judgements]
        precision, recall, f1, _ = precision_recall_fscore_support(truth, found, average="binary")
        print(f"  {kind}: F1 {f1:.3f}, precision {precision:.3f}, recall {recall:.3f}")


if __name__ == "__main__":
    folder = Path(sys.argv[1]) / "sentiment"
    score_polarity(folder / "laptops-test.csv")
    score_kinds(folder / "app-review-kinds.csv")
