from concurrent.futures import ThreadPoolExecutor
from threading import Event

from bot.batching import Batcher
from tests.slack.fake import wait_for


def run_behind_a_slow_batch(items):
    """The batches that were run, and each item's outcome."""
    batches, released = [], Event()

    def work(_, batch):
        batches.append(sorted(batch))
        released.wait()
        return [1 / item for item in sorted(batch)]

    batcher = Batcher(work)
    with ThreadPoolExecutor(len(items) + 1) as threads:
        threads.submit(batcher.run, "key", 1)
        wait_for(lambda: batches)
        outcomes = [threads.submit(batcher.run, "key", item) for item in items]
        wait_for(lambda: len(batcher._waiting.get("key", [()])[0]) == len(items))
        assert not any(outcome.done() for outcome in outcomes)
        released.set()
    return batches, outcomes


def test_what_arrives_during_a_batch_makes_the_next_one():
    batches, outcomes = run_behind_a_slow_batch([2, 4])
    assert batches == [[1], [2, 4]]
    assert [outcome.result() for outcome in outcomes] == [[0.5, 0.25]] * 2


def test_one_bad_item_fails_alone():
    _, (bad, good) = run_behind_a_slow_batch([0, 4])
    assert isinstance(bad.exception(), ZeroDivisionError) and good.result() == [0.25]
