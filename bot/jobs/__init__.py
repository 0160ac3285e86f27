"""Recurring work. Every replica runs every job, so each job claims its work in the database."""

from collections.abc import Callable
from typing import NamedTuple

from bot.context import Bot


class Job(NamedTuple):
    """Runs at start, and then at an interval. A run never overlaps the one before it."""

    run: Callable[[Bot], object]
    seconds: float


JOBS: list[Job] = []
