"""Time every feature through each interface, from a cold process, beside BERTopic.

    python -m benchmarks.speed DATA [--peer PYTHON] [--part main|largest|features|service]...

DATA holds feedback/*-reviews.csv, feedback/jupyter-survey.csv and documents/cnn-dailymail.jsonl. PYTHON is that of
an environment with bertopic==0.17.4. Memory is the peak of the proportional set sizes of all processes, summed.
"""

import argparse
import csv
import json
import subprocess
import sys
import time
from contextlib import suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

IDEASUM = Path(sys.executable).with_name("ideasum")
PARTS = ("main", "largest", "features", "service")
READ_TEXTS = "import csv, sys; texts = [r['title'] + '\\n' + r['text'] for r in csv.DictReader(open(sys.argv[1]))]"
LIBRARY = f"{READ_TEXTS}; from ideasum import summarize; summarize(texts)"
BERTOPIC = f"{READ_TEXTS}; from bertopic import BERTopic; BERTopic().fit_transform(texts)"


def measure(name, *command, words=0):
    """Run a command to its end, print what it took, and return the seconds."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while True:
        try:
            status = process.wait(timeout=0.5)
            break
        except psutil.TimeoutExpired:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_full_info().pss for member in family))
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{name} failed: {command}")
    per_word = f"{seconds / words * 1e6:6.0f} µs a word" if words else ""
    print(f"{name:56}{seconds:7.1f} s {peak / 1e6:6.0f} MB {per_word}", flush=True)
    return seconds


def write_reviews(path, files, count=None):
    """The first reviews of some files, as one file. Returns its number of words."""
    tables = (csv.DictReader(file.read_text(encoding="utf-8").splitlines(keepends=True)) for file in files)
    rows = list(chain(*tables))[:count]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return sum(len(f"{row['title']} {row['text']}".split()) for row in rows)


def time_main(data, scratch, peer):
    for name, count in (("500 Teams reviews", 500), ("all Teams reviews", None)):
        file = scratch / "teams.csv"
        words = write_reviews(file, [data / "feedback/teams-reviews.csv"], count)
        ours = measure(f"summarize, {name}", IDEASUM, "summarize", file, words=words)
        measure(f"summarize(), {name}", sys.executable, "-c", LIBRARY, file, words=words)
        # BERTopic compiles parts of UMAP with Numba, which keeps some of that on disk for later runs.
        command = ("env", f"NUMBA_CACHE_DIR={scratch / name}", peer, "-c", BERTOPIC, file)
        for state in ("nothing cached", "second run") if peer else ():
            print(f"  {measure(f'BERTopic, {state}, {name}', *command, words=words) / ours:.1f} times as long")


def time_largest(data, scratch):
    file = scratch / "all.csv"
    words = write_reviews(file, sorted(data.glob("feedback/*-reviews.csv")))
    measure("summarize, all three review files", IDEASUM, "summarize", file, words=words)


def time_features(data, scratch):
    measure("--help", IDEASUM, "--help")
    measure("demo", IDEASUM, "demo", "--output", scratch / "demo.html")
    measure("summarize, Jupyter survey", IDEASUM, "summarize", data / "feedback/jupyter-survey.csv")
    file = scratch / "drive.csv"
    for count in (20, 2000):
        write_reviews(file, [data / "feedback/drive-reviews.csv"], count)
        for command in ("summarize --format html", "summarize --method classic", "terms"):
            measure(f"{command}, {count} Drive reviews", IDEASUM, *command.split(), file)
    articles = (data / "documents/cnn-dailymail.jsonl").read_text(encoding="utf-8").splitlines()
    file = scratch / "articles.txt"
    for count in (1, 100):
        file.write_text("\n\n".join(json.loads(line)["body"] for line in articles[:count]), encoding="utf-8")
        measure(f"tldr, {count} news articles as one text", IDEASUM, "tldr", file)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--part", action="append", choices=PARTS)
    options = parser.parse_args()
    parts = options.part or PARTS
    with TemporaryDirectory() as folder:
        if "main" in parts:
            time_main(options.data, Path(folder), options.peer)
        if "largest" in parts:
            time_largest(options.data, Path(folder))
        if "features" in parts:
            time_features(options.data, Path(folder))
    if "service" in parts:
        subprocess.run([sys.executable, "-m", "benchmarks.service", options.data / "feedback"], check=True)


if __name__ == "__main__":
    main()
