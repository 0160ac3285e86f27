"""`ideasum serve` as a real process, connected to a fake Slack."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from bot.slack.manifest import EVENTS_PATH
from tests.slack.fake import wait_for
from tests.slack.fixtures import NOT_FOR_LIBRARIES
from tests.slack.transports import PATIENCE, signed_http
from tests.slack.workspace import APP_TOKEN, BOT_TOKEN, SIGNING_SECRET

COMMAND = Path(sys.executable).with_name("ideasum")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment_for(api_url, database_url, mode):
    """Nothing of the developer's own set-up but where the models are."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name == "IDEASUM_MODELS_DIR" or not (name.startswith(("SLACK_", "IDEASUM_")) or name in NOT_FOR_LIBRARIES)
    }
    secret = {"SLACK_APP_TOKEN": APP_TOKEN} if mode == "socket" else {"SLACK_SIGNING_SECRET": SIGNING_SECRET}
    ours = {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_API_URL": api_url, "DATABASE_URL": database_url}
    return inherited | secret | ours | {"IDEASUM_PORT": str(free_port()), "IDEASUM_WORKERS": "1"}


class Service:
    def __init__(self, api_url, database_url, mode, **settings):
        self.environment = environment_for(api_url, database_url, mode) | settings
        self.url = f"http://127.0.0.1:{self.environment['IDEASUM_PORT']}"
        self.events_url = self.url + EVENTS_PATH
        self.mode = mode
        self._folder = TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        self._process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def pid(self):
        return self._process.pid

    def transport(self, slack):
        return slack.socket_mode if self.mode == "socket" else signed_http(self.events_url)

    def start(self):
        with self._log.open("a") as log:
            options = {"env": self.environment, "cwd": self._folder.name, "stdout": log, "stderr": log}
            self._process = subprocess.Popen([COMMAND, "serve"], start_new_session=True, **options)
        wait_for(lambda: self._process.poll() is not None or self.health().get("ok"))
        assert self._process.poll() is None, self.log

    def health(self):
        try:
            with build_opener(ProxyHandler({})).open(f"{self.url}/healthz") as response:
                return json.load(response)
        except HTTPError as error:
            return json.load(error) | {"status": error.code}
        except OSError:
            return {}

    def wait_for_empty_inbox(self):
        wait_for(lambda: self.health()["backlog"]["events"] == 0)

    def wait_until_idle(self):
        wait_for(lambda: not any(self.health()["backlog"].values()), 5 * PATIENCE)

    def terminate(self):
        self._process.terminate()
        return self.wait()

    def wait(self):
        return self._process.wait(PATIENCE)

    def kill(self):
        """SIGKILL, for its workers too."""
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
