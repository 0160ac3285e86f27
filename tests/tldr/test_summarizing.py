import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.errors import InputError
from ideasum.tldr import TldrMethod, summarizing, tldr
from ideasum.tldr.ordering import can_open
from tests.tldr.texts import ARTICLE, EMAIL, INCIDENT, said

every_method = pytest.mark.parametrize("method", TldrMethod)


@every_method
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ([], []),
        (" \n😀 123", []),
        ("Hi", ["Hi"]),
        ("So it is.", ["So it is."]),
        (
            "Version 2.0.1 is out, e.g. at https://a.example/b.c.",
            ["Version 2.0.1 is out, e.g. at https://a.example/b.c."],
        ),
        ("The new app crashes. " * 300, ["The new app crashes."]),
    ],
)
def test_empty_tiny_and_repetitive_texts_work(method, text, expected):
    assert said(tldr(text, method=method)) == said(tldr(text, method=method, sentences=4)) == expected


@every_method
def test_a_repeated_sentence_takes_one_place(method):
    chosen = said(tldr("The harbour bridge is closed. " * 20 + ARTICLE, method=method, sentences=3))
    assert len(set(chosen)) == 3


@pytest.mark.parametrize(
    ("length", "count"), [({}, 3), ({"sentences": 99}, 10), ({"ratio": 0.4}, 4), ({"ratio": 0.01}, 1)]
)
def test_length_is_by_sentences_or_by_ratio(length, count):
    assert len(tldr(ARTICLE, **length).sentences) == count


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ({"sentences": 0}, "1 or more"),
        ({"ratio": 20}, "give 0.2"),
        ({"ratio": float("nan")}, "give 0.2"),
        ({"sentences": 2, "ratio": 0.5}, "not both"),
        ({"method": "magic"}, "lexrank"),
    ],
)
def test_bad_options_name_the_remedy(options, remedy):
    with pytest.raises(InputError, match=remedy):
        tldr(ARTICLE, **options)


@pytest.mark.parametrize("limit", ["MOST_SENTENCES", "MOST_CHARACTERS"])
def test_text_past_a_limit_is_refused(limit, monkeypatch):
    monkeypatch.setattr(summarizing, limit, 9)
    with pytest.raises(InputError, match="at most 9"):
        tldr(ARTICLE)


def test_offsets_lead_back_to_each_text():
    texts = [ARTICLE, "Ferries now cross the harbour every hour. Tickets are free."]
    summary = tldr(texts, ratio=1)
    assert {sentence.source for sentence in summary.sentences} == {0, 1}
    assert all(texts[each.source][each.start : each.end] == each.text for each in summary.sentences)


def test_theme_words_are_content_words_and_are_highlighted_in_any_form():
    summary = tldr(ARTICLE + "Both bridges were said to be ugly, people said.", method="lsa", ratio=1)
    assert (summary.terms[0].text, summary.terms[0].score) == ("bridge", 1)
    assert {"harbour", "council"} <= {word.text for word in summary.terms[:4]}
    assert [text for text, is_theme in summary.sentences[-1].pieces() if is_theme][:1] == ["bridges"]
    assert all("".join(text for text, _ in each.pieces()) == each.text for each in summary.sentences)


def test_personal_details_and_control_characters_do_not_come_out():
    summary = tldr("Write to zelda@example.com about the \x1b[31mrefund. Ask zelda@example.com for the refund today.")
    assert "[email]" in said(summary)[0]
    assert "zelda" not in repr(summary)
    assert "\x1b" not in "".join(said(summary))


@every_method
@pytest.mark.parametrize("count", [1, 2])
def test_a_summary_never_opens_with_a_connective_or_a_dangling_pronoun(method, count):
    text = """Furthermore, the harbour bridge repairs will close the harbour bridge for months.
    It is the oldest harbour bridge, and bridge repairs are costly. However, the bridge repairs cannot wait.
    Councillors met on Tuesday evening."""
    chosen = said(tldr(text, method=method, sentences=count))
    assert (chosen[0], len(chosen)) == ("Councillors met on Tuesday evening.", count)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ('"It failed," she said.', False),
        ("Leeds (Wire)They called twice.", False),
        ("This means delays.", False),
        ("This release is late.", True),
        ("IT budgets are frozen.", True),
        ("Android users are affected.", True),
        ("Italy voted on Sunday.", True),
    ],
)
def test_only_a_sentence_that_leans_on_an_earlier_one_cannot_open(sentence, expected):
    assert can_open(sentence) is expected


