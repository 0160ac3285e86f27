import pytest

from bot.importing.downloads import is_slacks
from bot.importing.uploads import MOST_FAILURES, answer_uploads, import_uploads
from bot.jobs.analysing import analyse_new_feedback
from bot.jobs.erasing import finish_erasures
from ideasum.readers import MAX_FILE_BYTES
from tests.importing.samples import CRASH, SLOW, dated, held, statements, table
from tests.slack.fake import FakeSlack
from tests.slack.workspace import ALICE, BOB, BOT_TOKEN, BOT_USER, GUEST, OUTSIDER

on_both_engines = pytest.mark.parametrize("bot_database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
def bot_database_url(request):
    return request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_url")


@pytest.fixture
def channel(slack):
    channel = slack.add_channel("feedback", members=(ALICE, BOB, GUEST))
    slack.invite(channel)
    return channel


@pytest.fixture
def work(run_jobs):
    return lambda: run_jobs(finish_erasures, import_uploads, analyse_new_feedback, answer_uploads)


@on_both_engines
def test_an_uploaded_table_is_imported_once_and_summarised_alone_in_its_thread(slack, bot, channel, work, run_jobs):
    for text in CRASH:
        slack.post(channel, text)
    ts, _ = slack.upload(channel, "survey.csv", dated(SLOW))
    [reply] = work()
    assert (reply.channel, reply.thread, reply.visible_to) == (channel, ts, None)
    assert "5 pieces of feedback added" in reply.words
    assert "slow" in reply.words and "crash" not in reply.words

    slack.deliver(slack.events[-1])
    run_jobs()
    assert len(slack.downloads) == 1
    slack.upload(channel, "again.csv", table(date=["2026-06-24", "2026-06-23"], feedback=SLOW[:2:-1]))
    assert "0 pieces of feedback added, 2 already there" in work()[0].words
    assert held(bot.database, channel) == sorted(SLOW + CRASH)


@on_both_engines
def test_an_import_can_be_undone_stays_undone_and_can_be_made_again(slack, bot, channel, work, run_jobs):
    slack.upload(channel, "survey.csv", dated(SLOW))
    [reply] = work()
    [undone] = slack.click(reply, "Undo import", user=BOB)
    assert undone.ts == reply.ts and "slow" not in undone.words
    run_jobs()
    assert held(bot.database, channel) == statements(bot.database, channel) == []
    slack.click(undone, "Import again")
    [summary] = work()
    assert summary.ts == reply.ts and "slow" in summary.words


@pytest.mark.parametrize("user", [GUEST, OUTSIDER])
def test_only_a_full_member_can_undo_an_import(slack, bot, channel, work, user):
    slack.upload(channel, "survey.csv", dated(SLOW))
    [refusal] = slack.click(work()[0], "Undo import", user=user)
    assert refusal.visible_to == user
    assert held(bot.database, channel) == sorted(SLOW)


def test_another_column_replaces_the_one_that_was_imported(slack, bot, channel, work):
    slack.upload(channel, "tickets.csv", table(feedback=SLOW, agent_notes=CRASH))
    slack.click(work()[0], "agent_notes")
    assert "crash" in work()[0].words
    assert held(bot.database, channel) == sorted(CRASH)


def test_ambiguous_dates_are_asked_about(slack, bot, channel, work):
    slack.upload(channel, "survey.csv", table(date=["03/04/2026", "05/06/2026", "01/02/2026"], feedback=SLOW[:3]))
    [question] = work()
    assert held(bot.database, channel) == []
    slack.click(question, "Day first")
    assert "3 pieces of feedback added" in work()[0].words


def test_undated_rows_count_for_all_time_but_in_no_period(slack, bot, channel, work):
    slack.upload(channel, "notes.txt", "\n".join(SLOW).encode())
    assert "Undated feedback (5)" in work()[0].words
    assert "slow" in slack.command("summarize all", channel)[-1].words
    assert "slow" not in slack.command("summarize 7d", channel)[-1].words


@on_both_engines
@pytest.mark.parametrize("what", ["file", "message"])
def test_deleting_the_file_or_its_message_erases_the_import(slack, bot, channel, work, what):
    ts, file = slack.upload(channel, "survey.csv", dated(SLOW))
    posted = slack.events[-1]
    work()
    slack.delete_file(file) if what == "file" else slack.delete(channel, ts)
    slack.deliver(posted)
    assert work() == []
    assert held(bot.database, channel) == statements(bot.database, channel) == []


def test_a_file_uploaded_while_the_bot_was_down_is_found_by_catching_up(slack, bot, channel, run_jobs):
    with slack.app_down():
        slack.upload(channel, "survey.csv", dated(SLOW))
    run_jobs()
    assert held(bot.database, channel) == sorted(SLOW)


def test_images_logs_numbers_and_our_own_exports_are_left_alone(slack, bot, channel, work):
    log = "\n".join(f"2026-06-20 10:00:{second} ERROR worker.pool connection refused" for second in range(10, 40))
    slack.upload(channel, "screen.png", b"\x89PNG\r\n\x1a\n")
    slack.upload(channel, "main.py", "\n".join(SLOW).encode(), filetype="text")
    slack.upload(channel, "ideas.csv", dated(SLOW), user=BOT_USER)
    slack.upload(channel, "drive.csv", dated(SLOW), is_external=True)
    assert work() == slack.downloads == []
    slack.upload(channel, "output.txt", log.encode())
    slack.upload(channel, "sales.csv", table(month=[1, 2, 3], total=[10, 20, 30]))
    slack.upload(channel, "config.json", b'{"retries": 3,')
    assert work() == held(bot.database, channel) == []


def test_in_a_shared_channel_the_stub_is_looked_up_and_the_reply_goes_to_the_inviter(slack, work):
    channel = slack.add_channel("partners", members=(ALICE, OUTSIDER), shared=True)
    slack.invite(channel)
    file = slack.add_file("survey.csv", dated(SLOW), OUTSIDER)
    slack.post(
        channel, "", OUTSIDER, subtype="file_share", files=[{"id": file["id"], "file_access": "check_file_info"}]
    )
    [reply] = work()
    assert reply.visible_to == ALICE and "slow" in reply.words


def test_a_login_page_is_not_taken_for_the_file(slack, bot, channel, work):
    _, file = slack.upload(channel, "survey.csv", dated(SLOW))
    slack.redirects[file] = "/signin/page"
    [reply] = work()
    assert "sign-in page" in reply.words
    assert held(bot.database, channel) == []


def test_the_token_follows_a_redirect_within_slack_and_goes_to_no_other_server(slack, bot, channel, work, clock):
    elsewhere = FakeSlack(clock)
    try:
        slack.upload(channel, "a.csv", dated(CRASH), url_private_download=f"{elsewhere.url}/files/F1/a.csv")
        slack.redirects[slack.upload(channel, "b.csv", dated(CRASH))[1]] = f"{elsewhere.url}/files/F1/b.csv"
        slack.redirects[slack.upload(channel, "c.csv", b"")[1]] = slack.add_file("c.csv", dated(SLOW))["url_private"]
        work()
    finally:
        elsewhere.close()
    assert elsewhere.downloads == []
    assert {token for _, token in slack.downloads} == {f"Bearer {BOT_TOKEN}"}
    assert held(bot.database, channel) == sorted(SLOW)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://files.slack.com/files-pri/T1-F1/a.csv", True),
        ("https://files.slack-gov.com/a.csv", True),
        ("http://files.slack.com/a.csv", False),
        ("https://files.slack.com.example/a.csv", False),
        ("https://notslack.com/a.csv", False),
        ("https://files.slack.com@other.example/a.csv", False),
        ("https://other.example\\.slack.com/a.csv", False),
        ("https://[broken", False),
    ],
)
def test_which_addresses_count_as_slacks(url, expected):
    assert is_slacks(url, "http://127.0.0.1:1/api/") is expected


def test_a_file_past_the_limit_is_refused_without_a_download(slack, channel, work):
    slack.upload(channel, "<!channel>.csv", b"", size=MAX_FILE_BYTES + 1)
    [reply] = work()
    assert "Nothing was imported" in reply.words and "<!channel>" not in reply.payload["text"]
    assert slack.downloads == []


def test_a_failing_slack_is_tried_again_and_in_the_end_people_are_told(slack, channel, work, clock):
    slack.fail("files.info", "fatal_error")
    slack.upload(channel, "survey.csv", dated(SLOW))
    said = []
    for _ in range(MOST_FAILURES + 2):
        said += work()
        clock.advance(hours=2)
    assert len(slack.calls_to("files.info")) == MOST_FAILURES
    slack.fail("files.info", None)
    [apology] = said
    slack.click(apology, "Try again")
    assert "slow" in work()[0].words


def test_personal_details_in_the_name_of_a_file_are_masked(slack, channel, work):
    slack.upload(channel, "from jo@example.com today.csv", dated(SLOW))
    [reply] = work()
    [undone] = slack.click(reply, "Undo import")
    for sent in (reply, undone):
        assert "today.csv" in sent.words and "jo@example.com" not in sent.words
