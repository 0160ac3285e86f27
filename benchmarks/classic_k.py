"""How often the classic method finds the number of clusters in generated data: python -m benchmarks.classic_k"""

import argparse
from collections import Counter

import numpy as np
from scipy.sparse import csr_array
from sklearn.preprocessing import normalize

from ideasum.grouping.factions import find_factions

TERMS = 2000
TERMS_PER_CLUSTER = 8


def noisy_clusters(count: int, seed: int, strays: float = 0.2) -> csr_array:
    """Rows like short texts: 15 to 60 a cluster, with 2 to 4 of its terms and 1 to 4 that anyone might use.

    Clusters draw their terms from one pool, so they overlap. A share of stray rows belongs to no cluster.
    """
    random = np.random.default_rng([count, seed])
    commonness = 1 / np.arange(10, 10 + TERMS)
    commonness /= commonness.sum()
    texts = []
    for _ in range(count):
        own = random.choice(TERMS // 4, TERMS_PER_CLUSTER, replace=False)
        for _ in range(random.integers(15, 61)):
            noise = random.choice(TERMS, random.integers(1, 5), p=commonness)
            texts.append([*random.choice(own, random.integers(2, 5), replace=False), *noise])
    texts += [list(random.choice(TERMS, 6, p=commonness)) for _ in range(round(len(texts) * strays / (1 - strays)))]
    rows = np.zeros((len(texts), TERMS), np.float32)
    for row, terms in zip(rows, texts, strict=True):
        row[terms] = 1
    return csr_array(normalize(random.permutation(rows)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=list(range(100, 105)))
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
