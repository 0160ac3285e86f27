"""Doing in one go what several threads are waiting to have done."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Lock
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    """One batch of a key runs at a time, and what arrives meanwhile makes the next. A lone item waits for nothing."""

    def __init__(self, work: Callable[[str, Sequence[Item]], Result]) -> None:
        self._work = work
        self._joining = Lock()
        self._waiting: dict[str, tuple[list[Item], Future[Result]]] = {}
        self._running: defaultdict[str, Lock] = defaultdict(Lock)

    def run(self, key: str, item: Item) -> Result:
        """Return once the work is done for this item, with its batch's result."""
        with self._joining:
            items, outcome = self._waiting.setdefault(key, ([], Future()))
            items.append(item)
            is_first, running = len(items) == 1, self._running[key]
        if is_first:
            with running:
                with self._joining:
                    del self._waiting[key]
                try:
                    outcome.set_result(self._work(key, items))
                except Exception as error:
                    outcome.set_exception(error)
        if outcome.exception() and len(items) > 1:  # one bad item must not fail the others
            return self._work(key, [item])
        return outcome.result()
