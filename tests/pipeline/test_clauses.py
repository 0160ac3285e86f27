import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.analysis import analyse
from ideasum.cleaning import LONGEST_PASSAGE, find_passages
from ideasum.masking import mask
from ideasum.records import Feedback, Skip
from ideasum.words import spell, unpack


def clauses(text):
    return analyse([Feedback("1", text)])[0].clauses


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Love the editor but billing is confusing", ["Love the editor", "billing is confusing"]),
        ("The tea has a lovely scent, however it is a bit weak.", ["The tea has a lovely scent", "it is a bit weak."]),
        ("The map is slow and the icons are tiny", ["The map is slow", "the icons are tiny"]),
        ("The map is slow, the icons are tiny", ["The map is slow", "the icons are tiny"]),
        ("The map is slow and loses my pins", ["The map is slow", "The map loses my pins"]),
        ("The towels are soft but too thin", ["The towels are soft", "The towels are too thin"]),
        ("Great location, friendly staff and clean rooms", ["Great location", "friendly staff", "clean rooms"]),
        ("Buttery soft", ["Buttery soft"]),
        ("The editor is quick 😀 billing is a mess", ["The editor is quick", "billing is a mess"]),
        ("1. Search is slow\n2. Export is broken", ["Search is slow", "Export is broken"]),
        ("Search is slow\nDeveloper Response: We are looking into search", ["Search is slow"]),
    ],
)
def test_each_point_becomes_a_clause(text, expected):
    assert [spell(unpack(clause.parse)) for clause in clauses(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "The editor doesn't sync or save my drafts",
        "I can't open and edit my drafts",
        "If I rotate the phone, the video freezes",
        "The video freezes when I rotate the phone",
        "The printer gives nothing but trouble",
        "Large files, e.g. videos, fail in v2.1",
    ],
)
def test_a_negation_condition_or_idiom_stays_with_its_clause(text):
    assert [clause.text for clause in clauses(text)] == [text]


def test_a_clause_keeps_the_persons_own_characters():
    [clause] = clauses("  THE SYNC   DOESN’T WORK")
    assert (clause.text, clause.start) == ("THE SYNC   DOESN’T WORK", 2)


def test_personal_details_are_masked_before_anything_is_derived():
    [clause] = clauses("The receipt went to someone@example.com instead of me")
    assert "example.com" not in clause.text + clause.parse


def test_a_line_wrapped_by_a_mail_program_is_one_passage():
    text = "Whenever I try to upload a picture from the gallery on my phone the\nupload stops halfway."
    assert [passage.text for passage in find_passages(text)] == [text.replace("\n", " ")]


@pytest.mark.parametrize("text", ["🎉🎉🎉", "...", "", "https://example.com/a", "😀" * 5000])
def test_a_text_without_prose_is_skipped(text):
    [analysis] = analyse([Feedback("1", text)])
    assert analysis.clauses == ()
    assert analysis.skipped in (Skip.CHATTER, Skip.NO_ANSWER)


def test_text_without_a_full_stop_is_cut_into_passages_and_none_of_it_is_lost():
    passages = [passage.text for passage in find_passages("so very slow " * 500)]
    assert max(map(len, passages)) <= LONGEST_PASSAGE + 1
    assert " ".join(passages) == ("so very slow " * 500).strip()


def test_a_texts_analysis_does_not_depend_on_its_batch():
    texts = ["Search is slow", "I would love a dark mode, and the icons are far too small on my tablet"]
    together = analyse([Feedback(text, text) for text in texts])
    for text, analysis in zip(texts, together, strict=True):
        for mine, alone in zip(analysis.clauses, clauses(text), strict=True):
            assert mine.parse == alone.parse
            assert np.array_equal(mine.vector, alone.vector)


PIECES = [
    "the map",
    "is slow",
    "but",
    "and",
    "it crashes",
    ",",
    ".",
    "\n",
    "\t",
    "\r\n",
    "😀",
    "’s",
    "*",
    "İ",
    "\ud83d",
    "\x00",
]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=14).map(" ".join))
def test_clauses_are_stretches_of_the_text_in_order(text):
    end = 0
    for clause in clauses(text):
        assert end <= clause.start < clause.end
        assert clause.text == mask(text)[clause.start : clause.end]
        words = unpack(clause.parse)
        assert all(0 <= word.head < len(words) for word in words)
        end = clause.end
