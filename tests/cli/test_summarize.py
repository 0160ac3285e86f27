import csv
import io
import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from ideasum import summarizing
from ideasum.errors import InputError
from tests.readers.samples import as_csv
from tests.storage.workers import InlineWorkers

CRASHES = ["The app crashes", "The app keeps crashing", "This app crashes a lot", "The app crashes all the time"]
COFFEE = [
    "The coffee smells great",
    "This coffee smells wonderful",
    "The coffee smells so good",
    "Your coffee smells great",
]
ROWS = [
    ["id", "date", "Plan", "stars", "text"],
    *([f"c{n}", f"2026-03-{n + 1:02} 18:00", "Free", 1, CRASHES[n % 4]] for n in range(12)),
    *([f"s{n}", f"2026-04-{n + 1:02} 18:00", "Pro", 5, COFFEE[n % 4]] for n in range(12)),
    ["n", "2026-04-20 18:00", "Pro", 3, "N/A"],
]


@pytest.fixture(autouse=True)
def _in_a_folder_with_feedback(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(summarizing, "Workers", InlineWorkers)
    (tmp_path / "a.csv").write_text(as_csv(ROWS))
    (tmp_path / "undated.txt").write_text("\n".join(CRASHES))


def run(*arguments, input=None):
    result = CliRunner().invoke(app, ["summarize", *arguments], input=input, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def summary(*arguments, **options):
    return json.loads(run(*arguments, "--format", "json", **options).stdout)


def test_results_go_to_standard_output_and_notes_to_standard_error():
    result = run("a.csv")
    assert result.stdout.startswith("What people are telling us in a.csv")
    assert "crash" in result.stdout
    assert "\x1b" not in result.stdout
    assert 'Columns used: text "text"; date "date"; rating "stars"; id "id".' in result.stderr


def test_json_has_the_files_ids_and_counts_non_answers():
    found = summary("a.csv")
    assert (found["read"], found["skipped"]) == (25, {"no_answer": 1})
    assert [set(idea["message_ids"]) for idea in found["ideas"]] == [{f"{c}{n}" for n in range(12)} for c in "cs"]
    assert len(summary("a.csv", "--top", "1")["ideas"]) == 1


def test_standard_input_reads_as_the_file_does():
    assert summary("-", input=as_csv(ROWS)) == summary("a.csv")


def test_several_files_keep_their_ids_apart_and_one_named_twice_counts_once(tmp_path):
    (tmp_path / "b.csv").write_text(as_csv(ROWS))
    found = summary("a.csv", "b.csv", "./a.csv", "--by", "file")
    assert found["read"] == 50
    assert {"a.csv:c0", "b.csv:c0"} <= set(found["ideas"][0]["message_ids"])


@pytest.mark.parametrize(
    ("options", "read"),
    [
        (["--since", "2026-04-01"], 13),
        (["--until", "3 March 2026"], 3),
        (["--until", "2026-03-03 12:00"], 2),
        (["--since", "02/03/2026", "--until", "04/03/2026", "--day-first"], 3),
        (["--since", "2030-01-01"], 0),
    ],
)
def test_since_and_until_take_whole_days_unless_given_a_time(options, read):
    assert summary("a.csv", *options)["read"] == read


def test_about_keeps_one_topic():
    [idea] = summary("a.csv", "--about", "coffee")["ideas"]
    assert "coffee" in idea["statement"]


def test_by_names_a_column_in_any_case():
    assert "where Plan is Free" in " ".join(run("a.csv", "--by", "plan").stdout.split())


def test_the_classic_method_can_be_chosen():
    assert summary("a.csv", "--method", "classic")["ideas"]


@pytest.mark.parametrize(("name", "start"), [("r.html", "<!doctype html>"), ("r.md", "#"), ("r.json", "{")])
def test_the_outputs_name_chooses_the_format(tmp_path, name, start):
    assert run("a.csv", "-o", name).stdout == ""
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


def test_feedback_csv_has_every_piece_and_opens_in_excel(tmp_path):
    run("a.csv", "--format", "feedback-csv", "-o", "out.csv")
    saved = (tmp_path / "out.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert {(row["message_id"], row["Plan"]) for row in rows} == {(row[0], row[2]) for row in ROWS[1:]}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.csv"], "Cannot read missing.csv: No such file"),
        (["."], "it is a folder"),
        (["a.csv", "missing.csv"], "missing.csv"),
        (["a.csv", "--text-column", "txt"], 'Did you mean "text"'),
        (["a.csv", "--by", "country"], '--by: there is no column "country".*"Plan"'),
        (["a.csv", "--about", " "], "--about needs a topic"),
        (["a.csv", "--since", "soon"], '--since: "soon" is not a date'),
        (["a.csv", "--until", "01/02/2026"], "--until: .*--day-first"),
        (["a.csv", "--since", "2026-04-01", "--until", "2026-03-01"], "ends before it starts"),
        (["undated.txt", "--since", "2026-04-01"], "need dates"),
        (["a.csv", "-o", "a.csv"], "would replace the feedback"),
        (["a.csv", "-o", "nowhere/r.html"], "no folder nowhere"),
        (["a.csv", "-o", "r.xlsx"], "Use .csv"),
    ],
)
def test_a_bad_option_fails_before_any_analysis(monkeypatch, arguments, cause):
    monkeypatch.setattr(summarizing, "Workers", lambda: pytest.fail("the analysis started"))
    with pytest.raises(InputError, match=cause):
        run(*arguments)


def test_the_real_command_exits_with_a_message_and_no_traceback():
    command = [sys.executable, "-c", "from bot.cli import main; main()", "summarize", "-"]
    result = subprocess.run(command, input=b"", capture_output=True, check=False)
    assert (result.returncode, result.stdout) == (1, b"")
    assert result.stderr.decode().strip() == "Error: Cannot read standard input: it is empty."
