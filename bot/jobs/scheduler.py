"""Running the jobs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from bot.context import Bot, real_time
from bot.failures import describe
from bot.jobs import JOBS, Job

logger = logging.getLogger(__name__)


@contextmanager
def running_jobs(bot: Bot) -> Iterator[None]:
    """Each job has a thread, so a long backfill delays no digest. Leaving waits for the runs that are under way."""
    scheduler = BackgroundScheduler(executors={"default": ThreadPoolExecutor(len(JOBS))}, timezone=UTC)
    for job in JOBS:
        # By default, a run that is more than a second late is dropped.
        scheduler.add_job(
            _Runner(bot, job).run, "interval", seconds=job.seconds, next_run_time=real_time(), misfire_grace_time=None
        )
    scheduler.start()
    try:
        yield
    finally:
        bot.stopping.set()
        scheduler.shutdown()


@dataclass
class _Runner:
    """Logs a failure once, however often it repeats, as it does every second while the database is down."""

    bot: Bot
    job: Job
    failure: str | None = None

    def run(self) -> None:
        if self.bot.stopping.is_set():
            return
        last, self.failure = self.failure, None
        try:
            self.job.run(self.bot)
        except Exception as error:
            self.failure = describe(error)
            if self.failure != last and not self.bot.stopping.is_set():
                logger.error("A job failed, and is tried again every %g s: %s", self.job.seconds, self.failure)
