"""Kill `ideasum serve` with SIGKILL during a stream of events, and compare the store with the fake Slack's channel.

    python -m benchmarks.kills [--events 5000] [--kills 20]

Each database gets two runs. In "resent", Slack resends what was not acknowledged and refuses all history, so an event
that was acknowledged but not committed would stay lost. In "lost", Slack resends nothing, and catch-up must make good.
"""

import argparse
import sys
import time
from tempfile import TemporaryDirectory

from bot.context import real_time
from storage.database import Database
from tests.collecting.held import held, in_slack
from tests.service.kills import stream_with_kills
from tests.service.process import Service
from tests.slack.fake import FakeSlack
from tests.storage.databases import create_database, running_postgresql

CATCH_UP_SECONDS = 300


def run(database_url, mode, lossy, events, kills):
    slack = FakeSlack(real_time)
    channel = slack.add_channel("feedback")
    slack.invite(channel)
    if not lossy:
        slack.fail("conversations.history", "fatal_error")
        slack.fail("conversations.replies", "fatal_error")
    with Service(slack.api_url, database_url, mode) as service, Database(database_url) as database:
        tally = stream_with_kills(slack, service, channel, events, kills, lossy)
        expected, deadline = in_slack(slack, channel), time.monotonic() + CATCH_UP_SECONDS * lossy
        while (wrong := dict(held(database, channel).items() ^ expected.items())) and time.monotonic() < deadline:
            time.sleep(1)
    slack.close()
    cells = [database_url.partition(":")[0], mode, "lost" if lossy else "resent"]
    cells += [tally["kills"], tally["deliveries"], tally["cut off"], tally["missed"], len(expected), len(wrong)]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return not wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=5000)
    parser.add_argument("--kills", type=int, default=20)
    size = vars(parser.parse_args())
    print("| Database | Transport | Events | Kills | Deliveries | Cut off | Never sent | Messages | Differences |")
    with TemporaryDirectory() as folder, running_postgresql() as server:
        passed = [
            run(f"sqlite:///{folder}/resent.sqlite3", "http", False, **size),
            run(create_database(server), "socket", False, **size),
            run(f"sqlite:///{folder}/lost.sqlite3", "socket", True, **size),
            run(create_database(server), "http", True, **size),
        ]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
