"""The demo: made-up feedback for an imaginary shop, sent through the bot's own store and pipeline."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from importlib.resources import files
from tempfile import TemporaryDirectory
from threading import Event

from bot.analysing.analyst import Analyst
from bot.answering.summaries import Summaries
from ideasum.readers import read_feedback
from ideasum.records import Progress, no_progress
from ideasum.summary import Summary, build_summary, list_details
from ideasum.summary.records import Details
from ideasum.workers import Workers
from storage import channels, intake
from storage.database import open_database
from storage.feedback import Entry, feedback_id

SAMPLE = files(__name__) / "made-up-feedback.csv"
PLACE = "#made-up-feedback"


def summarize_sample(workers: Workers, progress: Progress = no_progress) -> tuple[Summary, Details]:
    channel = channels.Channel("demo", PLACE.removeprefix("#"))
    reading = read_feedback(SAMPLE.read_bytes(), SAMPLE.name)
    entries = [Entry(replace(piece, id=feedback_id(channel.id, piece.id))) for piece in reading.feedback]
    now = partial(datetime.now, UTC)
    with TemporaryDirectory() as folder, open_database(f"sqlite:///{folder}/demo.sqlite3") as database:
        with database.write() as connection:
            channels.add(connection, channel)
        intake.import_entries(database, channel.id, entries, now())
        with closing(Analyst(database, workers, now, Event())) as analyst:
            analyst.finish(channel.id, progress)
        sources = Summaries(database).sources([channel.id])
        summary = build_summary(sources)
        return summary, list_details(sources, summary)
