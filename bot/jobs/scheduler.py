"""Running the jobs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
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
            _run, "interval", (bot, job), seconds=job.seconds, next_run_time=real_time(), misfire_grace_time=None
        )
    scheduler.start()
    try:
        yield
    finally:
        bot.stopping.set()
        scheduler.shutdown()


def _run(bot: Bot, job: Job) -> None:
    try:
        if not bot.stopping.is_set():
            job.run(bot)
    except Exception as error:
        if not bot.stopping.is_set():
            logger.error("A job failed, and will run again in %g s: %s", job.seconds, describe(error))
