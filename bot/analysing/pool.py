"""Worker processes for a service that runs for months: shared by threads, replaced if they die, stopped when idle."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from threading import Lock

from ideasum.workers import Workers

IDLE_WORKERS_STOP_AFTER = timedelta(minutes=2)  # they hold the models, and take seconds to start again


class Pool:
    def __init__(self, workers: Workers, now: Callable[[], datetime]) -> None:
        self.size = workers.count
        self._workers = workers
        self._now = now
        self._in_use = Lock()
        self._last_used = now()

    @contextmanager
    def borrow(self) -> Iterator[Workers]:
        """The workers, for one thread at a time."""
        with self._in_use:
            try:
                yield self._workers
            except BrokenExecutor:  # a worker was killed, perhaps for want of memory; the next use starts new ones
                self.close()
                raise
            finally:
                self._last_used = self._now()

    def run[Result](self, task: Callable[..., Result], *arguments: object) -> Result:
        with self.borrow() as workers:
            return workers.submit(task, *arguments).result()

    def rest(self) -> None:
        """Stop the workers if they have been idle for a while."""
        if self._in_use.acquire(blocking=False):
            try:
                if self._now() - self._last_used > IDLE_WORKERS_STOP_AFTER:
                    self.close()
            finally:
                self._in_use.release()

    def close(self) -> None:
        self._workers.close()


def local_worker(*, yielding: bool = False) -> Workers:
    """One process on this machine, even where texts are analysed on a cluster."""
    worker = Workers(1, yielding=yielding)
    worker.dask_address = None
    return worker
