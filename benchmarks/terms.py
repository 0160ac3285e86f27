"""Print a file's 50 largest term groups to be judged, and how many ids last as its feedback doubles.

python benchmarks/terms.py DATA/feedback/teams-reviews.csv
"""

import sys
from pathlib import Path

from ideasum.readers import ReadOptions, read_feedback
from ideasum.terms import Vocabulary
from ideasum.workers import Workers

if __name__ == "__main__":
    path = Path(sys.argv[1])
    with Workers() as workers:
        analyses = workers.analyse(read_feedback(path.read_bytes(), path.name, ReadOptions()).feedback)
    clauses = [clause for analysis in analyses for clause in analysis.clauses]
    terms = Vocabulary(clauses).terms
    for term in terms[:50]:
        print(f"{term.count:6} {term.name}: {', '.join(term.variants)}")
    earlier = Vocabulary(clauses[: len(clauses) // 2]).terms[:200]
    kept = {term.id for term in earlier} & {term.id for term in terms}
    print(f"{len(kept)} of the first half's {len(earlier)} largest groups keep their id")
