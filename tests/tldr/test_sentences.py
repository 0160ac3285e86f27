import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.tldr.sentences import LONGEST_SENTENCE, find_sentences


def split(text):
    return [" ".join(text[start:end].split()) for start, end in find_sentences(text)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Some browsers, e.g. Safari, fail.", "Others, i.e. The Rest, work."],
        ["Version 2.0.1 costs $3.50.", "Version 3 is free."],
        ["Update to v1.2.", "Then restart."],
        ["See https://example.com/a.b?c=1.", "Or read www.example.com/faq.html first."],
        ["Dr. J. A. Smith met Sgt. Jones on Jan. 5 at 3 p.m. in St. Louis."],
        ["The U.S. Senate met in the U.S.", "The vote failed."],
        ['"Why?" she asked.', '"Because it is late."', "Nobody argued."],
        ["Well... maybe not.", "It is No. 1 again!"],
        ["it broke again.", "can someone look?", "thanks"],
    ],
)
def test_only_the_end_of_a_sentence_ends_one(sentences):
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_wrapped_lines_are_joined(line_end):
    lines = ["The launch has moved to September because the review of", "Billing is late. We will know more next week."]
    assert split(line_end.join(lines)) == [
        "The launch has moved to September because the review of Billing is late.",
        "We will know more next week.",
    ]


def test_remarks_on_lines_of_their_own_stay_apart_without_full_stops():
    lines = ["the battery lasts for days even with the light on", "the screen is easy to read in bright sunshine"]
    assert split("\n".join(lines)) == lines


def test_list_items_are_sentences_and_headings_tables_and_code_are_not():
    text = "# Plan\n\n- Ship the fix\n2. Tell the customers\n\n```\nprint('a. b')\n```\n| a | b |\n> Quoted words."
    assert split(text) == ["Ship the fix", "Tell the customers", "Quoted words."]


@pytest.mark.parametrize("text", ["word " * 3000, "x" * 15_000])
def test_text_without_full_stops_is_cut_and_none_of_it_is_lost(text):
    pieces = split(text)
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


@settings(derandomize=True, deadline=None)
@given(st.text("ab A.!?\"'\n\r\t>-1)"))
def test_sentences_are_in_order_trimmed_and_hold_every_letter(text):
    spans = list(find_sentences(text))
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(text[start:end] == text[start:end].strip() for start, end in spans)
    assert sum(character.isalpha() for start, end in spans for character in text[start:end]) == sum(
        map(str.isalpha, text)
    )
