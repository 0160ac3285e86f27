"""Heavy work stays out of the service's own process."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.analysing.pool import IDLE_WORKERS_STOP_AFTER, Pool, local_worker
from tests.service.process import Service
from tests.slack.fake import wait_for
from tests.slack.workspace import BOB
from tests.tldr.texts import INCIDENT


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_tldr_and_a_list_of_terms_load_no_model_into_the_service(lone_slack, sqlite_url):
    slack, channel = lone_slack, lone_slack.add_channel("feedback")
    with Service(slack.api_url, sqlite_url, "http") as service:
        slack.transport = service.transport(slack)
        slack.invite(channel)
        first = slack.post(channel, INCIDENT[0])
        slack.post(channel, INCIDENT[6], BOB, thread=first)
        slack.shortcut(channel, first)
        slack.command("terms like checkout", channel)
        for words in ("TL;DR", "terms"):
            wait_for(lambda words=words: any(words in sent.words for sent in slack.sent), 120)

        libraries = Path(f"/proc/{service.pid}/maps").read_text()
        assert [name for name in ("spacy", "sklearn", "onnxruntime") if f"/{name}/" in libraries] == []


def test_a_worker_stops_when_idle_but_never_while_it_is_in_use(clock):
    idle = IDLE_WORKERS_STOP_AFTER.total_seconds() + 1
    with closing(Pool(local_worker(), clock)) as pool:
        first = pool.run(os.getpid)
        with pool.borrow():
            clock.advance(seconds=idle)
            pool.rest()
        pool.rest()
        assert pool.run(os.getpid) == first

        clock.advance(seconds=idle)
        pool.rest()
        assert pool.run(os.getpid) != first
