"""One Slack message as the feedback that it carries."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from ideasum.readers.slack.emails import read_email
from ideasum.readers.slack.forms import read_form
from ideasum.readers.slack.layouts import Json, Part, Place, attachment_parts, block_parts
from ideasum.readers.slack.markup import plain_text, split_quoted
from ideasum.readers.slack.team import Reply, Tone, infer_team, is_answering, tone_of
from ideasum.readers.slack.voices import Voice
from ideasum.records import Feedback

# Every other subtype is one of Slack's own notices.
SPOKEN_SUBTYPES = {None, "bot_message", "file_share", "me_message", "thread_broadcast"}
SLACKBOT = "USLACKBOT"

_MENTION = re.compile(r"<@(\w+)")
_PREVIEW_KEYS = {"from_url", "original_url", "app_unfurl_url", "is_app_unfurl", "is_msg_unfurl"}
_RELAY = re.compile(
    r"""(?:
        (?:(?:feedback|quote|heard)\ )?(?:from|via)\ [^:\n]{1,80}:\s*(?=["“>]|&gt;)
        | [^:\n]{0,60}\b(?:customer|client|prospect)s?\b[^:\n]{0,60}
            (?::\s*(?=["“>]|&gt;)|\b(?:says?|said|wrote|writes|ask(?:s|ed)|report(?:s|ed)):\s*)
    )""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Post:
    """A message that a person or an app wrote. It may hold no words, as when it is only a screenshot."""

    ts: str
    thread: str  # the ts of the thread's first message, which may be this one
    poster: str  # the person or app that posted it
    starter: str | None  # who posted the thread's first message
    voices: tuple[Voice, ...]
    tone: Tone | None  # of a reply in the poster's own words; anything else is feedback whoever posted it

    @property
    def reply(self) -> Reply | None:
        return None if self.tone is None else Reply(self.poster, self.thread, self.starter, self.tone)

    def feedback(self, link: str | None = None) -> list[Feedback]:
        time = time_of(self.ts)
        return [
            Feedback(id, voice.text, time, voice.author, link, voice.rating, thread=self.thread)
            for id, voice in zip(feedback_ids(self.ts, len(self.voices)), self.voices, strict=True)
        ]


def read_post(message: Json, own_ids: Collection[str | None] = ()) -> Post | None:
    """Nothing for a system notice, and for a post by or to the bot whose user and bot ids are `own_ids`."""
    poster = message.get("bot_id") or message.get("user")
    ours = {id for id in own_ids if id}
    if not poster or message.get("subtype") not in SPOKEN_SUBTYPES:
        return None
    # A reply to the bot's post is talk about a summary, and would feed its ideas back in.
    involved = {
        poster,
        message.get("user"),
        message.get("parent_user_id"),
        *_MENTION.findall(message.get("text") or ""),
    }
    if ours & involved:
        return None
    ts = message["ts"]
    thread = message.get("thread_ts") or ts
    forwarded = _forwarded_voices(message, ours)
    if forwarded is None:
        text = _own_words(message, is_reply=thread != ts)
        voices, tone = [Voice(text, poster)], tone_of(text) if thread != ts else None
    else:
        voices, tone = forwarded, None
        if thread != ts and message.get("bot_id"):  # "Ticket created", or an agent's answer that the app copied here
            voices = [voice for voice in voices if voice.author and tone_of(voice.text) is not Tone.ANSWER]
    starter = poster if thread == ts else message.get("parent_user_id")
    return Post(ts, thread, poster, starter, tuple(voice for voice in voices if voice.text), tone)


def customers_posts(posts: Iterable[Post]) -> list[Post]:
    """All of one channel's posts, less the replies of those who answer."""
    posts = list(posts)
    starters = {post.ts: post.poster for post in posts if post.thread == post.ts}
    replies = {
        post.ts: reply._replace(starter=starters.get(post.thread, post.starter))
        for post in posts
        if (reply := post.reply)
    }
    team = dict.fromkeys(infer_team(replies.values(), Counter(starters.values())), True)
    return [post for post in posts if post.ts not in replies or not is_answering(replies[post.ts], team)]


def feedback_ids(ts: str, voices: int) -> list[str]:
    return [f"{ts}-{number + 1}" if number else ts for number in range(voices)]


def time_of(ts: str) -> datetime:
    return datetime.fromtimestamp(float(ts), UTC)


def permalink(workspace_url: str, channel: str, ts: str, thread: str | None = None) -> str:
    link = f"{workspace_url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"
    return link if thread in (None, ts) else f"{link}?thread_ts={thread}&cid={channel}"


def emails_in(message: Json) -> list[Json]:
    return [file for file in message.get("files") or () if file.get("filetype") == "email"]


def _forwarded_voices(message: Json, ours: Collection[str]) -> list[Voice] | None:
    """The words of people other than the poster, or None where the poster speaks for themselves."""
    attachments = message.get("attachments") or ()
    # A shared message is marked as an unfurl too, so it is looked for before previews are dropped.
    shares = [attachment for attachment in attachments if attachment.get("is_share")]
    if shares or emails_in(message):
        shared = [voice for share in shares if share.get("author_id") not in ours for voice in _shared_voices(share)]
        return shared + [read_email(file) for file in emails_in(message)]
    if message.get("user") == SLACKBOT and not message.get("bot_id"):  # a reminder or an automatic response
        return []
    cards = [attachment for attachment in attachments if not _PREVIEW_KEYS & attachment.keys()]
    if message.get("bot_id"):
        return _app_voices(message, cards)
    if relay := _RELAY.match(text := message.get("text") or ""):
        words = text[relay.end() :]
        return [Voice(plain_text(split_quoted(words)[1] or words).strip('"“”'))]
    return None


def _shared_voices(share: Json) -> Iterator[Voice]:
    original = (share.get("message_blocks") or [{}])[0].get("message", {})
    message = {"text": share.get("text"), "blocks": original.get("blocks"), "files": share.get("files")}
    if emails := emails_in(message):
        yield from map(read_email, emails)
    elif share.get("author_id") and not share.get("bot_id"):
        yield Voice(_own_words(message, is_reply=False), share["author_id"])
    else:
        yield from _app_voices(message, share.get("attachments") or [])


def _app_voices(message: Json, attachments: Collection[Json]) -> list[Voice]:
    # Beside blocks, the text is only what a notification shows.
    parts = list(block_parts(message.get("blocks") or ()))
    only_text = all(block.get("type") == "rich_text" for block in message.get("blocks") or ())
    parts = parts or [Part(Place.BODY, message.get("text") or "")]
    if attachments and only_text:
        parts = [part._replace(place=Place.LEAD) for part in parts]
    cards = [attachment_parts(attachment) for attachment in attachments]
    # Some apps post a batch of reviews, one to an attachment. Others spread one ticket over several.
    voices = [read_form(card) for card in cards]
    if sum(bool(voice.text and (voice.author or voice.rating)) for voice in voices) > 1:
        return voices
    return [read_form(parts + [part for card in cards for part in card])]


def _own_words(message: Json, is_reply: bool) -> str:
    if "file" in message:  # until 2018, Slack wrote "… uploaded a file" as the text
        return plain_text((message["file"].get("initial_comment") or {}).get("comment") or "")
    mrkdwn = message.get("text") or "\n".join(part.mrkdwn for part in block_parts(message.get("blocks") or ()))
    # What a reply quotes is somebody else's, and has been counted.
    return plain_text(split_quoted(mrkdwn)[0] if is_reply else mrkdwn)
