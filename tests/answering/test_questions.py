import pytest

from benchmarks.questions import questions, reading


@pytest.mark.parametrize("row", questions(), ids=lambda row: row["question"])
def test_a_question_in_plain_words_is_understood(row):
    assert reading(row["question"]) == row["meaning"]
