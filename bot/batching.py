"""Doing in one go what several threads are waiting to have done."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Lock


class Batcher[Item]:
    """One batch runs at a time, and what arrives meanwhile makes the next. A lone item waits for nothing."""

    def __init__(self, work: Callable[[Sequence[Item]], None]) -> None:
        self._work = work
        self._joining, self._running = Lock(), Lock()
        self._next: tuple[list[Item], Future[None]] = [], Future()

    def run(self, item: Item) -> None:
        """Return once the work is done for this item's batch, or raise what it raised."""
        with self._joining:
            items, outcome = self._next
            items.append(item)
            is_first = len(items) == 1
        if is_first:
            with self._running:
                with self._joining:
                    self._next = [], Future()
                try:
                    outcome.set_result(self._work(items))
                except Exception as error:
                    outcome.set_exception(error)
        outcome.result()
