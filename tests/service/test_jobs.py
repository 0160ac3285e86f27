from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from bot.jobs import Job, scheduler
from bot.running.web import health
from tests.slack.fake import wait_for


def test_a_failing_job_is_logged_once_and_goes_on_running(bot, monkeypatch, caplog):
    runs = []

    def job(bot):
        runs.append(bot)
        raise ValueError

    monkeypatch.setattr(scheduler, "JOBS", [Job(job, 0.01)])
    with scheduler.running_jobs(bot):
        wait_for(lambda: len(runs) >= 3)

    assert caplog.text.count("A job failed") == 1


def test_stopping_tells_a_long_job_and_waits_for_it(bot, monkeypatch):
    steps = []

    def job(bot):
        steps.append("started")
        bot.stopping.wait()
        steps.append("finished")

    monkeypatch.setattr(scheduler, "JOBS", [Job(job, 3600)])
    with scheduler.running_jobs(bot):
        wait_for(lambda: steps)

    assert steps == ["started", "finished"]


def test_stopping_cuts_short_the_wait_for_a_rate_limit(slack, bot):
    slack.retry_after = 3600
    slack.fail("conversations.history", "ratelimited")
    slack.invite(slack.add_channel("feedback"))
    with scheduler.running_jobs(bot):
        wait_for(lambda: slack.calls_to("conversations.history"))

    assert len(slack.calls_to("conversations.history")) == 1


def test_health_reports_the_backlog_and_a_database_that_is_down(slack, bot):
    channel = slack.add_channel("feedback")
    slack.invite(channel)
    slack.post(channel, "Search is slow")
    assert health(bot, connected=True)["backlog"] == {"events": 0, "backfills": 1, "texts": 1, "updates": 0}

    @event.listens_for(bot.database.engine, "before_execute")
    def refuse(*_):
        raise OperationalError("SELECT", None, Exception())

    assert health(bot, connected=True) == {"ok": False, "connection": "http", "database": "down", "backlog": None}
