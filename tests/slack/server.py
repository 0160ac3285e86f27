"""Slack's side of HTTP: the Web API, `response_url` and file hosting."""

import itertools
import json
import mimetypes
from contextlib import suppress
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, quote, urlsplit

from bot.slack.manifest import SCOPES
from tests.slack.block_limits import check_message
from tests.slack.web_api import METHODS
from tests.slack.workspace import ALICE, APP_TOKEN, BOT_TOKEN, Sent, SlackError, Workspace

LOGIN_PAGE = b"<!DOCTYPE html><html><head><title>Slack</title></head><body>Sign in to your workspace</body></html>"


class SlackServer(Workspace):
    def __init__(self, clock):
        super().__init__(clock)
        self.scopes = set(SCOPES)
        self.revoked = False
        self.page_sizes = itertools.repeat(999)
        self.retry_after = 0
        self.calls = []  # (method, arguments)
        self.downloads = []  # (path, Authorization header)
        self.redirects = {}  # file id -> URL
        self.triggers = {}  # trigger id -> user
        self._responses = {}
        self._failures = {}
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.slack = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self.api_url = f"{self.url}/api/"
        Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def fail(self, method, error, times=None, after=0):
        """Fail always or some times, after some successes. "ratelimited" is a 429, and `None` mends the method."""
        failures = itertools.repeat(error) if times is None else [error] * times
        self._failures[method] = itertools.chain([None] * after, failures)

    def limit_pages(self, *sizes):
        """Cap pages at these sizes in turn, whatever the caller asks for."""
        self.page_sizes = itertools.cycle(sizes)

    def calls_to(self, method):
        return [arguments for name, arguments in self.calls if name == method]

    def add_file(self, name, content, user=ALICE, **fields):
        id = self.new_id("F")
        url = f"{self.url}/files/{id}/{quote(name)}"
        self.contents[id] = content
        self.files[id] = {
            "id": id,
            "name": name,
            "title": name,
            "user": user,
            "size": len(content),
            "mode": "hosted",
            "is_external": False,
            "filetype": name.rpartition(".")[2].replace("txt", "text"),
            "mimetype": mimetypes.guess_type(name)[0] or "application/octet-stream",
            "url_private": url,
            "url_private_download": url,
            "permalink": f"https://acme.example/files/{user}/{id}",
        } | fields
        return self.files[id]

    def require_scope(self, scope):
        if scope and scope not in self.scopes:
            raise SlackError("missing_scope", scope)

    def response_url(self, channel, user, source=None):
        """`source` is the message whose button was clicked."""
        id = self.new_id("R")
        self._responses[id] = (channel, user, source, self.clock() + timedelta(minutes=30), iter(range(5)))
        return f"{self.url}/respond/{id}"

    def call(self, method, token, arguments):
        self.calls.append((method, arguments))
        if method not in METHODS:
            raise SlackError("unknown_method")
        if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
            raise SlackError("invalid_auth")
        if self.revoked:
            raise SlackError("token_revoked")
        self._fail_if_told(method)
        function, scope = METHODS[method]
        self.require_scope(scope)
        return function(self, **arguments)

    def respond(self, id, content):
        channel, user, source, expiry, uses = self._responses[id]
        self._fail_if_told("response_url")
        if self.clock() > expiry or next(uses, None) is None:
            raise SlackError("expired_url")
        if content.get("delete_original"):
            return
        check_message(content)
        public = content.get("response_type") == "in_channel"
        # After a click, Slack replaces the clicked message unless it is told not to.
        if source and content.get("replace_original", True):
            self.sent.append(Sent("response_url.replace", content, channel, source.visible_to, source.ts))
        else:
            self.sent.append(Sent("response_url", content, channel, None if public else user))

    def _fail_if_told(self, method):
        if error := next(self._failures.get(method, iter(())), None):
            raise SlackError(error)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        slack = self.server.slack
        _, area, id, *_ = urlsplit(self.path).path.split("/")
        slack.downloads.append((self.path, self.headers.get("Authorization")))
        if area == "files" and id in slack.redirects:
            self._send(302, b"", {"Location": slack.redirects[id]})
        elif self._token() != BOT_TOKEN or "files:read" not in slack.scopes or id not in slack.files:
            self._send(200, LOGIN_PAGE, {"Content-Type": "text/html; charset=utf-8"})
        else:
            self._send(200, slack.contents[id], {"Content-Type": slack.files[id]["mimetype"]})

    def do_POST(self):
        slack = self.server.slack
        _, area, name = urlsplit(self.path).path.split("/")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with slack.lock:
            if area == "api":
                reply = self._call(slack, name, body)
            elif area == "upload":
                slack.contents[name] = body
                reply = (200, b"OK", {})
            else:
                reply = self._respond(slack, name, body)
        self._send(*reply)

    def _call(self, slack, method, body):
        arguments = self._arguments(body)
        token = arguments.pop("token", None) or self._token()
        headers = {"Content-Type": "application/json", "x-oauth-scopes": ",".join(sorted(slack.scopes))}
        status = 200
        try:
            result = {"ok": True} | slack.call(method, token, arguments)
        except SlackError as error:
            result = {"ok": False, "error": error.args[0], "errors": error.args[1:]}
            if error.args[0] == "ratelimited":
                status, headers["Retry-After"] = 429, str(slack.retry_after)
        return status, json.dumps(result).encode(), headers

    def _respond(self, slack, id, body):
        try:
            slack.respond(id, json.loads(body))
        except SlackError as error:
            return 404 if error.args[0] == "expired_url" else 400, error.args[0].encode(), {}
        return 200, b"ok", {}

    def _arguments(self, body):
        arguments = dict(parse_qsl(urlsplit(self.path).query))
        if self.headers.get_content_type() == "application/json":
            arguments |= json.loads(body or "{}")
        else:
            arguments |= parse_qsl(body.decode())
        for name in ("blocks", "view", "files"):
            if isinstance(arguments.get(name), str):
                arguments[name] = json.loads(arguments[name])
        return {name: value for name, value in arguments.items() if name != "team_id" and value is not None}

    def _token(self):
        return self.headers.get("Authorization", "").removeprefix("Bearer ")

    def _send(self, status, body, headers):
        with suppress(ConnectionError):  # tests kill the caller
            self.send_response(status)
            for name, value in (headers | {"Content-Length": str(len(body))}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
