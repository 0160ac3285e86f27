"""The LSA article's experiment: under each pair of weights, where do a news story's first two sentences rank?

python -m benchmarks.tldr_weights DOCUMENTS/reuters.jsonl
"""

import argparse
import json
from itertools import product
from pathlib import Path

import numpy as np
from scipy.stats import rankdata

from ideasum.tldr import GlobalWeight, LocalWeight, Weights, lsa
from ideasum.tldr.document import Document
from ideasum.tldr.sentences import find_sentences

LENGTHS = range(15, 76)  # sentences


def sentences_of(text: str) -> list[str]:
    return [text[start:end] for start, end in find_sentences(text)]


def measure(document: Document, weights: Weights) -> list[float]:
    """The ranks of the lede and the second sentence, whether the lede is in the top two, and those two's length."""
    ranks = rankdata(-lsa.score(document, 2, weights).round(9))
    top = np.argsort(ranks)[:2]
    return [ranks[0], ranks[1], ranks[0] <= 2, document.lengths[top].mean() / document.lengths.mean()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reuters", type=Path)
    stories = [sentences_of(json.loads(line)["body"]) for line in parser.parse_args().reuters.read_text().splitlines()]
    documents = [Document(story, [0] * len(story)) for story in stories if len(story) in LENGTHS]
    chance = np.mean([(len(document) + 1) / 2 for document in documents])
    print(f"{len(documents)} of {len(stories)} stories; a sentence's rank by chance is {chance:.1f}\n")
    print("| Local | Global | Lede's rank | Second's rank | Lede in top two | Length of top two |\n" + "|---" * 6 + "|")
    table = {
        weights: np.mean([measure(document, weights) for document in documents], axis=0)
        for weights in map(Weights._make, product(LocalWeight, GlobalWeight))
    }
    for weights, (lede, second, found, length) in sorted(table.items(), key=lambda row: row[1][0] + row[1][1]):
        print(f"| {weights.local} | {weights.overall} | {lede:.1f} | {second:.1f} | {found:.0%} | {length:.2f}× |")


if __name__ == "__main__":
    main()
