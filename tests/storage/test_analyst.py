"""The real pipeline on the real store."""

import os
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from bot.analysing.analyst import Analyst
from bot.answering.summaries import Summaries
from ideasum.errors import InputError
from ideasum.summary import build_summary
from ideasum.workers import Workers
from storage import analyses, catalogues, ideas, leases
from storage.database import Database
from tests.importing.samples import CRASH, SLOW
from tests.storage.rig import NOW, Rig
from tests.storage.workers import InlineWorkers


class WatchedWorkers(InlineWorkers):
    def __init__(self, trips_over=lambda text: False):
        super().__init__()
        self.trips_over, self.read = trips_over, []

    def analyse(self, feedback):
        if any(self.trips_over(piece.text) for piece in feedback):
            raise ValueError(feedback)
        self.read += [piece.text for piece in feedback]
        return super().analyse(feedback)


def analyst_of(channel, workers=None):
    return Analyst(channel.database, workers or InlineWorkers(), lambda: NOW, Event())


def post(channel, texts):
    for text in texts:
        channel.put(text, text)


def mentions(summaries):
    return {idea.statement.lower(): idea.mentions for idea in build_summary(summaries.sources(["C1"])).ideas}


def test_only_new_text_is_analysed_and_summaries_follow_each_change(channel):
    workers, summaries = WatchedWorkers(), Summaries(channel.database)
    analyst = analyst_of(channel, workers)
    post(channel, SLOW[:4])
    analyst.run()
    [(statement, before)] = mentions(summaries).items()
    assert "slow" in statement
    post(channel, SLOW)
    analyst.run()
    [after] = mentions(summaries).values()
    assert after > before
    assert sorted(workers.read) == sorted(SLOW)
    channel.delete(*SLOW)
    assert mentions(summaries) == {}
    analyst.run()
    assert channel.ideas() == {}


def test_two_replicas_do_no_work_twice(channel):
    post(channel, SLOW + CRASH)
    replicas = [WatchedWorkers(), WatchedWorkers()]
    with Database(channel.database.url) as second, ThreadPoolExecutor() as threads:
        analysts = [analyst_of(channel, replicas[0]), analyst_of(Rig(second), replicas[1])]
        list(threads.map(Analyst.run, analysts))
    assert sorted(replicas[0].read + replicas[1].read) == sorted(SLOW + CRASH)
    assert list(channel.ideas().values()) == [5, 5]


def test_a_channel_in_another_replicas_hands_is_left_to_it(channel):
    post(channel, SLOW)
    channel.write(leases.take, "analysis C1", "other", NOW)
    analyst_of(channel).run()
    assert channel.read(analyses.backlog) == len(SLOW)


def test_a_text_that_breaks_the_analysis_holds_up_no_other_and_stays_out_of_the_log(channel, caplog):
    post(channel, SLOW)
    channel.put("odd", "private words")
    analyst_of(channel, WatchedWorkers(lambda text: "private" in text)).run()
    assert not channel.read(catalogues.is_behind, "C1")
    assert list(channel.ideas().values()) == [5]
    assert "C1/odd" in caplog.text and "private words" not in caplog.text


def test_when_all_analysis_fails_the_texts_go_on_waiting(channel):
    post(channel, SLOW)
    analyst_of(channel, WatchedWorkers(lambda text: True)).run()
    assert channel.read(analyses.backlog) == len(SLOW)


def test_a_split_is_saved_and_leaves_unplaced_text_to_the_next_update(channel):
    analyst = analyst_of(channel)
    post(channel, [*SLOW, "Search is far too slow", "The search is slow to load", "The search box is slow"])
    analyst.run()
    [idea] = channel.read(ideas.every, "C1")
    channel.put("late", "Search is slow")
    channel.analyse()
    halves = [channel.read(ideas.get, half) for half in analyst.split(idea.id)]
    assert [half.edits.split for half in halves] == [True, True]
    assert sum(half.size for half in halves) == idea.size
    assert channel.read(catalogues.needs_update, "C1")
    with pytest.raises(InputError, match="no longer exists"):
        analyst.split("gone")


def test_real_workers_do_the_work_and_are_replaced_when_one_dies(sqlite_url):
    with Database(sqlite_url) as database, closing(analyst_of(channel := Rig(database), Workers(1))) as analyst:
        with pytest.raises(BrokenExecutor):
            analyst.in_worker(os._exit, 1)
        post(channel, SLOW)
        analyst.run()
        assert list(channel.ideas().values()) == [5]
