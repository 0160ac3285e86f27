"""Time the Slack service on a large and a small channel of real reviews, on SQLite and on PostgreSQL.

    python -m benchmarks.service FOLDER [--cache FOLDER] [--database sqlite|postgresql] [--part answers|idle|acks]

FOLDER holds the *-reviews.csv files. With --cache, each file's analyses and the grouped channels are kept there and
used again; delete its channels.json to group them afresh. Slack is the tests' fake, on loopback.
"""

import argparse
import gc
import os
import signal
import statistics
import subprocess
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from sqlalchemy import text

from benchmarks.service_channels import BUSY, LARGE, SMALL, build_channels, copy_of
from bot.analysing.pool import IDLE_WORKERS_STOP_AFTER
from bot.context import open_bot, real_time
from bot.jobs import JOBS
from bot.jobs.digesting import post_digests
from bot.running.app import build_app
from bot.settings import Settings
from ideasum.catalogue.updating import REGROUPING_GROWTH
from ideasum.records import Feedback
from ideasum.workers import Workers, default_worker_count
from storage import catalogues, digests
from storage.database import open_database
from tests.service.process import COMMAND, Service
from tests.slack.fake import FakeSlack, wait_for
from tests.slack.transports import in_process
from tests.slack.workspace import BOT_TOKEN

ENGINES, PARTS = ("sqlite", "postgresql"), ("answers", "idle", "acks")
ROUNDS = 20
SMALL_ROUNDS = 4
SETTLING_SECONDS = 16  # for the job that returns free memory
EVENTS_A_SECOND, ACK_SECONDS = 100, 60
QUESTIONS = (
    "what do people say about notifications?",
    "top complaints last week",
    "what's new?",
    "is login a problem?",
)


def time_analysis(database, texts):
    """In CPU time, in a worker whose models are loaded."""
    batch = [Feedback(str(number), message) for number, message in enumerate(texts[::6])]
    with Workers(1) as workers:
        workers.analyse(batch[:20])
        before = workers.submit(time.process_time).result()
        workers.analyse(batch)
        seconds = workers.submit(time.process_time).result() - before
    report(database, "Messages analysed per second per core", f"{len(batch) / seconds:.0f}")


def size_of(database):
    if database.is_sqlite:
        return Path(database.engine.url.database).stat().st_size
    with database.read() as connection:
        return connection.scalar(text("SELECT pg_database_size(current_database())"))


def time_answers(database, slack, built):
    """Through Bolt in this process, from the request until the fake has the answer. Each round follows new messages."""
    settings = Settings(slack_bot_token=BOT_TOKEN, slack_api_url=slack.api_url)
    with open_bot(settings, database) as bot:
        slack.transport = in_process(build_app(bot), bot)
        report(database, "Loading the channel at start", f"{timed(bot.summaries.refresh):.2f} s")
        for job in JOBS:
            job.run(bot)

        def take_in(channel_id, round):
            for message in built.texts[100 * round : 100 * (round + 1)]:
                slack.post(channel_id, message, slack.add_user(slack.new_id("customer")))
            bot.analyst.run()

        def digest(_):
            before = len(slack.sent)
            with database.write() as connection:
                [weekly] = [one for one in digests.every(connection) if one.channel_ids == (LARGE,)]
                digests.change(connection, weekly.id, due_at=real_time() - timedelta(minutes=1), covered_until=None)
            post_digests(bot)
            return slack.sent[before:]

        requests = {
            "`/ideas summarize`": lambda _: slack.command("summarize", LARGE),
            "`/ideas summarize all`": lambda _: slack.command("summarize all", LARGE),
            "A question": lambda round: slack.mention(QUESTIONS[round % len(QUESTIONS)], LARGE),
            "App Home": lambda _: slack.open_home(),
            "A digest": digest,
        }
        take_in(BUSY, ROUNDS)
        report(database, "The first question, which loads the encoder", f"{timed(requests['A question'], 0):.1f} s")
        seconds = defaultdict(list)
        for round in range(SMALL_ROUNDS):
            seconds[SMALL].append(timed(take_in, SMALL, round))
        rows_before = rows_read(bot)
        for round in range(ROUNDS):
            seconds[LARGE].append(timed(take_in, LARGE, round))
            names = list(requests)
            for name in np.roll(names, round):  # each in turn is the one that finds the ledger out of date
                start = time.perf_counter()
                sent = requests[name](round)
                seconds[name].append(time.perf_counter() - start)
                assert sent and "wrong on my side" not in sent[-1].words, name  # reviews say "went wrong" too
        if not database.is_sqlite:
            scanned, fetched = (rows_read(bot) - rows_before) / ROUNDS
            report(database, "Rows read in a round: by table scans, by index", f"{scanned:,.0f}, {fetched:,.0f}")
    for name in requests:
        report(database, f"{name}: median, p95", milliseconds(seconds[name], 50, 95))
    regrouped_for_each = (1 + REGROUPING_GROWTH) / REGROUPING_GROWTH
    small, large = (statistics.mean(seconds[one][:SMALL_ROUNDS]) for one in (SMALL, LARGE))
    # The small channel's rounds have their regroupings in them. The large one's next is far off.
    large += built.regrouping[LARGE] / built.sizes[LARGE] * 100 * regrouped_for_each
    figures = f"{small:.2f} s, {large:.2f} s ({large / small:.1f}×)"
    report(database, "100 new messages with their share of regrouping: small, large", figures)


def rows_read(bot):
    """PostgreSQL's own count for the large tables, which shows whether the plans use the indexes."""
    if bot.database.is_sqlite:
        return None
    bot.database.close()  # a connection reports its counts when it ends
    time.sleep(1)
    large = "relname IN ('feedback', 'clauses', 'placements', 'import_rows')"
    with bot.database.read() as connection:
        query = f"SELECT sum(seq_tup_read), sum(idx_tup_fetch) FROM pg_stat_user_tables WHERE {large}"
        return np.array(connection.execute(text(query)).one(), float)


