"""Run `ideasum serve` against `emulate`, a Slack emulator that this project did not write.

    npm install --ignore-scripts emulate@0.12.2
    python -m benchmarks.emulator node node_modules/emulate/dist/index.js      # Node 24

The emulator sends no events, so this script signs and sends the two that it needs. Everything else is the emulator's.
"""

import json
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from slack_sdk import WebClient

from bot.slack.manifest import SCOPES
from storage.database import Database
from tests.collecting.held import held
from tests.service.process import Service, free_port
from tests.slack.fake import wait_for
from tests.slack.transports import signed_http
from tests.slack.workspace import BOT_TOKEN

REPORTS = 230  # more than a page
WORDINGS = ("The CSV export hangs", "Our CSV export keeps hanging", "The export to CSV hangs")
SEED = {
    "slack": {
        "team": {"name": "Acme", "domain": "acme"},
        "users": [{"name": "alice"}, {"name": "ideasum"}],
        "strict_scopes": True,
        "tokens": [
            {"token": BOT_TOKEN, "user": "ideasum", "type": "bot", "bot_id": "B0IDEASUM", "scopes": list(SCOPES)},
            {"token": "xoxp-alice", "user": "alice"},
        ],
    }
}


@contextmanager
def emulator(command, folder):
    port, seed = free_port(), Path(folder, "seed.json")
    seed.write_text(json.dumps(SEED))
    url = f"http://127.0.0.1:{port}"
    options = ["--service", "slack", "--host", "127.0.0.1", "--port", str(port), "--base-url", url, "--seed", seed]
    with subprocess.Popen([*command, "start", *options], stdout=subprocess.DEVNULL) as process:
        try:
            yield f"{url}/api/"
        finally:
            process.terminate()


def user_id(client):
    with suppress(OSError):
        return client.auth_test()["user_id"]


def main():
    with TemporaryDirectory() as folder, emulator(sys.argv[1:], folder) as api:
        alice, database_url = WebClient("xoxp-alice", base_url=api), f"sqlite:///{folder}/ideasum.sqlite3"
        asker, bot = wait_for(lambda: user_id(alice)), user_id(WebClient(BOT_TOKEN, base_url=api))
        channel = alice.conversations_create(name="feedback")["channel"]["id"]

        def say(text, thread=None):
            return alice.chat_postMessage(channel=channel, text=text, thread_ts=thread)["ts"]

        stamps = [say(f"{WORDINGS[number % 3]} on day {number}") for number in range(REPORTS)]
        say("It still hangs", thread=stamps[0])
        alice.conversations_invite(channel=channel, users=bot)

        with Service(api, database_url, "http") as service, Database(database_url) as database:

            def send(**event):
                envelope = {"type": "event_callback", "team_id": "T", "event": event | {"channel": channel}}
                assert signed_http(service.events_url)(envelope) is not None

            send(type="member_joined_channel", user=bot, inviter=asker)
            service.wait_until_idle()
            assert len(held(database, channel)) == REPORTS + 1
            print(f"Backfilled {REPORTS} messages and a reply.")
            print("Notice:", alice.conversations_history(channel=channel)["messages"][0]["text"])

            question = f"<@{bot}> what are customers telling us?"
            ts = say(question)
            send(type="app_mention", user=asker, text=question, ts=ts)
            answer, *_ = wait_for(lambda: alice.conversations_replies(channel=channel, ts=ts)["messages"][1:])
            assert "hang" in answer["text"], answer["text"]
            print("Answer:", answer["text"])

            assert service.terminate() == 0
            alice.chat_update(channel=channel, ts=stamps[1], text="Reworded")
            alice.chat_delete(channel=channel, ts=stamps[2])
            service.start()
            wait_for(lambda: (now := held(database, channel))[stamps[1]] == "Reworded" and stamps[2] not in now)
            print("After a restart, catch-up found an edit and a deletion.")


if __name__ == "__main__":
    main()
