"""Draws what the bot shows in Slack for the demo's made-up feedback. The renderer only approximates Slack's.

    npm install --prefix NODE slack-blocks-to-jsx@1.1.1 react@18 react-dom@18 @fontsource/lato
    python -m docs.images.draw NODE docs/images digest

It needs Node and Chromium. Name no surface to draw them all.
"""

import json
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.context import open_bot
from bot.demo import SAMPLE
from bot.jobs import JOBS
from bot.running.app import build_app
from bot.settings import Settings
from ideasum.readers import read_feedback
from storage.database import open_database
from tests.slack.fake import FakeSlack
from tests.slack.fixtures import Clock
from tests.slack.transports import in_process
from tests.slack.workspace import ALICE, BOB, BOT_TOKEN, CAROL, walk
from tests.storage.workers import InlineWorkers

WIDTH = 680
THREAD = (
    "Apple Pay has been failing at checkout since Friday's release, and about thirty customers have written in.",
    "Looking now.",
    "The logs show that the merchant certificate expired on Friday night, so the release is not to blame.",
    "Good catch, thanks!",
    "Card payments still work, so support is telling people to pay by card for now.",
    "I will renew the certificate this morning.",
    "Can you also add an expiry alarm, so that this does not happen again?",
    "Sure. We should email everyone whose order failed once it is fixed.",
)
RENDER = """
const { renderToStaticMarkup } = require("react-dom/server"), { Message } = require("slack-blocks-to-jsx");
const props = JSON.parse(require("fs").readFileSync(0, "utf8"));
const hooks = { channel: () => "#feedback", user: () => "@someone" };
const message = require("react").createElement(Message, { ...props, hooks, time: new Date(props.time) });
console.log(renderToStaticMarkup(message));
"""
STYLE = "body :not(pre, pre *) { font-family: Lato !important } body { margin: 0; padding: 16px }"
LOGO = (
    "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'><rect width='36' height='36' rx='8' fill='teal'/></svg>"
)


def surfaces(slack, bot, clock):
    """Eight weeks in a channel that the bot joins before the last. Yields each surface's name and what was sent."""

    def run_jobs():
        before = len(slack.sent)
        for job in JOBS:
            job.run(bot)
        return slack.sent[before:]

    def post(since, until):
        for piece in read_feedback(SAMPLE.read_bytes(), SAMPLE.name).feedback:
            if since <= piece.time < until:
                clock.time = piece.time
                slack.post(channel, piece.text, slack.add_user(piece.id))
        clock.time = until

    channel = slack.add_channel("feedback")
    start, invited, sunday, monday = (
        datetime(2026, month, day, hour, tzinfo=UTC)
        for month, day, hour in ((5, 1, 0), (6, 22, 10), (6, 28, 0), (6, 29, 9))
    )
    post(start, invited)
    slack.invite(channel)
    run_jobs()
    post(invited, sunday)
    yield from (("alert", sent) for sent in run_jobs()[:1])
    post(sunday, monday)
    digest = run_jobs()[-1]
    yield "digest", digest
    yield "summary", slack.command("summarize", channel)[-1]
    yield "question", slack.mention("what do people say about the sheets?", channel)[-1]
    yield "quiet", slack.command("summarize yesterday", channel)[-1]
    first = next(node for node in walk(digest.blocks) if "options" in node)["options"][0]["text"]["text"]
    idea = slack.click(digest, first)[-1]
    yield "idea", idea
    for name, label in (("rename", "Rename"), ("merge", "Merge"), ("take-out", "Take a message out")):
        form = slack.click(idea, label)[-1]
        yield name, form
        idea = slack.click(form, "Back")[-1]
    form = slack.click(idea, "Mark as fixed")[-1]
    yield "fix", form
    yield "edited", slack.submit(form, "https://tracker.example/1")[-1]
    yield "home", slack.open_home()[-1]
    yield "digests", slack.command("digest", channel)[-1]
    yield "terms", slack.command("terms", channel)[-1]
    thread = slack.post(channel, THREAD[0], ALICE)
    for remark, user in zip(THREAD[1:], cycle((BOB, CAROL, ALICE))):
        slack.post(channel, remark, user, thread=thread)
    yield "tldr", slack.shortcut(channel, thread)[-1]
    yield "help", slack.command("", channel)[-1]


def draw(blocks, time, node, picture):
    for part in walk(blocks):
        part.pop("verbatim", None)  # this renderer, unlike Slack, would take it to mean no formatting
    props = json.dumps({"blocks": blocks, "name": "ideasum", "logo": LOGO, "time": time.isoformat()})
    markup = subprocess.run(["node", "-e", RENDER], cwd=node, input=props, text=True, stdout=-1, check=True).stdout
    sheets = (
        "slack-blocks-to-jsx/dist/style.css",
        *(f"@fontsource/lato/{face}.css" for face in (400, 700, "400-italic")),
    )
    links = "".join(f'<link rel="stylesheet" href="{(node / "node_modules" / sheet).as_uri()}">' for sheet in sheets)
    measure = "onload = () => document.fonts.ready.then(() => document.title = document.body.offsetHeight)"
    with TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        page.write_text(
            f'<!doctype html><meta charset="utf-8">{links}<script>{measure}</script><style>{STYLE}</style>{markup}'
        )
        height = int(_chromium(page, 600, "--dump-dom").split("<title>")[1].split("<")[0])
        _chromium(page, height, f"--screenshot={picture}")


def _chromium(page, height, task):
    offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
    options = ["--headless", "--no-sandbox", "--hide-scrollbars", "--virtual-time-budget=2000", *offline]
    command = ["chromium", *options, f"--window-size={WIDTH},{height}", task, page.as_uri()]
    return subprocess.run(command, text=True, capture_output=True, check=True).stdout


def main(node, folder, *wanted):
    clock = Clock()
    with TemporaryDirectory() as data, closing(FakeSlack(clock)) as slack:
        settings = Settings(slack_bot_token=BOT_TOKEN, slack_api_url=slack.api_url)
        with (
            open_database(f"sqlite:///{data}/db") as database,
            open_bot(settings, database, clock, InlineWorkers()) as bot,
        ):
            slack.transport = in_process(build_app(bot), bot)
            for name, sent in surfaces(slack, bot, clock):
                if name in wanted or not wanted:
                    blocks = json.loads(json.dumps(sent.blocks))
                    draw(blocks, clock(), Path(node).resolve(), Path(folder, f"{name}.png").resolve())


if __name__ == "__main__":
    main(*sys.argv[1:])
