from concurrent.futures import ThreadPoolExecutor
from threading import Event

from bot.batching import Batcher
from tests.slack.fake import wait_for


def test_what_arrives_during_a_batch_makes_the_next_one_and_shares_its_outcome():
    batches, released = [], Event()

    def work(batch):
        batches.append(sorted(batch))
        assert released.wait(60)
        if "bad" in batch:
            raise ValueError

    batcher = Batcher(work)
    with ThreadPoolExecutor(3) as threads:
        first = threads.submit(batcher.run, "first")
        wait_for(lambda: batches)
        later = [threads.submit(batcher.run, item) for item in ("good", "bad")]
        wait_for(lambda: len(batcher._next[0]) == 2)
        assert not any(outcome.done() for outcome in (first, *later))
        released.set()
    batcher.run("last")

    assert batches == [["first"], ["bad", "good"], ["last"]]
    assert first.exception() is None and all(isinstance(outcome.exception(), ValueError) for outcome in later)
