"""Made-up messages in the shapes that people and apps post."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.readers.slack.messages import customers_posts, read_post
from ideasum.readers.slack.team import Tone, tone_of

TS = "1782900000.000100"


def said(**message):
    return [voice[:3] for voice in read_post({"ts": TS} | message, ("UBOT", "BBOT")).voices]


def typed(text, **fields):
    return "|".join(text for text, _, _ in said(user="UANN", text=text, **fields))


def posted(**message):
    return said(subtype="bot_message", bot_id="BAPP", **message)


def mrkdwn(text):
    return {"type": "mrkdwn", "text": text}


def section(text):
    return {"type": "section", "text": mrkdwn(text)}


def fields(**values):
    return [{"title": title, "value": value} for title, value in values.items()]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Search is *really* _slow_ &amp; ~fine~ `wrong`", "Search is really slow & fine wrong"),
        ("<@U1> <!here> the <#C1|billing> link in <#C2|> fails, cc <@U2>", "the #billing link in #channel fails,"),
        ("I told <@U1> that <https://a.example|the docs> are wrong", "I told @someone that the docs are wrong"),
        ("Mail to <mailto:a@b.example|a@b.example> bounces", "Mail to a@b.example bounces"),
        ("Down since <!date^1782900000^{date}|1 July>", "Down since 1 July"),
        ("Typing &lt;@U1&gt; shows &amp;lt;", "Typing <@U1> shows &lt;"),
        ("user_id and team_id are 2 * 3 * 4", "user_id and team_id are 2 * 3 * 4"),
        ("Search is broken: nothing comes up", "Search is broken: nothing comes up"),
        ("The app says: “try again” forever", "The app says: “try again” forever"),
        ("10:30:00 is when it broke\nINFO pages are empty", "10:30:00 is when it broke\nINFO pages are empty"),
    ],
)
def test_markup_becomes_what_a_reader_sees(text, plain):
    assert typed(text) == plain


TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 3, in run\n    raise Error(x)\nKeyError: total'
JAVA = "java.lang.IllegalStateException: pool closed\n\tat a.B.c(B.java:4)\n\tat a.B.d(B.java:9)"
LOG = "2026-07-01 10:00:01 INFO starting\n2026-07-01 10:00:02 ERROR disk is full\n2026-07-01 10:00:03 INFO retrying"
CODE = 'if (failed) {\n  log("error");\n  throw error;\n}'


@pytest.mark.parametrize("fence", ["```", ""])
@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        (TRACEBACK, "KeyError: total\n"),
        (JAVA, "java.lang.IllegalStateException: pool closed\n"),
        (LOG, "disk is full\n"),
        (CODE, ""),
    ],
)
def test_of_pasted_logs_and_code_at_most_the_error_line_is_kept(pasted, kept, fence):
    assert typed(f"Saving fails:\n{fence}{pasted}{fence}\nPlease help") == f"Saving fails:\n{kept}Please help"


def test_a_persons_rich_text_is_read_once_and_a_link_preview_not_at_all():
    blocks = [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": [run("It is slow")]}]}]
    preview = {"from_url": "https://a.example", "title": "Ten tips", "text": "Our product is the best there is"}

    assert typed("It is slow", blocks=blocks, attachments=[preview]) == typed("", blocks=blocks) == "It is slow"
    assert posted(text="It is slow", attachments=[preview]) == [("It is slow", None, None)]


def test_what_a_reply_quotes_is_not_said_again():
    assert typed("&gt; Exports hang\nOurs too", thread_ts="1.0") == "Ours too"


@pytest.mark.parametrize("subtype", ["channel_join", "channel_topic", "huddle_thread", "pinned_item", "tombstone"])
def test_system_notices_are_not_read(subtype):
    assert read_post({"ts": TS, "user": "UANN", "subtype": subtype, "text": "set the topic"}) is None


def test_slackbots_reminders_are_not_feedback():
    assert said(user="USLACKBOT", text="Reminder: triage the inbox") == []


def run(text, **style):
    return {"type": "text", "text": text, "style": style}


APP_POSTS = {
    "a ticket in an attachment, with empty text": (
        {
            "text": "",
            "attachments": [
                {
                    "fallback": "New ticket",
                    "pretext": "A new ticket is waiting in your queue",
                    "title": "<https://help.example/4521|#4521 Export hangs>",
                    "text": "It stops at 90% every time.",
                    "fields": fields(
                        Requester="Jo Park (Jo@Acme.example)", Priority="High", Status="Waiting on us now"
                    ),
                    "footer": "Helpdesk | Reply from Slack with one click",
                }
            ],
        },
        [("Export hangs\nIt stops at 90% every time.", "jo@acme.example", None)],
    ),
    "a survey answer in blocks": (
        {
            "text": "Somebody filled in your survey just now",
            "blocks": [
                {"type": "header", "text": {"type": "plain_text", "text": "Quarterly customer survey"}},
                {"type": "section", "fields": [mrkdwn("*Name:*\nJo Park"), mrkdwn("*Plan:*\nPro")]},
                section("*How likely are you to recommend us?*\n4"),
                section("*How did you hear about us?*\nA friend"),
                section("*What could we do better?*\nFaster search"),
                section("<https://forms.example/1|View all responses>"),
                {"type": "context", "elements": [mrkdwn("Sent by Forms, the friendly form builder")]},
            ],
        },
        [("Faster search", "Jo Park", 4)],
    ),
    "a workflow's answers in rich text": (
        {
            "text": "fallback",
            "blocks": [
                {
                    "type": "rich_text",
                    "elements": [
                        {
                            "type": "rich_text_section",
                            "elements": [
                                run("Submitted by\n", bold=True),
                                {"type": "user", "user_id": "UCOLLEAGUE"},
                                run("\nTell us what happened\n", bold=True),
                                run("The invoice has the wrong address\n"),
                                run("Urgency\n", bold=True),
                                run("Very high"),
                            ],
                        }
                    ],
                }
            ],
        },
        [("The invoice has the wrong address", None, None)],
    ),
    "labelled lines": (
        {"text": "New feedback received!\nFrom: Jo\nBrowser: Safari 18\nMessage: Login loops.\nPlease fix it."},
        [("Login loops.\nPlease fix it.", "Jo", None)],
    ),
    "labels that the reader has never met": (
        {"text": "Region: Europe\nSeats: 40\nMood: Sad\nThe calendar loses my events"},
        [("The calendar loses my events", None, None)],
    ),
    "one line": ({"text": "New NPS response from Jo Park: too pricey"}, [("too pricey", "Jo Park", None)]),
    "a conversation": (
        {"text": "*Jo Park* started a conversation", "attachments": [{"text": "I can't reset my password"}]},
        [("I can't reset my password", "Jo Park", None)],
    ),
    "a batch of reviews": (
        {
            "text": "2 new reviews for Acme",
            "attachments": [
                {"title": "★★☆☆☆ Crashes on every start", "text": "Since the update", "footer": "by Kim on 1 July"},
                {"author_name": "Anonymous", "title": ":star::star::star::star::star:", "text": "Lovely design"},
            ],
        },
        [("Crashes on every start\nSince the update", "Kim", 2), ("Lovely design", None, 5)],
    ),
    "a table": (
        {
            "blocks": [
                {"type": "table", "rows": [[run("Customer"), run("Jo")], [run("Comment"), run("Needs dark mode")]]}
            ]
        },
        [("Needs dark mode", "Jo", None)],
    ),
    "an announcement with an emoji and a link": (
        {"text": ":ticket: *New ticket* <https://help.example/1|#12> from *Jo Park*\n*Subject:* Can't log in"},
        [("Can't log in", "Jo Park", None)],
    ),
    "a score in a sentence": (
        {"blocks": [section("*Jo Park* (jo@acme.example) gave a score of *0*"), section("&gt; Nobody answers")]},
        [("Nobody answers", "jo@acme.example", 0)],
    ),
    "a review under the app's name": (
        {"attachments": [{"author_name": "Acme for iOS", "text": "★☆☆☆☆\nCrashes at launch\n_by kim7 for v2.3_"}]},
        [("Crashes at launch", "kim7", 1)],
    ),
    "a sentence set off as code": (
        {"text": "Someone left a 2-star review on the store\n```There are too many ads.```"},
        [("There are too many ads.", None, 2)],
    ),
    "a question about the respondent": (
        {"text": "*Which of these best describes your role?*\nHead of product operations\n*Anything else?*\nToo slow"},
        [("Too slow", None, None)],
    ),
    "a ticket's change of status": ({"text": "Ticket #88 was solved by Sam"}, []),
    "a customer who tells of a message": (
        {"text": "I sent a message on Monday and heard nothing\nBy Friday I had given up"},
        [("I sent a message on Monday and heard nothing\nBy Friday I had given up", None, None)],
    ),
    "only a fallback": ({"attachments": [{"fallback": "Search is slow"}]}, [("Search is slow", None, None)]),
    "a score with no comment": ({"text": "New NPS response", "attachments": [{"fields": fields(Score="9")}]}, []),
    "words that only look like an announcement": (
        {"text": "New messages don't show until I reload\nThe new review page is slow"},
        [("New messages don't show until I reload\nThe new review page is slow", None, None)],
    ),
    "a complaint that starts like a label": (
        {"text": "Love the app: it saves me hours\nNew messages in threads are never marked unread"},
        [("Love the app: it saves me hours\nNew messages in threads are never marked unread", None, None)],
    ),
}


@pytest.mark.parametrize("name", APP_POSTS)
def test_an_apps_post_gives_the_customers_words_name_and_rating_and_nothing_else(name):
    message, voices = APP_POSTS[name]
    assert posted(**message) == voices


def test_customers_behind_one_app_count_separately_even_with_the_same_words():
    posts = [read_post({"ts": ts, "bot_id": "BAPP", "user": "UAPP", "text": "Too slow"}) for ts in ("1.0", "2.0")]
    first, second = (post.feedback()[0].mention_keys for post in posts)

    assert not set(first) & set(second)


def test_an_apps_receipts_and_copied_answers_in_a_thread_are_not_feedback():
    assert posted(thread_ts="1.0", text="Ticket 12 was assigned to Billing") == []
    assert posted(thread_ts="1.0", text="Sam replied: Sorry about that, we'll look into it") == []
    assert posted(thread_ts="1.0", text="Jo replied: it is still broken") == [("it is still broken", "Jo", None)]


def test_a_shared_message_belongs_to_its_writer_and_is_no_link_preview():
    share = {"is_share": True, "is_msg_unfurl": True, "from_url": "x", "author_id": "UJO", "text": "Exports *hang*"}

    assert said(user="UANN", text="look at this", attachments=[share]) == [("Exports hang", "UJO", None)]
    assert said(user="UANN", text="", attachments=[share | {"author_id": "UBOT"}]) == []


@pytest.mark.parametrize(
    "text",
    [
        "From today’s call with Acme:\n&gt; We need single sign-on\nI said I would ask",
        "Feedback from Jo: “We need single sign-on”",
        "A customer at Acme says: We need single sign-on",
    ],
)
def test_what_a_colleague_relays_is_not_the_colleagues(text):
    assert said(user="UANN", text=text) == [("We need single sign-on", None, None)]


@pytest.mark.parametrize(
    ("subject", "body", "voice"),
    [
        (
            "Invoices",
            "Hi team,\r\n\r\nThey never arrive.\r\n\r\nKind regards,\r\nJo Park\r\nAcme Ltd",
            ("Invoices\nThey never arrive.", "jo@acme.example"),
        ),
        (
            "Re: Your order has shipped",
            "It has not.\n\nOn 1 July 2026, Shop wrote:\n> Good news!",
            ("It has not.", "jo@acme.example"),
        ),
        (
            "Fwd: Late again",
            "FYI\n--- Forwarded message ---\nFrom: Kim <kim@b.example>\nDate: 1 July\n\nThird time.\n-- \nKim",
            ("Late again\nThird time.", "kim@b.example"),
        ),
    ],
)
def test_an_email_gives_its_senders_own_words(subject, body, voice):
    file = {"filetype": "email", "subject": subject, "plain_text": body, "from": [{"address": "Jo@acme.example"}]}
    assert said(user="USLACKBOT", text="", files=[file]) == [(*voice, None)]


@pytest.mark.parametrize(
    ("tone", "replies"),
    [
        (Tone.ANSWER, ["We’ll take a look", "Could you send a screenshot?", "Should be fixed now", "Try reloading"]),
        (Tone.ECHO, ["+1", "same here", "Happens to me too", "We are also seeing this", "Any update?"]),
        (Tone.OTHER, ["It is too slow", "I logged in and it crashed", "Can you add dark mode?", "I will cancel"]),
    ],
)
def test_a_replys_tone(tone, replies):
    assert {tone_of(reply) for reply in replies} == {tone}


def test_one_persons_twenty_replies_share_a_mention_with_their_first_message():
    messages = [{"ts": f"1.{n:06}", "thread_ts": "1.000000", "user": "UJO", "text": f"Broken {n}"} for n in range(21)]
    kept = customers_posts(map(read_post, messages))

    assert len(kept) == 21
    assert len({post.feedback()[0].mention_keys.thread for post in kept}) == 1


PIECES = [*"<>|*_`:\n @#!★", "```", "&gt;", "From: ", "Rating", "by ", "New ticket", "Error: ", "9", "word "]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_markup_is_read_without_failing(text):
    card = {"title": text, "text": text, "footer": text, "fields": [{"title": text, "value": text}]}
    email = {"filetype": "email", "subject": text, "plain_text": text}
    voices = said(user="UANN", text=text) + posted(text=text, attachments=[card]) + said(user="U", files=[email])

    assert all(words.strip() for words, _, _ in voices)
