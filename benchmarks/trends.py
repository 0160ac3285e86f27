"""Replay dated reviews week by week, as the service would, and score the weekly trends.

    python benchmarks/trends.py DATA [--digests FILE] [--analyses FILE]

DATA holds feedback/teams-reviews.csv (App Store reviews, from the RoseMatcher repository). The planted reports in
planted-problems.tsv are made up.
"""

import argparse
import csv
import pickle
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from pathlib import Path

from ideasum.catalogue.memory import MemoryArchive
from ideasum.catalogue.records import Catalogue, Update
from ideasum.catalogue.updating import update
from ideasum.readers import read_feedback
from ideasum.records import Analysis, Clause, Feedback
from ideasum.reports import render
from ideasum.summary import Period, Scope, Summary, build_summary
from ideasum.summary.memory import memory_source
from ideasum.summary.records import Movement, Section
from ideasum.workers import Workers

WEEK = timedelta(weeks=1)
BUSY = 200  # reviews in a week
FOUND = 3  # of a problem's six reports, which must also be most of the flagged idea's feedback that week

type Analysed = tuple[Feedback, Analysis]


@dataclass
class Channel:
    catalogue: Catalogue = field(default_factory=Catalogue)
    archive: MemoryArchive = field(default_factory=MemoryArchive)
    history: list[Analysed] = field(default_factory=list)

    def preview(self, monday: datetime, arrivals: Sequence[Analysed]) -> tuple[Update, Summary]:
        """The week's digest, were these to arrive. Nothing is changed."""
        change = update(self.catalogue, clauses_of(arrivals), self.archive)
        placements = {id_: placed.placement for id_, placed in self.archive.placed.items()} | dict(change.placements)
        feedback, analyses = zip(*self.history, *arrivals, strict=True)
        source = memory_source(feedback, analyses, change.catalogue.ideas, placements)
        return change, build_summary([source], Scope(Period(monday, monday + WEEK)))

    def receive(self, monday: datetime, arrivals: Sequence[Analysed]) -> Summary:
        change, summary = self.preview(monday, arrivals)
        self.catalogue = change.catalogue
        self.archive.apply(clauses_of(arrivals), change)
        self.history += arrivals
        return summary


def clauses_of(reviews: Sequence[Analysed]) -> list[Clause]:
    return [clause for _, analysis in reviews for clause in analysis.clauses]


def analysed(feedback: Sequence[Feedback]) -> list[Analysed]:
    with Workers() as workers:
        return list(zip(feedback, workers.analyse(feedback), strict=True))


def load_reviews(path: Path, saved: Path | None) -> list[Analysed]:
    if saved and saved.exists():
        return list(zip(*pickle.loads(saved.read_bytes()), strict=True))
    reviews = analysed(read_feedback(path.read_bytes(), path.name).feedback)
    if saved:
        saved.write_bytes(pickle.dumps(tuple(zip(*reviews, strict=True))))
    return reviews


def load_problems() -> dict[str, list[Analysed]]:
    with Path(__file__).with_name("planted-problems.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    problems = defaultdict(list)
    reports = analysed([Feedback(f"planted-{number}", row["report"], rating=2) for number, row in enumerate(rows)])
    for row, report in zip(rows, reports, strict=True):
        problems[row["problem"]].append(report)
    return problems


def weeks(reviews: Sequence[Analysed]) -> list[tuple[datetime, list[Analysed]]]:
    by_monday = defaultdict(list)
    for review in reviews:
        if time := review[0].time:
            by_monday[time.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(time.weekday())].append(
                review
            )
    return sorted(by_monday.items())


def outcome(summary: Summary, reports: Sequence[Analysed]) -> str:
    """Whether planted reports were flagged and, if not, at which stage they were lost."""
    planted = {feedback.id for feedback, _ in reports}
    shares = [(idea, len(planted.intersection(idea.feedback_ids))) for idea in summary.ideas]
    own = [(idea, count) for idea, count in shares if count >= FOUND and 2 * count > len(idea.feedback_ids)]
    if not own:
        return "not grouped"
    if any(idea.section is Section.ATTENTION for idea, _ in own):
        return "flagged"
    idea, count = max(own, key=lambda pair: pair[1])
    if idea.trend and idea.trend.movement in (Movement.NEW, Movement.RISING):
        return f"flagged as a {idea.kind} idea"
    return f"{count} grouped, not significant"


def count_flags(name: str, summaries: Sequence[Summary]) -> None:
    def share(flags: Sequence[object]) -> str:
        return f"{sum(map(bool, flags))} ({sum(map(bool, flags)) / len(flags):.1%})"

    moves = [{idea.trend.movement for idea in one.ideas if idea.trend} - {Movement.STEADY} for one in summaries]
    print(
        f"{name}, {len(summaries)} weeks: new or rising in {share([week - {Movement.FALLING} for week in moves])},",
        f"any trend in {share(moves)}, newly common words in {share([one.headline.new_words for one in summaries])},",
        f"rare but serious in {share([one.serious for one in summaries])}",
        flush=True,
    )


def replay_and_plant(reviews: Sequence[Analysed], digests: Path | None) -> None:
    problems, channel, summaries = load_problems(), Channel(), []
    outcomes = defaultdict[str, Counter[str]](Counter)
    for monday, arrivals in weeks(reviews):
        if len(arrivals) >= BUSY:
            flagged = 0
            for problem, reports in problems.items():
                dated = [(replace(one, time=monday + timedelta(day)), its) for day, (one, its) in enumerate(reports)]
                result = outcome(channel.preview(monday, [*arrivals, *dated])[1], dated)
                outcomes[problem][result] += 1
                flagged += result == "flagged"
            print(
                f"Week of {monday:%Y-%m-%d}, {len(arrivals)} reviews: {flagged} of {len(problems)} flagged", flush=True
            )
        summaries.append(channel.receive(monday, arrivals))
    for problem, results in outcomes.items():
        print(f"  {problem}: {dict(results)}")
    count_flags("Real dates", summaries)
    if digests:
        digests.write_text("\n\n".join(render(summary, top=10) for summary in summaries), encoding="utf-8")


def replay_shuffled(reviews: Sequence[Analysed], seed: int) -> None:
    times = random.Random(seed).sample([feedback.time for feedback, _ in reviews], len(reviews))
    shuffled = [(replace(one, time=time), its) for (one, its), time in zip(reviews, times, strict=True)]
    channel = Channel()
    count_flags(f"Shuffled dates, seed {seed}", [channel.receive(*week) for week in weeks(shuffled)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--digests", type=Path, help="write each week's digest to this file")
    parser.add_argument("--analyses", type=Path, help="keep the analysed reviews in this file between runs")
    parser.add_argument("--shuffles", type=int, default=1, help="replays with shuffled dates")
    options = parser.parse_args()
    reviews = load_reviews(options.data / "feedback" / "teams-reviews.csv", options.analyses)
    replay_and_plant(reviews, options.digests)
    for seed in range(options.shuffles):
        replay_shuffled(reviews, seed)


if __name__ == "__main__":
    main()
