import csv
import json
import re
from datetime import UTC, datetime
from io import StringIO

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

from ideasum.records import Harm, Kind, Skip
from ideasum.reports import render
from ideasum.reports.outline import one_line
from ideasum.summary import Period, Scope, list_details, phrases
from tests.summary.channels import LAST_WEEK, Channel

HOSTILE = (
    "=cmd|' /C calc'!A0",
    "  @SUM(A1)",
    "\x1b[2J\x1b]0;title\x07 cleared \x9b31m",
    "[bold red]loud[/] :smile:",
    "<script>alert(1)</script> &amp; ![x](https://example.com/x.png)",
    "one\n\n# two\n- three\r> four",
    "**bold** _it_ `code` ~~gone~~ \\",
    "1. listed",
    "\u202egnirts \ud800",
)


def week():
    channel = Channel().idea("The coffee smells great", Kind.PRAISE)
    channel.weekly("The coffee smells great", [8, 9, 8, 9], text="lovely smell")
    channel.weekly("Checkout fails", [7], text="it just spins", link="https://example.com/a(1)")
    channel.say(text="your email showed another customer's address", harm=Harm.EXPOSED_DATA, attributes={"Plan": "Pro"})
    channel.say(count=2, skipped=Skip.CHATTER)
    return channel


def saying(text):
    channel = Channel().idea("a", statement=f"{text} x", theme=text, question=text)
    channel.idea("b", statement=text + "y", theme=text, question=text)
    channel.say("a", "b", count=5, text=text, question=text, link=f"javascript:{text}", attributes={text: text})
    channel.say(text=text, question=text, harm=Harm.HEALTH)
    return channel


def written(channel, format, scope=None, **options):
    summary = channel.summary(scope)
    return render(summary, format, details=list_details([channel.source()], summary), **options)


def hostile_texts(test):
    for text in HOSTILE:
        test = example(text)(test)
    alphabet = st.sampled_from([*"\\`*_[]()<>#!-+=|~&.:@1 a\n\t\x1b", "www.", "http://"])
    texts = st.lists(alphabet, min_size=1, max_size=12).map("".join)
    return settings(derandomize=True, deadline=None, max_examples=40)(given(texts)(test))


def test_the_terminal_digest_reads_at_a_glance():
    assert written(week(), "text", LAST_WEEK, place="#feedback") == (
        "What people are telling us in #feedback · 22–28 June 2026\n"
        "19 messages, up from 8 · 41% negative\n"
        "\n"
        "Needs attention\n"
        "1. Checkout fails           7 mentions · new this week  ▁▁▁█\n"
        "   “it just spins”\n"
        "\n"
        "What people like\n"
        "2. The coffee smells great  9 mentions · steady         ▇█▇█\n"
        "   “lovely smell”\n"
        "\n"
        "Rare but serious\n"
        "   “your email showed another customer's address”  exposed data\n"
        "\n"
        "16 of 19 messages are in an idea · 1 one-off · 2 skipped (2 chatter)\n"
    )


@pytest.mark.parametrize("width", [30, 60, 80])
def test_a_narrow_terminal_loses_no_word(width):
    text = written(week().idea("Checkout fails", name="Checkout fails " * 9), "text", LAST_WEEK, width=width)
    assert max(map(cell_len, text.splitlines())) <= width
    assert text.count("Checkout") == text.count("fails") == 9


def test_json_has_the_fixed_fields_and_with_no_limit_lists_bare_verdicts_too():
    channel = week().idea("Great", Kind.PRAISE, general=True).weekly("Great", [3])
    document = json.loads(written(channel, "json", LAST_WEEK))
    assert (document["read"], document["ungrouped"], document["skipped"]) == (22, 1, {"chatter": 2})
    assert [(idea["kind"], idea["general"], idea["count"], len(idea["message_ids"])) for idea in document["ideas"]] == [
        ("problem", False, 7, 7),
        ("praise", False, 9, 9),
        ("praise", True, 3, 3),
    ]
    assert all(idea["quotes"][0]["message_id"] in idea["message_ids"] for idea in document["ideas"])
    assert [idea["statement"] for idea in json.loads(written(channel, "json", top=1))["ideas"]] == ["Checkout fails"]


