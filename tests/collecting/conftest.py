import pytest

from bot.collecting.catching_up import catch_up, expect_gaps, recheck_threads
from bot.collecting.membership import discover
from bot.collecting.team import review_teams


@pytest.fixture
def channel(slack, collect):
    """A channel that is being collected, and whose backfill is over."""
    channel = slack.add_channel("feedback")
    slack.invite(channel)
    collect()
    return channel


@pytest.fixture
def collect(run_jobs):
    """Runs the jobs that collect, and none that analyses."""
    return lambda: run_jobs(discover, recheck_threads, catch_up, review_teams)


@pytest.fixture
def restart(bot, clock, collect):
    """Does what the service does when it starts, a minute later."""

    def restart():
        clock.advance(minutes=1)
        expect_gaps(bot)
        return collect()

    return restart
