"""What a workspace holds."""

import itertools
from dataclasses import dataclass, field
from datetime import timedelta
from threading import RLock

TEAM, OTHER_TEAM = "T0HOME", "T0AWAY"
BOT_USER, BOT_ID, APP_ID = "U0IDEASUM", "B0IDEASUM", "A0IDEASUM"
ALICE, BOB, CAROL, GUEST, OUTSIDER = "U0ALICE", "U0BOB", "U0CAROL", "U0GUEST", "U0OUTSIDER"
BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-fake", "xapp-fake", "fake-signing-secret"


class SlackError(Exception):
    """Becomes `{"ok": false, "error": ...}`."""


@dataclass
class Channel:
    id: str
    name: str
    members: set
    private: bool = False
    shared: bool = False  # with another organisation
    direct: bool = False
    archived: bool = False
    limited: bool = False  # the workspace's plan hides older messages
    messages: dict = field(default_factory=dict)  # by ts, replies included

    @property
    def type(self):
        return "im" if self.direct else "group" if self.private else "channel"


@dataclass
class Sent:
    """Something that the bot showed: a message, a view or a file."""

    method: str
    payload: dict
    channel: str | None = None
    visible_to: str | None = None  # None: everyone in the channel
    ts: str | None = None

    @property
    def blocks(self):
        return self.payload.get("blocks") or []

    @property
    def thread(self):
        return self.payload.get("thread_ts")

    @property
    def words(self):
        """All of its text, fallback included."""
        return "\n".join(node["text"] for node in walk(self.payload) if isinstance(node.get("text"), str))


def walk(value):
    """Every object in a JSON value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from walk(child)


class Workspace:
    def __init__(self, clock):
        self.clock = clock
        self.lock = RLock()
        self.users, self.channels, self.files, self.contents, self.views = {}, {}, {}, {}, {}
        self.sent = []
        self._numbers = itertools.count(1)
        self._stamps = set()
        self._last_stamp = {}
        for name in ("alice", "bob", "carol"):
            self.add_user(name)
        self.add_user("ideasum", is_bot=True)
        self.add_user("guest", is_restricted=True)
        self.add_user("outsider", team_id=OTHER_TEAM)

    def new_id(self, prefix):
        return f"{prefix}{next(self._numbers):08}"

    def new_ts(self, ago=timedelta()):
        """Unique, and rising while the clock stands still."""
        with self.lock:
            start = round((self.clock() - ago).timestamp() * 1_000_000)
            stamp = self._last_stamp.get(start, start) + 1
            while stamp in self._stamps:
                stamp += 1
            self._stamps.add(stamp)
            self._last_stamp[start] = stamp
            return f"{stamp // 1_000_000}.{stamp % 1_000_000:06}"

    def add_user(self, name, **fields):
        """`fields` are those of users.info, such as tz, is_admin or is_ultra_restricted."""
        user = f"U0{name.upper()}"
        flags = dict.fromkeys(("deleted", "is_bot", "is_admin", "is_restricted", "is_ultra_restricted"), False)
        profile = {"display_name": name, "real_name": name.title()}
        self.users[user] = {"id": user, "name": name, "team_id": TEAM, "tz": "UTC", "profile": profile} | flags | fields
        return user

    def add_channel(self, name, members=(ALICE, BOB, CAROL), *, private=False, shared=False, id=None):
        id = id or self.new_id("C")
        self.channels[id] = Channel(id, name, set(members), private, shared)
        return id

    def direct_channel(self, user):
        """The id of the conversation between the bot and this person."""
        id = f"D{user[1:]}"
        self.channels.setdefault(id, Channel(id, user, {user, BOT_USER}, private=True, direct=True))
        return id

    def add_message(self, channel, fields, ago=timedelta()):
        with self.lock:
            message = {"type": "message", "ts": self.new_ts(ago)}
            message |= {name: value for name, value in fields.items() if value is not None}
            messages = self.channels[channel].messages
            messages[message["ts"]] = message
            if parent := messages.get(message.get("thread_ts")):
                message["parent_user_id"] = parent.get("user")
                self._count_replies(channel, parent)
            return message

    def remove_message(self, channel, ts):
        """Returns the tombstone that stays where the message had replies."""
        with self.lock:
            messages = self.channels[channel].messages
            message = messages.pop(ts)
            if message.get("reply_count"):
                stone = {"subtype": "tombstone", "text": "This message was deleted.", "user": "USLACKBOT"}
                messages[ts] = {"type": "message", "ts": ts, "hidden": True} | stone
                self._count_replies(channel, messages[ts])
            elif parent := messages.get(message.get("thread_ts")):
                self._count_replies(channel, parent)
            return messages.get(ts)

    def hide_history(self, channel, older_than):
        """As a free plan does."""
        place, horizon = self.channels[channel], (self.clock() - older_than).timestamp()
        place.messages = {ts: message for ts, message in place.messages.items() if float(ts) > horizon}
        place.limited = True

    def replies(self, channel, thread):
        messages = self.channels[channel].messages
        return [messages[ts] for ts in sorted(t for t, m in messages.items() if m.get("thread_ts") == thread != t)]

    def _count_replies(self, channel, parent):
        if replies := self.replies(channel, parent["ts"]):
            parent.update(thread_ts=parent["ts"], reply_count=len(replies), latest_reply=replies[-1]["ts"])
        elif parent.get("subtype") == "tombstone":
            del self.channels[channel].messages[parent["ts"]]
        else:
            for name in ("thread_ts", "reply_count", "latest_reply"):
                parent.pop(name, None)
