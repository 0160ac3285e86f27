"""The channels of real reviews on which the service is timed. They are built once, and copied for each run."""

import json
import pickle
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import timedelta
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from bot.analysing.analyst import Analyst
from bot.context import real_time
from ideasum.readers import read_feedback
from ideasum.workers import Workers
from storage import analyses, channels, feedback, intake
from storage.database import open_database, pieces
from storage.feedback import Entry, feedback_id
from storage.schema import declared_schema
from tests.storage.databases import create_database, running_postgresql

LARGE, SMALL, BUSY = "C0LARGE001", "C0SMALL001", "C0BUSY0001"
SMALL_SIZE = 1000


class Built(NamedTuple):
    path: str  # of an SQLite database
    sizes: dict[str, int]  # messages, by channel
    regrouping: dict[str, float]  # seconds, by channel
    texts: list[str]  # to post


def build_channels(folder, cache):
    """With their dates spread over the last year. What `cache` already holds is used again."""
    notes, path = cache / "channels.json", cache.resolve() / "channels.sqlite3"
    if not notes.exists():
        reviews = _load_reviews(folder, cache)
        contents = {BUSY: reviews[:200], LARGE: reviews, SMALL: reviews[-SMALL_SIZE:]}  # the first starts the workers
        path.unlink(missing_ok=True)
        with (
            open_database(f"sqlite:///{path}") as database,
            closing(Analyst(database, Workers(), real_time, Event())) as analyst,
        ):
            regrouping = {name: _fill(database, analyst, name, held) for name, held in contents.items()}
        # Reviews from across the year, with a word more, so that they are neither all on one topic nor exact repeats.
        texts = [f"Honestly, {piece.text}" for piece, _ in reviews[:: max(len(reviews) // 3000, 1)]]
        sizes = {name: len(held) for name, held in contents.items()}
        notes.write_text(json.dumps(Built(str(path), sizes, regrouping, texts)))
    return Built(*json.loads(notes.read_text()))


@contextmanager
def copy_of(built, engine):
    """The URL of a database that holds the channels."""
    if engine == "sqlite":
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{shutil.copy(built.path, folder)}"
        return
    with running_postgresql() as server:
        url = create_database(server)
        _copy_to_postgresql(built.path, url)
        yield url


def _copy_to_postgresql(path, url):
    with closing(sqlite3.connect(path)) as source, open_database(url) as database:
        with database.write() as connection:
            cursor = connection.connection.cursor()
            cursor.execute("SET LOCAL session_replication_role = replica")  # the references have been checked once
            for table in declared_schema().sorted_tables:
                columns = ", ".join(f'"{column.name}"' for column in table.c)
                with cursor.copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
                    for row in source.execute(f"SELECT {columns} FROM {table.name}"):
                        copy.write_row(row)
            cursor.execute("SELECT setval('feedback_number_seq', max(number)) FROM feedback")
        # A server that had been running would have done both long since.
        with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")


def _load_reviews(folder, cache):
    """Each review with its analysis, oldest first."""
    reviews = []
    for path in sorted(folder.glob("*-reviews.csv")):
        cached = cache / f"{path.stem}.pickle"
        if not cached.exists():
            read = list(read_feedback(path.read_bytes(), path.name).feedback)
            with Workers() as workers:
                cached.write_bytes(pickle.dumps((read, workers.analyse(read))))
        reviews += zip(*pickle.loads(cached.read_bytes()), strict=True)
    return sorted(reviews, key=lambda review: review[0].time)


def _fill(database, analyst, channel_id, reviews):
    """Store analysed reviews, and return the seconds that it takes to group them."""
    now, step = real_time(), timedelta(days=365) / len(reviews)
    moved = [
        (replace(piece, id=feedback_id(channel_id, str(row)), time=now - step * (len(reviews) - row)), analysis)
        for row, (piece, analysis) in enumerate(reviews)
    ]
    with database.write() as connection:
        channels.add(connection, channels.Channel(channel_id, channel_id, state=channels.State.IMPORTED))
    intake.import_entries(database, channel_id, [Entry(piece) for piece, _ in moved], now)
    for some in pieces(moved):
        with database.write() as connection:
            stored = feedback.get(connection, channel_id, [piece.id for piece, _ in some])
            analyses.save(connection, channel_id, [(stored[piece.id], analysis) for piece, analysis in some])
    start = time.perf_counter()
    analyst.finish(channel_id)
    return time.perf_counter() - start