def test_csv_has_a_row_for_each_idea_or_for_each_piece_of_feedback_and_idea():
    channel = week()
    channel.say("Checkout fails", "The coffee smells great")
    ideas = list(csv.DictReader(StringIO(written(channel, "csv", LAST_WEEK))))
    assert [(row["rank"], row["count"], row["trend"]) for row in ideas] == [("1", "8", "new"), ("2", "10", "steady")]
    rows = list(csv.DictReader(StringIO(written(channel, "feedback-csv", LAST_WEEK))))
    assert (len(rows), sum(row["statement"] == "Checkout fails" for row in rows)) == (21, 8)
    assert [row["Plan"] for row in rows if row["status"] == "ungrouped"] == ["Pro"]


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("https://x.example/t?email=jo%40x.example&id=7", "https://x.example/t?id=7"),
        ("https://jo:hunter2@x.example/t?id=7&token=a1b2c3d4#top", "https://x.example/t?id=7#top"),
        ("https://x.example/users/jo@x.example/7", "https://x.example/users/[email]/7"),
        ("https://x.example/archives/C1/p1782345678000200?thread_ts=1782345678.000100&cid=C1", None),
        ("https://x.example/d/1aB2cD3eF4gH5iJ6kL7mN8oP9qR0sT1uV2wX3yZ4/edit#gid=0", None),
    ],
)
def test_a_link_loses_its_personal_details_and_nothing_else(link, shown):
    channel = Channel().idea("slow")
    channel.say("slow", count=3, link=link)
    for format in ("json", "feedback-csv", "html"):
        assert f'"{shown or link}"' in written(channel, format).replace("\\u0026", "&")


def test_an_export_masks_columns_of_names_unless_it_compares_by_one():
    channel = Channel().idea("slow")
    row = {"Reviewer": "Jo Bloggs", "Contact name": "Al", "Customer ID": "c7", "Product name": "Kettle"}
    channel.say("slow", count=3, attributes=row)
    for by, reviewer in ((None, "[name]"), ("reviewer", "Jo Bloggs")):
        first = next(csv.DictReader(StringIO(written(channel, "feedback-csv", Scope(by=by)))))
        assert [first[name] for name in row] == [reviewer, "[name]", "c7", "Kettle"]


def test_a_word_that_was_always_common_such_as_the_products_name_is_not_newly_common():
    channel = Channel().weekly("a", [30, 30, 30, 5], text="slow").weekly("b", [12, 12, 12, 0], text="acme")
    channel.say("b", count=37, text="acme vouchers")
    assert channel.summary(LAST_WEEK).headline.new_words == ("vouchers",)


def test_markdown_links_quotes_to_their_messages():
    html = MarkdownIt().render(written(week(), "markdown", LAST_WEEK))
    assert '<li>“it just spins” <a href="https://example.com/a%281%29">↗</a></li>' in html
    assert '<ol start="2">' in html


@hostile_texts
def test_no_format_passes_a_control_character_on(text):
    for format in ("text", "json", "markdown", "csv", "feedback-csv"):
        assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\ud800]", written(saying(text), format, place=text))


@hostile_texts
def test_the_terminal_shows_markup_as_it_was_typed(text):
    assert f"“{one_line(text)}”" in written(saying(text), "text", width=200, colour=True)


@hostile_texts
def test_markdown_shows_markup_as_it_was_typed(text):
    def shape(text):
        blocks = MarkdownIt().enable(["strikethrough", "table"]).parse(written(saying(text), "markdown", place=text))
        inline = [child for block in blocks for child in block.children or ()]
        return [token.type for token in (*blocks, *inline) if token.type != "text"], [one.content for one in inline]

    markup, words = shape(text)
    assert any(f"“{one_line(text)}”" in part for part in words)
    assert markup == shape("plain")[0]


@hostile_texts
def test_no_cell_is_a_formula(text):
    for format in ("csv", "feedback-csv"):
        cells = [cell for row in csv.reader(StringIO(written(saying(text), format))) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    ("since", "until", "label"),
    [
        ((2026, 6, 22), (2026, 6, 29), "22–28 June 2026"),
        ((2026, 6, 29), (2026, 7, 6), "29 June – 5 July 2026"),
        ((2025, 12, 29), (2026, 1, 5), "29 December 2025 – 4 January 2026"),
        ((2026, 2, 1), (2026, 3, 1), "February 2026"),
        ((2026, 2, 1), (2026, 2, 2), "1 February 2026"),
        ((2026, 2, 1), None, "since 1 February 2026"),
        (None, (2026, 2, 1), "up to 31 January 2026"),
        (None, None, ""),
    ],
)
def test_a_period_is_named_by_the_days_in_it(since, until, label):
    assert phrases.period_label(Period(*(day and datetime(*day, tzinfo=UTC) for day in (since, until)))) == label


def test_a_sparkline_tells_one_from_none_and_does_not_inflate_it():
    assert (phrases.sparkline([0, 1, 100]), phrases.sparkline([0, 1]), phrases.sparkline([])) == ("▁▂█", "▁▃", "")


def test_an_empty_list_says_why():
    assert phrases.notice(week().summary(Scope(kinds=frozenset({Kind.REQUEST})))) == "Found no requests in 44 messages."
    assert phrases.notice(week().summary()) is None
