import json

import pytest

from ideasum.errors import InputError
from ideasum.readers import NoFeedbackError
from ideasum.readers.slack_export import is_slack_export, read_export
from tests.readers.samples import as_zip, read

ASKED = {"user": "U1", "ts": "1710000000.000100", "thread_ts": "1710000000.000100", "text": "Sync &amp; export fail"}
ANSWERED = {"user": "U2", "ts": "1710090000.000100", "thread_ts": ASKED["ts"], "text": "Thanks, we will look into it"}
JOINED = {"user": "U3", "ts": "1709990000.000100", "subtype": "channel_join", "text": "<@U3> has joined the channel"}
FILES = {
    "channels.json": [{"id": "C1", "name": "support"}, {"id": "C2", "name": "idées"}, {"id": "C3", "name": "quiet"}],
    "groups.json": [{"id": "G1", "name": "board"}],
    "dms.json": [{"id": "D1"}],
    "support/2024-03-10.json": [ANSWERED],
    "support/2024-03-09.json": [ASKED, JOINED, {"type": "canvas"}],
    "idées/2024-03-09.json": [{"user": "U4", "ts": ASKED["ts"], "text": "Please add tabs"}],
    "board/2024-03-09.json": [{"user": "U2", "ts": ASKED["ts"], "text": "The merger is off"}],
    "D1/2024-03-09.json": [{"user": "U2", "ts": ASKED["ts"], "text": "Between us two"}],
}


def export(files=FILES, folder=""):
    return as_zip({folder + path: json.dumps(content) for path, content in files.items()})


@pytest.mark.parametrize("folder", ["", "Acme Slack export/"])
def test_an_export_gives_each_channels_messages_in_order_and_no_direct_message(folder):
    assert is_slack_export(export(folder=folder))
    channels = read_export(export(folder=folder))
    assert [channel[:3] for channel in channels] == [
        ("C1", "support", False),
        ("C2", "idées", False),
        ("G1", "board", True),
    ]
    assert channels[0].messages == [JOINED, ASKED, ANSWERED]


def test_its_feedback_is_what_customers_wrote_in_public_channels():
    reading = read(export(), "export.zip")
    assert [(piece.id, piece.text, piece.attributes["channel"]) for piece in reading.feedback] == [
        (f"support:{ASKED['ts']}", "Sync & export fail", "support"),
        (f"idées:{ASKED['ts']}", "Please add tabs", "idées"),
    ]
    assert reading.notes[-1].startswith("Private channels left out: 1.")


def test_an_export_of_notices_holds_no_feedback():
    with pytest.raises(NoFeedbackError):
        read(export({"channels.json": FILES["channels.json"], "support/2024-03-09.json": [JOINED]}), "export.zip")


def test_one_damaged_day_refuses_the_whole_export():
    files = {path: json.dumps(content) for path, content in FILES.items()} | {"board/2024-03-10.json": '[{"ts": "17'}
    with pytest.raises(InputError, match=r"board/2024-03-10\.json"):
        read_export(as_zip(files))


@pytest.mark.parametrize("damage", [{"text": 5}, {"files": [None]}])
def test_a_damaged_message_is_named(damage):
    with pytest.raises(InputError, match=ASKED["ts"]):
        read(export({"channels.json": FILES["channels.json"], "support/2024-03-09.json": [ASKED | damage]}), "a.zip")


def test_other_files_are_not_exports():
    assert not is_slack_export(b"id,text\n")
    assert not is_slack_export(as_zip({"feedback.csv": "id,text\n"}))