@pytest.mark.parametrize("method", ["context", "blend"])
def test_an_emails_action_item_comes_first_without_its_connective(method):
    assert said(tldr(EMAIL, method=method, sentences=1)) == ["please send me your new timelines by Friday."]
    summary = tldr(EMAIL, method=method)
    assert [sentence.action for sentence in summary.sentences] == [True, False, False]
    assert not any("any questions" in text or "Subject" in text for text in said(summary))


def test_a_short_note_to_a_reader_is_an_email_even_without_headers():
    note = "I hope your trip went well. The workshop room seats forty. Could you confirm the date with us?"
    assert said(tldr(note, sentences=1)) == ["Could you confirm the date with us?"]


@pytest.mark.parametrize(
    ("reply", "is_action"),
    [
        ("Thanks for the report, can you attach the logs?", True),
        ("Maya will write the announcement this week.", True),
        ("Restart the staging server before noon.", True),
        ("We need to renew the certificate.", True),
        ("I have to reload the page every time.", False),
        ("I will never understand this bug.", False),
        ("Please let me know if you have any questions.", False),
    ],
)
def test_requests_and_promises_are_action_items_and_complaints_and_courtesies_are_not(reply, is_action):
    summary = tldr([INCIDENT[0], reply], thread=True, ratio=1)
    assert [each.action for each in summary.sentences if each.source == 1] == [is_action]


def test_an_article_has_no_action_items():
    summary = tldr(ARTICLE + '"We will build it by Friday, so please be patient," the mayor said.', ratio=1)
    assert not any(sentence.action for sentence in summary.sentences)


def test_a_thread_gives_what_is_left_to_do_then_the_problem_then_the_outcome():
    summary = tldr(INCIDENT, thread=True, sentences=4)
    assert [(each.source, each.action) for each in summary.sentences] == [(8, True), (0, False), (5, False), (6, False)]


def test_a_promise_stays_an_action_item_until_a_later_message_settles_it():
    assert said(tldr(INCIDENT[:5], thread=True))[0] == "Let me check the payment logs."
    assert "Let me check the payment logs." not in said(tldr(INCIDENT[:8], thread=True, sentences=6))


def test_a_short_thread_is_not_filled_up_with_thanks():
    thread = ["How do I export a board?", "Open the board and choose Export.", "Thanks a lot for the tip!"]
    summary = tldr(thread, thread=True)
    assert said(summary) == thread[:2]
    assert not any(sentence.action for sentence in summary.sentences)


PIECES = [
    "It",
    "the",
    "bridge",
    "Please",
    "not",
    "fixed",
    "e.g.",
    "Also,",
    ".",
    "?",
    "\n",
    "é",
    "😀",
    "\ud800",
    "\x00",
    "_",
]


@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    texts=st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join), max_size=4),
    method=st.sampled_from(TldrMethod),
    count=st.none() | st.integers(1, 5),
    thread=st.booleans(),
)
@pytest.mark.filterwarnings("error")
def test_any_text_gives_distinct_sentences_with_sane_scores(texts, method, count, thread):
    summary = tldr(texts, method=method, sentences=count, thread=thread)
    assert bool(summary.read) <= len(summary.sentences) <= (count or summary.read)
    assert len(set(said(summary))) == len(summary.sentences)
    assert all(0 <= each.score <= 1 for each in (*summary.sentences, *summary.terms))
    assert summary == tldr(texts, method=method, sentences=count, thread=thread)


def test_http_is_a_theme_word_and_a_link_is_not():
    text = "HTTP requests fail at https://example.com/a now. The HTTP proxy at https://example.com/a drops them."
    words = [word.text for word in tldr(text).terms]
    assert words == ["HTTP"]
