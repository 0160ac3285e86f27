"""What people do in Slack, and the payloads that the app gets because of it."""

import time
from contextlib import contextmanager
from copy import deepcopy
from datetime import timedelta
from functools import cached_property

from bot.slack.manifest import EVENTS, THREAD_SHORTCUT
from tests.slack.block_limits import check_message, check_view
from tests.slack.server import SlackServer
from tests.slack.transports import PATIENCE, SocketMode
from tests.slack.workspace import ALICE, APP_ID, BOT_USER, TEAM, Sent, walk


class FakeSlack(SlackServer):
    def __init__(self, clock):
        super().__init__(clock)
        self.transport = None  # without one, the app is down and misses its events
        self.events = []  # every envelope, delivered or not
        self.last_ack = None

    @cached_property
    def socket_mode(self):
        return SocketMode()

    def close(self):
        if "socket_mode" in vars(self):
            self.socket_mode.close()
        super().close()

    @contextmanager
    def app_down(self):
        transport, self.transport = self.transport, None
        yield
        self.transport = transport

    def deliver(self, payload):
        """Send any payload, such as one of `events` again."""
        before = len(self.sent)
        if self.transport:
            self.last_ack = self.transport(payload)
            assert self.last_ack is not None, "The app did not acknowledge."
        return self.sent[before:]

    def emit(self, event):
        """Send an event, if the manifest subscribes to it."""
        name = event["type"]
        if name == "message":
            name += {"channel": ".channels", "group": ".groups", "im": ".im"}[event["channel_type"]]
        if name not in EVENTS:
            return []
        self.events.append(envelope := self.envelope(event))
        return self.deliver(envelope)

    def envelope(self, event):
        return {
            "type": "event_callback",
            "team_id": TEAM,
            "api_app_id": APP_ID,
            "event_id": self.new_id("Ev"),
            "event_time": int(self.clock().timestamp()),
            "authorizations": [{"team_id": TEAM, "user_id": BOT_USER, "is_bot": True, "is_enterprise_install": False}],
            "event": deepcopy({"event_ts": event.get("ts") or self.new_ts()} | event),
        }

    # Channels

    def invite(self, channel, by=ALICE):
        self.channels[channel].members.add(BOT_USER)
        joined = self.emit({"type": "member_joined_channel", "user": BOT_USER, "channel": channel, "inviter": by})
        self.post(channel, f"<@{BOT_USER}> has joined the channel", BOT_USER, subtype="channel_join", inviter=by)
        return joined

    def remove_bot(self, channel):
        self.channels[channel].members.remove(BOT_USER)
        return self.emit({"type": f"{self.channels[channel].type}_left", "channel": channel})

    def delete_channel(self, channel):
        return self.emit({"type": f"{self.channels.pop(channel).type}_deleted", "channel": channel})

    # Messages

    def post(self, channel, text, user=ALICE, *, thread=None, ago=timedelta(), **fields):
        """Returns the message's ts. `fields` are Slack's, such as subtype, bot_id, attachments or files."""
        message = self.add_message(channel, {"text": text, "user": user, "thread_ts": thread} | fields, ago)
        self._emit_message(channel, message)
        place = self.channels[channel]
        if f"<@{BOT_USER}>" in text and user != BOT_USER and BOT_USER in place.members and not place.direct:
            self.emit(message | {"type": "app_mention", "channel": channel})
        return message["ts"]

    def edit(self, channel, ts, text=None, **fields):
        """Without a text, this is the change that an unfurl or an app makes, which is not marked as edited."""
        with self.lock:
            message, now = self.channels[channel].messages[ts], self.new_ts()
            before = deepcopy(message)
            message.update(fields)
            if text is not None:
                message.update(text=text, edited={"user": message.get("user"), "ts": now})
            change = {"subtype": "message_changed", "message": deepcopy(message), "previous_message": before}
        return self._emit_message(channel, change | {"hidden": True, "ts": now})

    def delete(self, channel, ts):
        before = self.channels[channel].messages[ts]
        if tombstone := self.remove_message(channel, ts):
            change = {"subtype": "message_changed", "message": tombstone}
        else:
            change = {"subtype": "message_deleted", "deleted_ts": ts}
        return self._emit_message(channel, change | {"previous_message": before, "hidden": True, "ts": self.new_ts()})

    def upload(self, channel, name, content, user=ALICE, text="", **file_fields):
        """Returns the ts of the message and the id of its file."""
        file = self.add_file(name, content, user, **file_fields)
        return self.post(channel, text, user, subtype="file_share", files=[file]), file["id"]

    def delete_file(self, id):
        file = self.files.pop(id)
        file.clear()  # the messages that hold it now show a tombstone
        file.update(id=id, mode="tombstone")
        return self.emit({"type": "file_deleted", "file_id": id})

    def _emit_message(self, channel, fields):
        place = self.channels[channel]
        if BOT_USER not in place.members:
            return []
        return self.emit(fields | {"type": "message", "channel": channel, "channel_type": place.type})

    # Requests to the app

    def command(self, text, channel=None, user=ALICE, name="/ideas"):
        channel = channel or self.direct_channel(user)
        payload = {"command": name, "text": text, "team_id": TEAM, "api_app_id": APP_ID, "user_id": user}
        payload |= {"channel_id": channel, "channel_name": self.channels[channel].name}
        before = len(self.sent)
        self.deliver(payload | {"response_url": self.response_url(channel, user), "trigger_id": self._trigger(user)})
        if self.last_ack:
            check_message(self.last_ack)
            self.sent.insert(before, Sent("ack", self.last_ack, channel, user))
        return self.sent[before:]

    def mention(self, text, channel, user=ALICE, thread=None):
        before = len(self.sent)
        self.post(channel, f"<@{BOT_USER}> {text}", user, thread=thread)
        return self.sent[before:]

    def direct_message(self, text, user=ALICE):
        before = len(self.sent)
        self.post(self.direct_channel(user), text, user)
        return self.sent[before:]

    def open_home(self, user=ALICE):
        return self.emit({"type": "app_home_opened", "user": user, "channel": self.direct_channel(user), "tab": "home"})

    def shortcut(self, channel, ts, user=ALICE, callback_id=THREAD_SHORTCUT):
        payload = {"callback_id": callback_id, "message": self.channels[channel].messages[ts], "message_ts": ts}
        payload |= {"channel": {"id": channel}, "response_url": self.response_url(channel, user)}
        return self.deliver(self._interaction("message_action", user) | payload)

    def click(self, sent, label, user=None, nth=0):
        """Click the nth button or menu option with this label or action_id, in a message or a view."""
        user = user or sent.visible_to or ALICE
        actions = list(_actions(sent.blocks, label))
        assert len(actions) > nth, f"No {label!r} to click in: {sent.words}"
        payload = self._interaction("block_actions", user) | {"actions": [actions[nth] | {"action_ts": self.new_ts()}]}
        if sent.channel is None:
            view = sent.payload | {"state": {"values": {}}}
            return self.deliver(payload | {"view": view, "container": {"type": "view", "view_id": view["id"]}})
        container = {"type": "message", "channel_id": sent.channel, "message_ts": sent.ts or self.new_ts()}
        payload["container"] = container | {"is_ephemeral": sent.ts is None}
        if sent.thread:
            payload["container"]["thread_ts"] = sent.thread
        if sent.ts:  # Slack does not send an ephemeral message back
            payload["message"] = self.channels[sent.channel].messages[sent.ts]
        payload |= {"channel": {"id": sent.channel}, "response_url": self.response_url(sent.channel, user, sent)}
        return self.deliver(payload)

    def submit(self, modal, *answers):
        """Fill a modal's inputs in order: text, or an option's label. Any errors are in `last_ack`."""
        inputs = [block for block in modal.blocks if block["type"] == "input"]
        values = {}
        for block, answer in zip(inputs, answers, strict=True):
            element = block["element"]
            values[block.get("block_id") or self.new_id("b")] = {element.get("action_id", "a"): _state(element, answer)}
        view = modal.payload | {"state": {"values": values}}
        before = len(self.sent)
        self.deliver(self._interaction("view_submission", modal.visible_to) | {"view": view, "response_urls": []})
        if view := (self.last_ack or {}).get("view"):
            check_view(view)
            self.sent.insert(before, Sent("ack", view | {"id": modal.payload["id"]}, visible_to=modal.visible_to))
        return self.sent[before:]

    def _interaction(self, type, user):
        person = {"id": user, "team_id": self.users[user]["team_id"]}
        place = {"team": {"id": TEAM}, "api_app_id": APP_ID}
        return {"type": type, "user": person, "trigger_id": self._trigger(user)} | place

    def _trigger(self, user):
        id = self.new_id("trigger")
        self.triggers[id] = user
        return id


def wait_for(condition, seconds=PATIENCE):
    """The first true value of `condition()`, for what another process does in its own time."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.02)
    return value


def _actions(blocks, label):
    for block in blocks:
        for element in walk(block):
            action = {"type": element.get("type"), "action_id": element.get("action_id")}
            action["block_id"] = block.get("block_id", "block")
            if element.get("type") == "button" and label in (element["text"]["text"], action["action_id"]):
                yield action | {name: element[name] for name in ("text", "value") if name in element}
            for option in element.get("options", []):
                if option["text"]["text"] == label:
                    yield action | {"selected_option": option}


def _state(element, answer):
    if "options" in element:
        chosen = [option for option in element["options"] if answer in (option["text"]["text"], option["value"])]
        assert chosen or answer is None, f"No option {answer!r}"
        return {"type": element["type"], "selected_option": chosen[0] if chosen else None}
    names = {"conversations_select": "selected_conversation", "timepicker": "selected_time"}
    return {"type": element["type"], names.get(element["type"], "value"): answer}
