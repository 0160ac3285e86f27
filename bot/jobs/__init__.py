"""Recurring work. Every replica runs every job, so each job claims its work in the database."""

from collections.abc import Callable
from typing import NamedTuple

from bot.collecting.arrivals import empty_inbox
from bot.collecting.catching_up import RECHECK_SECONDS, catch_up, recheck_threads
from bot.collecting.membership import discover
from bot.collecting.team import review_teams
from bot.context import Bot
from bot.importing.uploads import answer_uploads, import_uploads
from bot.jobs.alerting import raise_alerts
from bot.jobs.analysing import analyse_new_feedback, refresh_ledgers
from bot.jobs.digesting import post_digests
from bot.jobs.erasing import erase_expired_feedback, finish_erasures
from bot.jobs.memory import return_free_memory, stop_idle_workers


class Job(NamedTuple):
    """Runs at start, and then at an interval. A run never overlaps the one before it."""

    run: Callable[[Bot], object]
    seconds: float


JOBS: list[Job] = [
    Job(empty_inbox, 5),
    Job(discover, 600),
    Job(recheck_threads, RECHECK_SECONDS),
    Job(catch_up, 1),
    Job(review_teams, 5),
    Job(erase_expired_feedback, 3600),
    Job(finish_erasures, 5),
    Job(import_uploads, 2),
    Job(analyse_new_feedback, 3),
    Job(refresh_ledgers, 5),
    Job(answer_uploads, 2),
    Job(raise_alerts, 30),
    Job(post_digests, 30),
    Job(stop_idle_workers, 5),
    Job(return_free_memory, 15),
]
