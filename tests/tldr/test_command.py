import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from ideasum.errors import InputError
from tests.tldr.texts import ARTICLE, EMAIL


@pytest.fixture(autouse=True)
def _in_a_folder_with_documents(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"article.txt": ARTICLE, "email.txt": EMAIL, "empty.txt": ""}.items():
        Path(name).write_text(text)


def run(*arguments, input=None):
    result = CliRunner().invoke(app, ["tldr", *arguments], input=input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def test_text_output_is_a_sentence_a_line_and_then_the_theme_words():
    *sentences, gap, themes = run("article.txt", "--sentences", "2").stdout.splitlines()
    assert len(sentences) == 2
    assert set(sentences) <= set(ARTICLE.splitlines())
    assert (gap, themes.split(",")[0]) == ("", "Theme words: bridge")


def test_json_has_indexes_scores_offsets_and_terms():
    options = ["--method", "lsa", "--local-weight", "log", "--global-weight", "entropy", "--ratio", "0.2"]
    printed = json.loads(run("article.txt", "--format", "json", *options).stdout)
    assert max(sentence["score"] for sentence in printed["sentences"]) == 1
    for sentence in printed["sentences"]:
        assert (
            sentence["text"] == ARTICLE.splitlines()[sentence["index"]] == ARTICLE[sentence["start"] : sentence["end"]]
        )
    assert printed["terms"][0]["score"] == 1
    assert {term["text"] for term in printed["terms"][:2]} == {"bridge", "harbour"}


def test_each_prints_one_object_a_line_even_for_an_empty_file():
    result = run("article.txt", "empty.txt", "email.txt", "--each", "--format", "json")
    assert [len(json.loads(line)["sentences"]) for line in result.stdout.splitlines()] == [3, 0, 3]
    assert "no sentences in empty.txt" in result.stderr


def test_each_heads_every_files_summary_with_its_name():
    printed = run("article.txt", "email.txt", "--each").stdout
    assert printed.startswith("==> article.txt <==\n")
    assert "\n==> email.txt <==\nTo do: please send" in printed


def test_files_summarized_together_name_each_sentences_file():
    printed = run("article.txt", "email.txt", "--ratio", "1").stdout
    assert "in March. (article.txt)\n" in printed
    assert "than planned. (email.txt)\n" in printed


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_any_encoding_and_line_end_gives_the_clean_files_result(encoding):
    text = ARTICLE.replace("city council", "city’s “café” council")
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert run("-", "--ratio", "1", input=saved).stdout == run("-", "--ratio", "1", input=text.encode()).stdout


@pytest.mark.parametrize(("data", "cause"), [(bytes(range(256)) * 9, "not text"), (b"%PDF-1.4\n1 0 obj", "plain text")])
def test_a_file_that_is_not_plain_text_is_refused_by_name(data, cause):
    Path("scan").write_bytes(data)
    with pytest.raises(InputError, match=f"Cannot read scan: .*{cause}"):
        run("article.txt", "scan", "--each")
