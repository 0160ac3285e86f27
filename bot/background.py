"""Threads for the work that follows an acknowledgement."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Condition

# Most of this work waits on Slack, so there are more threads than cores.
THREADS = 8


class Background:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="background")
        self._changed = Condition()
        self._unfinished = 0

    def submit(self, work: Callable[[], object]) -> None:
        with self._changed:
            self._pool.submit(work).add_done_callback(lambda _: self._finish_one())
            self._unfinished += 1

    def wait(self) -> None:
        """Return when all work is done, including the work that it has started."""
        with self._changed:
            self._changed.wait_for(lambda: self._unfinished == 0)

    def close(self) -> None:
        self.wait()
        self._pool.shutdown()

    def _finish_one(self) -> None:
        with self._changed:
            self._unfinished -= 1
            self._changed.notify_all()
