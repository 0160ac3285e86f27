"""TL;DR quality and speed beside sumy's, on the same sentences and under the same scorer.

    python -m benchmarks.tldr DOCUMENTS --peer PYTHON [news] [opinions] [statements] [speed]

DOCUMENTS holds cnn-dailymail.jsonl, opinosis.jsonl and reuters.jsonl. PYTHON has sumy and rouge-score installed.
"""

import argparse
import json
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.tldr_weights import sentences_of
from ideasum import summarize
from ideasum.tldr import TldrMethod, tldr
from ideasum.tldr.choosing import choose
from ideasum.tldr.document import Document, term_of

SUMY_METHODS = ("lsa", "textrank", "lexrank", "luhn", "sumbasic")


class Bench:
    def __init__(self, folder: Path, peer: str) -> None:
        self.folder, self.peer = folder, peer

    def news(self) -> None:
        articles = self._load("cnn-dailymail")
        self._compare([a["body"] for a in articles], [[a["summary"]] for a in articles], count=3)

    def opinions(self) -> None:
        topics = self._load("opinosis")
        self._compare(["\n".join(t["sentences"]) for t in topics], [t["summaries"] for t in topics], count=2)

    def statements(self) -> None:
        topics = self._load("opinosis")
        tops = [[idea.statement for idea in summarize(topic["sentences"]).ideas[:2]] for topic in topics]
        self._row("two top statements", [". ".join(top) for top in tops], [topic["summaries"] for topic in topics])

    def speed(self) -> None:
        stories = [sentences for story in self._load("reuters") if (sentences := sentences_of(story["body"]))]
        for method in (TldrMethod.LSA, TldrMethod.LEXRANK):
            term_of.cache_clear()
            started = time.process_time()
            for sentences in stories:
                choose(Document(sentences, [0] * len(sentences)), method, 3)
            ours = time.process_time() - started
            theirs = self._ask("summarize", method=method, documents=stories, count=3)["seconds"]
            print(f"{method}: {len(stories)} stories in {ours:.1f} s of CPU; sumy {theirs:.1f} s ({ours / theirs:.2f})")

    def _compare(self, texts: Sequence[str], references: list[list[str]], count: int) -> None:
        """The default goes through the public function. The other methods share each document's vectors."""
        defaults = [" ".join(sentence.text for sentence in tldr(text, sentences=count).sentences) for text in texts]
        self._row("default", defaults, references)
        split = [sentences_of(text) for text in texts]
        documents = [Document(sentences, [0] * len(sentences)) for sentences in split]
        for method in [method for method in TldrMethod if method is not TldrMethod.BLEND]:
            chosen = [" ".join(d.sentences[choice.row] for choice in choose(d, method, count)) for d in documents]
            self._row(method, chosen, references)
        self._row("first sentences", [" ".join(sentences[:count]) for sentences in split], references)
        for name in SUMY_METHODS:
            theirs = self._ask("summarize", method=name, documents=split, count=count)["summaries"]
            self._row(f"sumy {name}", theirs, references)

    def _row(self, name: str, summaries: list[str], references: list[list[str]]) -> None:
        """Parameters were tuned on the even-numbered texts, so the odd-numbered ones are reported apart."""
        scores = np.array(self._ask("rouge", summaries=summaries, references=references))
        one, two, longest = scores.mean(axis=0)
        words = np.mean([len(summary.split()) for summary in summaries])
        print(
            f"{name:20} ROUGE-1 {one:.3f} (untuned half {scores[1::2, 0].mean():.3f})  "
            f"ROUGE-2 {two:.3f}  ROUGE-L {longest:.3f}  {words:.0f} words",
            flush=True,
        )

    def _load(self, name: str) -> list[dict[str, Any]]:
        return [json.loads(line) for line in (self.folder / f"{name}.jsonl").read_bytes().splitlines()]

    def _ask(self, task: str, **arguments: object) -> Any:
        command = [self.peer, "-I", str(Path(__file__).with_name("tldr_peer.py")), task]
        answer = subprocess.run(command, input=json.dumps(arguments).encode(), stdout=subprocess.PIPE, check=True)
        return json.loads(answer.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("documents", type=Path)
    parser.add_argument("--peer", required=True, metavar="PYTHON")
    parser.add_argument("parts", nargs="*", default=["news", "opinions", "statements", "speed"])
    options = parser.parse_intermixed_args()
    for part in options.parts:
        print(f"\n{part}")
        getattr(Bench(options.documents, options.peer), part)()


if __name__ == "__main__":
    main()
