"""Score grouping on labelled cases: in one run, in batches as the service would, by the classic method and by cells.

    python -m benchmarks.grouping BENCH

BENCH holds score.py and cases/.
"""

import argparse
import json
import runpy
from collections import defaultdict
from pathlib import Path
from statistics import mean
from unittest.mock import patch

import numpy as np

from ideasum.catalogue.memory import MemoryArchive
from ideasum.catalogue.records import Catalogue
from ideasum.catalogue.updating import update
from ideasum.readers import read_feedback
from ideasum.records import Method
from ideasum.workers import Workers

BATCHES = 20
LARGE_IDEA = 10


def listed(catalogue, archive):
    members = defaultdict(set)
    for clause, placement in archive.everything():
        members[placement.idea_id].add(clause.feedback_id)
    return [
        {"id": idea.id, "statement": idea.statement, "general": idea.general, "message_ids": members[idea.id]}
        for idea in catalogue.ideas
    ]


def replay(analyses, batches, method, survivals):
    """The ideas at the end. Whether each large idea kept its id, and its statement, is added to `survivals`."""
    catalogue, archive = Catalogue(), MemoryArchive()
    for rows in np.array_split(np.arange(len(analyses)), batches):
        large = [idea for idea in listed(catalogue, archive) if len(idea["message_ids"]) >= LARGE_IDEA]
        added = [clause for row in rows for clause in analyses[row].clauses]
        result = update(catalogue, added, archive, method=method)
        archive.apply(added, result)
        catalogue = result.catalogue
        now = {idea.id: idea.statement for idea in catalogue.ideas}
        survivals += [(idea["id"] in now, now.get(idea["id"]) == idea["statement"]) for idea in large]
    return listed(catalogue, archive)


def report(name, cases, scorer, batches=1, method=Method.SEMANTIC):
    families, survivals = defaultdict(list), []
    for family, analyses, gold in cases:
        families[family].append(scorer["score"](replay(analyses, batches, method, survivals), gold))
    means = {family: scorer["average"](rows) for family, rows in families.items()}
    print(scorer["line"](name, scorer["average"](list(means.values()))))
    for family, figures in means.items():
        print(scorer["line"](f"  {family}", figures), flush=True)
    if survivals:
        ids, statements = map(mean, zip(*survivals, strict=True))
        print(f"  from batch to batch, {ids:.1%} of large ideas kept their id and {statements:.1%} their statement")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bench", type=Path)
    bench = parser.parse_args().bench
    scorer = runpy.run_path(str(bench / "score.py"))
    with Workers() as workers:
        cases = [
            (
                path.stem.split("-")[0],
                workers.analyse(read_feedback(path.read_bytes(), path.name).feedback),
                json.loads(path.with_suffix(".gold.json").read_text()),
            )
            for path in sorted(bench.glob("cases/*.csv"))
        ]
    print(f"{'':26}{''.join(f'{figure:>8}' for figure in scorer['FIGURES'])}")
    report("one run", cases, scorer)
    report(f"{BATCHES} batches", cases, scorer, BATCHES)
    report("classic method", cases, scorer, method=Method.CLASSIC)
    # No case is large enough to be searched by cells, so the cells are shrunk until a search reads as little of it.
    with patch.multiple("ideasum.grouping.neighbours", EXACT_LIMIT=1000, CELL_SIZE=100):
        report("searched by cells", cases, scorer)


if __name__ == "__main__":
    main()