def measure_idle(database, slack, service, texts):
    """Resident memory of the service and its workers, after cycles of new messages and requests."""
    process, sizes, busy = psutil.Process(service.pid), [], 0
    for cycle in range(ROUNDS):
        for message in texts[20 * cycle : 20 * (cycle + 1)]:
            slack.post(LARGE, message)
        wait_for(lambda: is_up_to_date(database), 600)
        wait_for_answer(slack, slack.command, "summarize")
        wait_for_answer(slack, slack.mention, QUESTIONS[0])
        if cycle % 5 == 4:
            busy = max(busy, memory_of(process))
            time.sleep(SETTLING_SECONDS)
            sizes.append(process.memory_info().rss / 2**20)
    time.sleep(IDLE_WORKERS_STOP_AFTER.total_seconds())
    report(database, "Memory of all processes: working, idle", f"{busy:.0f} MB, {memory_of(process):.0f} MB")
    report(database, "Memory of the service after 5, 10, 15, 20 cycles", ", ".join(f"{mb:.0f} MB" for mb in sizes))


def wait_for_answer(slack, ask, words):
    before = len(slack.sent)
    ask(words, LARGE)
    wait_for(lambda: any("What people are telling us" in sent.words for sent in slack.sent[before:]))


def memory_of(process):
    return sum(one.memory_info().rss for one in (process, *process.children(recursive=True))) / 2**20


def is_up_to_date(database):
    with database.read() as connection:
        return not catalogues.is_behind(connection, LARGE)


def time_acks(database, slack, service, texts, bulk):
    """Events go out on a fixed schedule, and each is timed from when it was due, while `ideasum import` runs."""
    payloads, stamps = [], []
    transport, slack.transport = slack.transport, lambda payload: payloads.append(payload) or {}

    def send(payload, due):
        return transport(payload) is not None, time.perf_counter() - due

    command = [COMMAND, "import", bulk, "--channel", BUSY]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    importing = subprocess.Popen(command, env=service.environment, start_new_session=True, **quiet)
    gc.disable()  # the sender's own pauses would be timed too
    try:
        with ThreadPoolExecutor(200) as threads:
            start, sent = time.perf_counter(), []
            for number in range(EVENTS_A_SECOND * ACK_SECONDS):
                due = start + number / EVENTS_A_SECOND
                time.sleep(max(due - time.perf_counter(), 0))
                stamps.append(slack.post(BUSY, texts[number % len(texts)]))
                if number % EVENTS_A_SECOND == 0:
                    slack.command("summarize", LARGE)
                sent += [threads.submit(send, payload, due) for payload in payloads[len(sent) :]]
        assert importing.poll() in (None, 0)
    finally:
        gc.enable()
        with suppress(ProcessLookupError):
            os.killpg(importing.pid, signal.SIGKILL)
        importing.wait()
    acknowledged, seconds = zip(*(one.result() for one in sent), strict=True)
    service.wait_for_empty_inbox()
    with database.read() as connection:
        keys = connection.scalars(text("SELECT key FROM feedback WHERE channel_id = :id"), {"id": BUSY})
        lost = len(set(stamps) - set(keys)) + acknowledged.count(False)
    report(database, "Acks during a bulk import: median, p99, slowest", milliseconds(seconds, 50, 99, 100))
    report(database, f"Lost, of {len(payloads):,} events and commands", lost)


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def milliseconds(seconds, *percentiles):
    return ", ".join(f"{1000 * value:,.0f} ms" for value in np.percentile(seconds, percentiles))


def report(database, what, figure):
    print(f"| {'SQLite' if database.is_sqlite else 'PostgreSQL'} | {what} | {figure} |", flush=True)


def run(url, built, bulk, parts):
    with open_database(url) as database, closing(FakeSlack(real_time)) as slack:
        report(database, "Bytes per message", f"{size_of(database) / sum(built.sizes.values()):,.0f}")
        for name, channel_id in {"large": LARGE, "small": SMALL, "busy": BUSY}.items():
            slack.invite(slack.add_channel(name, id=channel_id))
        if "answers" in parts:
            time_analysis(database, built.texts)
            time_answers(database, slack, built)
        if parts & {"idle", "acks"}:
            with Service(slack.api_url, url, "socket", IDEASUM_WORKERS=str(default_worker_count())) as service:
                slack.transport = service.transport(slack)
                first = timed(wait_for_answer, slack, slack.command, "summarize")
                report(database, "`/ideas summarize` as soon as the service has started", f"{first:.2f} s")
                if "idle" in parts:
                    measure_idle(database, slack, service, built.texts)
                if "acks" in parts:
                    time_acks(database, slack, service, built.texts, bulk)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--database", choices=ENGINES, action="append")
    parser.add_argument("--part", choices=PARTS, action="append")
    options = parser.parse_args()
    bulk = max(options.folder.glob("*-reviews.csv"), key=lambda path: path.stat().st_size).resolve()
    with TemporaryDirectory() as scratch:
        cache = options.cache or Path(scratch)
        cache.mkdir(parents=True, exist_ok=True)
        built = build_channels(options.folder, cache)
        print("| Database | What | Measured |\n|---|---|---|")
        print(f"| SQLite | Regrouping all {built.sizes[LARGE]:,} messages | {built.regrouping[LARGE]:.0f} s |")
        for engine in options.database or ENGINES:
            with copy_of(built, engine) as url:
                run(url, built, bulk, set(options.part or PARTS))


if __name__ == "__main__":
    main()
