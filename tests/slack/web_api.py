"""The Web API. `conversations.history` is the function `conversations_history`; arguments arrive as strings or JSON."""

import re

from tests.slack.block_limits import check_message, check_view
from tests.slack.workspace import APP_ID, BOT_ID, BOT_USER, TEAM, Sent, SlackError

METHODS = {}


def method(scope=None):
    def register(function):
        METHODS[function.__name__.replace("_", ".")] = (function, scope)
        return function

    return register


@method()
def auth_test(slack):
    return {"url": "https://acme.example/", "team": "Acme", "team_id": TEAM, "user_id": BOT_USER, "bot_id": BOT_ID}


@method()
def apps_connections_open(slack):
    return {"url": slack.socket_mode.url}


@method()
def blocks_validate(slack, blocks):
    check_message({"blocks": blocks})
    return {}


@method("users:read")
def users_info(slack, user, include_locale=None):
    if user not in slack.users:
        raise SlackError("user_not_found")
    return {"user": slack.users[user]}


@method("users:read")
def users_list(slack, **paging):
    return _page(slack, "members", [user for user in slack.users.values() if user["team_id"] == TEAM], **paging)


@method("channels:read")
def users_conversations(slack, user=BOT_USER, types="public_channel", exclude_archived=None, **paging):
    found = [_describe(c) for c in _listed(slack, types, exclude_archived) if user in c.members]
    return _page(slack, "channels", found, **paging)


@method("channels:read")
def conversations_list(slack, types="public_channel", exclude_archived=None, **paging):
    return _page(slack, "channels", [_describe(c) for c in _listed(slack, types, exclude_archived)], **paging)


@method()
def conversations_info(slack, channel):
    return {"channel": _describe(_channel(slack, channel, "read"))}


@method()
def conversations_members(slack, channel, **paging):
    return _page(slack, "members", sorted(_channel(slack, channel, "read").members), **paging)


@method("im:write")
def conversations_open(slack, users):
    return {"channel": {"id": slack.direct_channel(users)}}


@method()
def conversations_history(slack, channel, oldest=None, latest=None, inclusive=None, **paging):
    messages = _joined(_channel(slack, channel, "history")).messages
    shown = [m for ts, m in messages.items() if m.get("thread_ts", ts) == ts or m.get("subtype") == "thread_broadcast"]
    # With `oldest` alone, Slack starts at the old end.
    shown.sort(key=lambda message: message["ts"], reverse=not oldest or bool(latest))
    page = _page(slack, "messages", _between(shown, oldest, latest, inclusive), **paging)
    return page | {"is_limited": slack.channels[channel].limited}


@method()
def conversations_replies(slack, channel, ts, oldest=None, latest=None, inclusive=None, **paging):
    message = _joined(_channel(slack, channel, "history")).messages.get(ts)
    if message is None:
        raise SlackError("thread_not_found")
    page = _page(slack, "messages", _between(slack.replies(channel, ts), oldest, latest, inclusive), **paging)
    # The parent leads every page. Asked for a reply, Slack gives that reply alone.
    return page | {"messages": [message, *page["messages"]]}


@method("chat:write")
def chat_postMessage(slack, channel, **content):  # noqa: N802
    place = _destination(slack, slack.direct_channel(channel) if channel in slack.users else channel)
    check_message(content)
    fields = {name: content.get(name) for name in ("text", "blocks", "thread_ts")}
    message = slack.add_message(place.id, fields | {"user": BOT_USER, "bot_id": BOT_ID, "app_id": APP_ID})
    slack.sent.append(Sent("chat.postMessage", content, place.id, _sole_reader(place), message["ts"]))
    return {"channel": place.id, "ts": message["ts"], "message": message}


@method("chat:write")
def chat_postEphemeral(slack, channel, user, **content):  # noqa: N802
    if user not in _destination(slack, channel).members:
        raise SlackError("user_not_in_channel")
    check_message(content)
    slack.sent.append(Sent("chat.postEphemeral", content, channel, user))
    return {"message_ts": slack.new_ts()}


@method("chat:write")
def chat_update(slack, channel, ts, **content):
    place = _destination(slack, channel)
    message = _own_message(place, ts)
    check_message(content, longest_text=4000)
    message.update({name: content[name] for name in ("text", "blocks") if name in content})
    slack.sent.append(Sent("chat.update", content, channel, _sole_reader(place), ts))
    return {"channel": channel, "ts": ts}


@method("chat:write")
def chat_delete(slack, channel, ts):
    _own_message(_destination(slack, channel), ts)
    slack.remove_message(channel, ts)
    return {"channel": channel, "ts": ts}


