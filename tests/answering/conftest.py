from datetime import timedelta

import pytest

from tests.answering.shop import OLD_NEWS, say
from tests.slack.workspace import ALICE, BOB, CAROL


@pytest.fixture
def collect_channel(slack, run_jobs):
    """Makes a channel with some history, invites the bot, and lets it catch up."""

    def collect(name, texts=OLD_NEWS, members=(ALICE, BOB, CAROL), ago=timedelta(days=3), **options):
        channel = slack.add_channel(name, members, **options)
        say(slack, channel, texts, ago)
        slack.invite(channel)
        run_jobs()
        return channel

    return collect


@pytest.fixture
def channel(collect_channel):
    return collect_channel("feedback")
