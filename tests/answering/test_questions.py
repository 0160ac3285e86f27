import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.questions import questions, reading
from bot.asking.roles import ROLE_OF

DEVELOPMENT = [row for row in questions() if row["set"] == "development"]
MADE_UP_WORDS = st.from_regex(r"zz[aou][bkmp][aou][bkmp]", fullmatch=True)


@pytest.mark.parametrize("row", DEVELOPMENT, ids=lambda row: row["question"])
def test_a_question_in_plain_words_is_understood(row):
    assert reading(row["question"]) == row["meaning"]


@settings(derandomize=True, deadline=None, max_examples=20)
@given(MADE_UP_WORDS, MADE_UP_WORDS)
def test_an_unknown_word_is_a_topic_only_where_topics_stand(word, topic):
    assert reading(f"what do our {word}s say about the {topic}?") == f"about {topic}"
    assert reading(f"I have a {word} tomorrow, so show me {topic} complaints") == f"problem about {topic}"
    assert reading(f"what should we {word} next?") == "summary"
    assert reading(f"{word} up a summary") == "summary"


@pytest.mark.parametrize("topic", ["okta", "deel", "saml", "otp", "dinners", "heating", "shopping"])
def test_a_name_or_a_real_word_is_not_taken_for_a_slip(topic):
    assert reading(f"any complaints about {topic}?") == f"problem about {topic}"


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*ROLE_OF, "bugs", "printer", ",", "."]), max_size=10).map(" ".join))
def test_a_question_mark_always_gets_an_answer(words):
    assert reading(f"{words}?") != "nothing"
