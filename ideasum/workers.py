"""Spread analysis over this machine's cores, or over a Dask cluster."""

import gc
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, as_completed
from contextlib import ExitStack
from typing import Any, Self

from ideasum.errors import SetupError
from ideasum.models import fetch_models
from ideasum.records import Analysis, Feedback, Progress, no_progress

# About a second of work: long enough to hide the cost of sending it, short enough to keep every core busy.
BATCH_CHARACTERS = 12_000
CALLS_SENT_TOGETHER = 8
# Each worker holds both models, so a large machine's default stays modest.
MOST_DEFAULT_WORKERS = 8
# The models are many long-lived objects, which the garbage collector would otherwise walk again and again.
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS")


class Workers:
    """Single-threaded worker processes. They start at first use, and again at the first use after `close`."""

    def __init__(self, count: int | None = None, dask_address: str | None = None, *, yielding: bool = False) -> None:
        """Workers that are `yielding` run at a low priority, so that a service beside them stays quick."""
        self.yielding = yielding
        self.count = count or default_worker_count()
        self.dask_address = dask_address or os.environ.get("IDEASUM_DASK_ADDRESS")
        self._executor: Executor | None = None
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._executor = None
        self._resources.close()

    def submit[Result](self, function: Callable[..., Result], *arguments: object) -> Future[Result]:
        if self._executor is None:
            self._executor = self._connect(self.dask_address) if self.dask_address else self._start()
        return self._executor.submit(function, *arguments)

    def map[Result](self, function: Callable[[Any], Result], items: Sequence[Any]) -> Iterator[Result]:
        """For calls of some milliseconds each, which are sent a few at a time.

        Running workers begin at once. Stopped ones take no memory until the first result is asked for.
        """
        starts = range(0, len(items), CALLS_SENT_TOGETHER)
        futures = (self.submit(_each, function, items[start : start + CALLS_SENT_TOGETHER]) for start in starts)
        return _results(list(futures) if self._executor else futures)

    def analyse(self, feedback: Sequence[Feedback], progress: Progress = no_progress) -> list[Analysis]:
        if feedback and not self.dask_address:
            fetch_models(progress)
        futures = [self.submit(_analyse, batch) for batch in _batches(feedback)]
        done = 0
        progress("Reading feedback", done, len(feedback))
        for future in as_completed(futures):
            done += len(future.result())
            progress("Reading feedback", done, len(feedback))
        return [analysis for future in futures for analysis in future.result()]

    def _start(self) -> Executor:
        # Unlike the standard pool, loky does not run the caller's script again, so that needs no __main__ guard.
        from loky import ProcessPoolExecutor

        executor: Executor = ProcessPoolExecutor(
            self.count,
            initializer=_prepare,
            initargs=(os.getpid(), self.yielding),
            env=dict.fromkeys(_THREAD_SETTINGS, "1"),
        )
        self._resources.callback(executor.shutdown, kill_workers=True)  # type: ignore[call-arg]
        return executor

    def _connect(self, address: str) -> Executor:
        try:
            from distributed import Client

            client = self._resources.enter_context(Client(address, set_as_default=False, timeout=10))  # type: ignore[no-untyped-call]
        except ImportError as error:
            raise SetupError(
                "IDEASUM_DASK_ADDRESS is set, but Dask is missing. Install ideasum's dask extra."
            ) from error
        except (OSError, ValueError) as error:
            raise SetupError(
                f"No Dask scheduler answers at {address}. Correct or unset IDEASUM_DASK_ADDRESS."
            ) from error
        executor: Executor = client.get_executor(pure=False)
        return executor


def default_worker_count() -> int:
    from loky import cpu_count

    setting = os.environ.get("IDEASUM_WORKERS")
    if not setting:
        return min(int(cpu_count()), MOST_DEFAULT_WORKERS)
    if not setting.isdecimal() or int(setting) < 1:
        raise SetupError(f"IDEASUM_WORKERS is {setting!r}. Set it to a whole number from 1, or leave it unset.")
    return int(setting)


def _prepare(parent: int, yielding: bool) -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    if yielding and hasattr(os, "nice"):
        os.nice(10)
    _follow_parent(parent)


def _follow_parent(parent: int) -> None:
    """Ctrl-C is the parent's to handle, and a killed parent must leave no worker behind."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _results[Result](futures: Iterable[Future[list[Result]]]) -> Iterator[Result]:
    for future in list(futures):
        yield from future.result()


def _each[Result](function: Callable[[Any], Result], items: Sequence[Any]) -> list[Result]:
    return [function(item) for item in items]


def _analyse(feedback: Sequence[Feedback]) -> list[Analysis]:
    """Imports in the worker, so that the caller's process never loads what only analysis needs."""
    from ideasum.analysis import analyse

    return analyse(feedback)


def _batches(feedback: Sequence[Feedback]) -> Iterator[Sequence[Feedback]]:
    start = characters = 0
    for end, piece in enumerate(feedback, 1):
        characters += len(piece.text)
        if characters >= BATCH_CHARACTERS or end == len(feedback):
            yield feedback[start:end]
            start, characters = end, 0
