"""Brings each channel's ideas up to date with its feedback. The heavy work is done in worker processes."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, wait
from contextlib import AbstractContextManager
from datetime import datetime
from threading import Event

from bot.analysing.pool import Pool, local_worker
from bot.failures import describe
from ideasum.catalogue.records import Update
from ideasum.errors import IdeasumError, InputError
from ideasum.records import Analysis, Feedback, Progress, no_progress
from ideasum.workers import Workers
from storage import analyses, catalogues, channels, ideas, leases
from storage.database import Database
from storage.updates import Work, run_update

TEXTS_PER_TURN = 5000  # then other channels get theirs, and a long import shows its first ideas
TEXTS_PER_WORKER = 250  # at a time, so a crash or a stop loses a few seconds of work
TEXTS_PER_SAVE = 50  # a transaction holds up the channel's events
RESHAPING_PATIENCE = 60  # seconds that a split waits for the channel's lease

logger = logging.getLogger(__name__)


class Analyst:
    def __init__(self, database: Database, workers: Workers, now: Callable[[], datetime], stopping: Event) -> None:
        self._database = database
        self._now = now
        self._stopping = stopping
        self._pool = Pool(workers, now)
        # A cluster analyses texts, but an update needs the database.
        self._local = Pool(local_worker(yielding=workers.yielding), now) if workers.dask_address else self._pool

    def close(self) -> None:
        self._pool.close()
        self._local.close()

    def rest(self) -> None:
        """Stop the workers if they have been idle for a while."""
        self._pool.rest()
        self._local.rest()

    def run(self) -> None:
        """Give the channels turns until all are up to date or in another replica's hands. One that fails is skipped."""
        failed = set()
        busy = True
        while busy and not self._stopping.is_set():
            with self._database.read() as connection:
                channel_ids = [channel.id for channel in channels.every(connection) if channel.id not in failed]
            busy = False
            for channel_id in channel_ids:
                try:
                    busy |= self._is_behind(channel_id) and self._take_turn(channel_id, TEXTS_PER_TURN, no_progress)
                except Exception as error:
                    failed.add(channel_id)
                    logger.error("Could not analyse %s; will try again: %s", channel_id, describe(error))

    def finish(self, channel_id: str, progress: Progress = no_progress) -> None:
        """Return once the channel is up to date, whoever does the work, or once the service is stopping."""
        while self._is_behind(channel_id) and not self._stopping.is_set():
            if not self._take_turn(channel_id, None, progress):
                progress("Waiting for the running service to analyse it", 0, 1)
                self._stopping.wait(1)

    def split(self, idea_id: str) -> list[str]:
        """Split an idea in two, and return the ids of the halves."""
        return self._reshape(_split, idea_id)

    def rejoin(self, kept_id: str, parted_id: str) -> None:
        self._reshape(_rejoin, kept_id, parted_id)

    def in_worker[Result](self, task: Callable[..., Result], *arguments: object) -> Result | None:
        """Run a task in a process on this machine. If the service stops first, return None and abandon it."""
        with self._local.borrow() as workers:
            future = workers.submit(task, *arguments)
            while not wait([future], timeout=0.5).done:
                if self._stopping.is_set():
                    return None
            return future.result()

    def _reshape(self, task: Callable[..., list[str]], *idea_ids: str) -> list[str]:
        with self._database.read() as connection:
            channel_id = ideas.channel_of(connection, idea_ids[0])
        if channel_id is None:
            raise InputError("That idea no longer exists. Ask for a new summary.")
        for _ in range(RESHAPING_PATIENCE):
            with self._lease(channel_id) as held:
                if held and (result := self.in_worker(task, self._database.url, channel_id, *idea_ids)):
                    return result
            if self._stopping.wait(1):
                break
        raise InputError("I am busy regrouping this channel. Please try again in a few minutes.")

    def _is_behind(self, channel_id: str) -> bool:
        with self._database.read() as connection:
            return catalogues.is_behind(connection, channel_id)

    def _lease(self, channel_id: str) -> AbstractContextManager[bool]:
        return leases.hold(self._database, f"analysis {channel_id}", self._now)

    def _take_turn(self, channel_id: str, most: int | None, progress: Progress) -> bool:
        """Analyse what is waiting and then update the catalogue. Say whether the channel was free."""
        with self._lease(channel_id) as held:
            if not held:
                return False
            self._analyse_waiting(channel_id, most, progress)
            with self._database.read() as connection:
                needed = catalogues.needs_update(connection, channel_id)
            if needed and not self._stopping.is_set():
                progress("Finding ideas", 0, 1)
                self.in_worker(_update, self._database.url, channel_id)
            return True

    def _analyse_waiting(self, channel_id: str, most: int | None, progress: Progress) -> None:
        with self._database.read() as connection:
            total = analyses.backlog(connection, channel_id)
        done, goal = 0, min(total, most or total)
        while done < goal and not self._stopping.is_set():
            progress("Reading feedback", done, total)
            with self._database.read() as connection:
                batch = analyses.waiting(connection, channel_id, TEXTS_PER_WORKER * self._pool.size)
            if not batch:
                return
            for piece in self._database.paced(list(zip(batch, self._analyse(batch), strict=True)), TEXTS_PER_SAVE):
                with self._database.write() as connection:
                    analyses.save(connection, channel_id, piece)
            done += len(batch)

    def _analyse(self, batch: Sequence[Feedback]) -> list[Analysis]:
        """A text that the analysis trips over is found by halving and left in no idea, so it holds up no others."""
        try:
            with self._pool.borrow() as workers:
                return workers.analyse(batch)
        except IdeasumError, BrokenExecutor:
            raise
        except Exception as error:
            if len(batch) > 1:
                return self._analyse(batch[: len(batch) // 2]) + self._analyse(batch[len(batch) // 2 :])
            with self._pool.borrow() as workers:  # if this fails too, the text is not to blame, and goes on waiting
                workers.analyse([Feedback("probe", "The page does not load.")])
            logger.error("Could not analyse %s: %s", batch[0].id, describe(error))
            return [Analysis(batch[0].id)]


def _update(url: str, channel_id: str) -> None:
    from ideasum.catalogue.updating import update

    with Database(url) as database:
        run_update(database, channel_id, lambda work: update(*work))


def _split(url: str, channel_id: str, idea_id: str) -> list[str]:
    from ideasum.catalogue.splitting import split

    halves: list[str] = []

    def compute(work: Work) -> Update:
        result = split(work.catalogue, idea_id, work.archive)
        others = {idea.id for idea in work.catalogue.ideas} - {idea_id}
        halves.extend(idea.id for idea in result.catalogue.ideas if idea.id not in others)
        return result

    with Database(url) as database:
        return halves if run_update(database, channel_id, compute, catching_up=False) else []


def _rejoin(url: str, channel_id: str, kept_id: str, parted_id: str) -> list[str]:
    from ideasum.catalogue.rejoining import rejoin

    def compute(work: Work) -> Update:
        return rejoin(work.catalogue, kept_id, parted_id, work.archive)

    with Database(url) as database:
        return [kept_id] if run_update(database, channel_id, compute, catching_up=False) else []
