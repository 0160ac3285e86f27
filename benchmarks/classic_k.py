"""How often the classic method finds the number of clusters in generated data: python -m benchmarks.classic_k"""

import argparse
from collections import Counter

import numpy as np
from scipy.sparse import csr_array
from wordfreq import top_n_list, word_frequency

from ideasum.grouping.classic import term_vectors
from ideasum.grouping.factions import find_factions
from ideasum.words import Word, pack

ENGLISH = [word for word in top_n_list("en", 10_000)[100:] if word.isalpha()]
FREQUENCIES = np.array([word_frequency(word, "en") for word in ENGLISH])
TOPIC_WORDS = ENGLISH[1000:2000]


def noisy_clusters(count: int, seed: int, strays: float = 0.2) -> csr_array:
    """Made-up clauses: 15 to 60 a cluster, each with 2 to 4 of its cluster's 8 words and 1 to 4 of general English.

    Clusters draw their words from one pool, so some overlap. Strays have general English alone.
    """
    random = np.random.default_rng([count, seed])

    def noise(size: int) -> list[str]:
        return [ENGLISH[word] for word in random.choice(len(ENGLISH), size, p=FREQUENCIES / FREQUENCIES.sum())]

    texts = []
    for _ in range(count):
        own = random.choice(TOPIC_WORDS, 8, replace=False)
        for _ in range(random.integers(15, 61)):
            texts.append([*random.choice(own, random.integers(2, 5), replace=False), *noise(random.integers(1, 5))])
    texts += [noise(random.integers(3, 9)) for _ in range(round(len(texts) * strays / (1 - strays)))]
    random.shuffle(texts)
    return term_vectors(
        [pack(Word(word, word, "NOUN", "NN", "ROOT", 0, True) for word in random.permutation(text)) for text in texts]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[100, 101, 102])
    parser.add_argument("--strays", type=float, default=0.2, help="share of rows in no cluster")
    options = parser.parse_args()
    errors = Counter(
        len(find_factions(noisy_clusters(count, seed, options.strays))) - count
        for count in range(2, 31)
        for seed in options.seeds
    )
    print(f"{errors.total()} data sets; found K minus true K: {dict(sorted(errors.items()))}")
    print(
        f"exact {errors[0] / errors.total():.1%}, within one {sum(errors[e] for e in (-1, 0, 1)) / errors.total():.1%}"
    )


if __name__ == "__main__":
    main()