@method()
def views_publish(slack, user_id, view):
    return _show(slack, "views.publish", user_id, view, slack.new_id("V"))


@method()
def views_open(slack, trigger_id, view):
    if trigger_id not in slack.triggers:
        raise SlackError("invalid_trigger_id")
    return _show(slack, "views.open", slack.triggers.pop(trigger_id), view, slack.new_id("V"))


@method()
def views_push(slack, trigger_id, view):
    return views_open(slack, trigger_id, view)


@method()
def views_update(slack, view_id, view, hash=None):
    if view_id not in slack.views:
        raise SlackError("not_found")
    return _show(slack, "views.update", slack.views[view_id], view, view_id)


@method("files:read")
def files_info(slack, file):
    if file not in slack.files:
        raise SlackError("file_not_found")
    return {"file": slack.files[file]}


@method("files:write")
def files_getUploadURLExternal(slack, filename, length, **_):  # noqa: N802
    file = slack.add_file(filename, b"", user=BOT_USER)
    return {"file_id": file["id"], "upload_url": f"{slack.url}/upload/{file['id']}"}


@method("files:write")
def files_completeUploadExternal(slack, files, channel_id=None, initial_comment=None, thread_ts=None):  # noqa: N802
    files = [slack.files[file["id"]] for file in files]
    if channel_id:
        place = _destination(slack, channel_id)
        fields = {"text": initial_comment or "", "thread_ts": thread_ts}
        message = slack.add_message(place.id, fields | {"user": BOT_USER, "bot_id": BOT_ID, "files": files})
        for file in files:
            payload = fields | {"filename": file["name"], "content": slack.contents[file["id"]]}
            slack.sent.append(Sent("files.upload", payload, place.id, _sole_reader(place), message["ts"]))
    return {"files": files}


def _channel(slack, id, access=None):
    channel = slack.channels.get(id)
    if channel is None or (channel.private and BOT_USER not in channel.members):
        raise SlackError("channel_not_found")
    if access:
        slack.require_scope({"im": "im", "group": "groups", "channel": "channels"}[channel.type] + f":{access}")
    return channel


def _joined(channel):
    if BOT_USER not in channel.members:
        raise SlackError("not_in_channel")
    return channel


def _destination(slack, id):
    channel = _joined(_channel(slack, id))
    if channel.archived:
        raise SlackError("is_archived")
    return channel


def _own_message(channel, ts):
    if ts not in channel.messages:
        raise SlackError("message_not_found")
    if channel.messages[ts].get("user") != BOT_USER:
        raise SlackError("cant_update_message")
    return channel.messages[ts]


def _sole_reader(channel):
    return channel.name if channel.direct else None


def _listed(slack, types, exclude_archived):
    return [
        channel
        for channel in slack.channels.values()
        if not channel.direct
        and ("private_channel" if channel.private else "public_channel") in types
        and (BOT_USER in channel.members or not channel.private)
        and not (channel.archived and _is_true(exclude_archived))
    ]


def _describe(channel):
    if channel.direct:
        return {"id": channel.id, "is_im": True, "user": channel.name}
    return {
        "id": channel.id,
        "name": channel.name,
        "is_im": False,
        "is_mpim": False,
        "is_private": channel.private,
        "is_shared": channel.shared,
        "is_ext_shared": channel.shared,
        "is_archived": channel.archived,
        "is_member": BOT_USER in channel.members,
    }


def _between(messages, oldest, latest, inclusive):
    # Slack gives no error for a bound with more than six decimals, only wrong results.
    if not all(re.fullmatch(r"\d+(\.\d{1,6})?", bound) for bound in (oldest, latest) if bound):
        return []
    low, high = float(oldest or 0), float(latest or "inf")
    ends = (low, high) if _is_true(inclusive) else ()
    return [message for message in messages if low < float(message["ts"]) < high or float(message["ts"]) in ends]


def _page(slack, name, items, limit=100, cursor=None):
    """A cursor names the next item, so it goes stale if that is deleted."""
    keys = [item if isinstance(item, str) else item.get("ts") or item["id"] for item in items]
    if cursor and cursor not in keys:
        raise SlackError("invalid_cursor")
    start = keys.index(cursor) if cursor else 0
    end = start + min(int(limit), next(slack.page_sizes))
    more = end < len(items)
    return {name: items[start:end], "has_more": more, "response_metadata": {"next_cursor": keys[end] if more else ""}}


def _show(slack, method, user, view, id):
    check_view(view)
    slack.views[id] = user
    slack.sent.append(Sent(method, view | {"id": id}, visible_to=user))
    return {"view": view | {"id": id}}


def _is_true(value):
    return str(value).lower() in ("1", "true")
