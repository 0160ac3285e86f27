"""Ways for Slack to reach the app. Each is called with a payload, and returns the acknowledgement's body or None."""

import json
import logging
import random
import socket
import time
from concurrent.futures import Future
from contextlib import suppress
from http.client import HTTPException
from threading import Thread
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

from slack_bolt import BoltRequest
from slack_sdk.signature import SignatureVerifier
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.slack.workspace import SIGNING_SECRET

# Slack waits 3 seconds. A test on a busy machine must not fail for want of them.
PATIENCE = 60


def in_process(app, bot):
    """Straight into Bolt's dispatcher, returning once the background work is done too."""

    def deliver(payload):
        response = app.dispatch(BoltRequest(body=json.loads(json.dumps(payload)), mode="socket_mode"))
        bot.background.wait()
        return _parse(response.body) if response.status == 200 else None

    return deliver


def signed_http(url, secret=SIGNING_SECRET, age=0):
    def deliver(payload):
        kind = _kind(payload)
        form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
        body = json.dumps(payload) if kind == "events_api" else urlencode(form)
        timestamp = str(int(time.time()) - age)
        headers = {
            "Content-Type": "application/json" if kind == "events_api" else "application/x-www-form-urlencoded",
            "X-Slack-Request-Timestamp": timestamp,
            "X-Slack-Signature": SignatureVerifier(secret).generate_signature(timestamp=timestamp, body=body),
        }
        with suppress(OSError, HTTPException):
            request = Request(url, body.encode(), headers)
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
                return _parse(response.read().decode())
        return None

    return deliver


class SocketMode:
    """A WebSocket server. Like Slack, it gives each payload to any one of the open connections."""

    def __init__(self):
        self.connections = []
        self._awaited = {}
        quiet = logging.Logger("websockets", logging.CRITICAL)
        self._server = serve(self._converse, "127.0.0.1", 0, compression=None, ping_interval=None, logger=quiet)
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/link"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def __call__(self, payload):
        id, acknowledged = uuid4().hex, Future()
        with suppress(IndexError, ConnectionClosed, TimeoutError):
            connection = random.choice(self.connections)
            self._awaited[id] = (connection, acknowledged)
            connection.send(json.dumps({"envelope_id": id, "type": _kind(payload), "payload": payload}))
            return acknowledged.result(PATIENCE)
        return None

    def drop(self):
        """Cut every connection without a goodbye."""
        for connection in list(self.connections):
            connection.socket.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._server.shutdown()

    def _converse(self, connection):
        with suppress(ConnectionClosed):
            connection.send(json.dumps({"type": "hello", "num_connections": len(self.connections) + 1}))
            self.connections.append(connection)
            try:
                for text in connection:
                    reply = json.loads(text)
                    self._awaited.pop(reply["envelope_id"])[1].set_result(reply.get("payload") or {})
            finally:
                self.connections.remove(connection)
                for id, (owner, acknowledged) in list(self._awaited.items()):
                    if owner is connection:
                        del self._awaited[id]
                        acknowledged.set_result(None)


def _kind(payload):
    if payload.get("type") in ("event_callback", "url_verification"):
        return "events_api"
    return "slash_commands" if "command" in payload else "interactive"


def _parse(body):
    if body.startswith("{"):
        return json.loads(body)
    return {"text": body} if body else {}
