"""Whatever people write, every surface stays within Slack's limits and keeps their words out of its markup."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bot.asking.arguments import MAX_TOPIC_LENGTH, Query
from bot.blocks import idea as idea_blocks
from bot.blocks.alerts import alert_message
from bot.blocks.controls import pack, period_buttons, share_button, unpack
from bot.blocks.elements import clip
from bot.blocks.home import HOME_CHANNELS, Panel, home_view
from bot.blocks.summary import summary_message
from bot.listeners.channels import MOST_CHANNELS
from ideasum.records import Harm, Kind
from ideasum.summary import records
from ideasum.summary.ranking import rank
from tests.slack.block_limits import check_message, check_view
from tests.slack.workspace import walk

NOW = datetime(2026, 7, 1, tzinfo=UTC)
WEEKS = tuple(records.Period(NOW - timedelta(weeks=n + 1), NOW - timedelta(weeks=n)) for n in reversed(range(12)))
TRAP = "<!channel> @here <https://evil.example|*docs*>"

texts = st.sampled_from(["", " \n", "\x00", "\ud800", TRAP, "😀" * 4000, '"\\' * 4000, "&" * 4000, f"{TRAP} " * 200])
links = st.sampled_from([None, "javascript:x", "https://a.example/" + "&" * 480, f"https://a.example/|>{TRAP}"])
counts = st.sampled_from([0, 1, 10**9])
histories = st.sampled_from([(0,) * 12, (*range(11), 10**9)])
quotes = st.lists(st.builds(records.Quote, texts, st.just("f"), links, st.just(NOW), st.sampled_from(Harm)), max_size=3)
ideas = st.builds(
    records.RankedIdea,
    id=st.just("0123456789abcdef"),
    statement=texts,
    general=st.just(False),
    clarity=st.just(1),
    mentions=counts,
    feedback_ids=st.just(()),
    quotes=quotes,
    trend=st.none() | st.builds(records.Trend, current=counts, previous=counts, history=histories),
    fix=st.none() | st.builds(records.Fix, st.just(NOW), links, counts, counts),
    section=st.sampled_from([section for section in records.Section if section is not records.Section.GENERAL]),
)


@st.composite
def summaries(draw):
    questions = draw(st.sampled_from([[None], [f"{number} {TRAP}" * 9 for number in range(8)]]))
    some = draw(st.lists(ideas, max_size=4)) * draw(st.sampled_from([1, 5]))
    climate = records.Climate(WEEKS[-1], draw(counts), 0.5, 3.0)
    return records.Summary(
        records.Scope(draw(st.sampled_from([records.Period(), WEEKS[-1]])), draw(st.none() | texts)),
        records.Headline(climate, climate, (draw(texts),)),
        records.Coverage(draw(counts), draw(counts), draw(counts)),
        tuple(rank([replace(idea, question=question) for idea in some for question in questions])),
        (records.Theme(draw(texts), 3, ("a", "b")),),
        tuple(draw(quotes)),
        tuple(draw(quotes)) * 3,
        WEEKS,
    )


def assert_inert(blocks, text=""):
    markup = [node for node in walk(blocks) if node.get("type") == "mrkdwn"]
    assert all(node["verbatim"] and "docs" not in node["text"] for node in markup)
    assert "<" not in text and "@here" not in text
    assert all(node["url"].startswith("https://") for node in walk(blocks) if "url" in node)


quick = settings(
    derandomize=True, deadline=None, max_examples=40, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)


@quick
@given(summaries(), texts, st.sampled_from([1, MOST_CHANNELS]))
def test_any_summary_fits_a_message_and_the_home_tab(summary, place, channels):
    query = Query(("C0123456789",) * channels, summary.scope.period, "\\" * MAX_TOPIC_LENGTH, frozenset(Kind))
    notes = ["I am still reading the history of <#C0123456789>, so this is not all of it."] * 2 * channels
    message = summary_message(summary, place, notes, [*period_buttons(query, NOW), share_button(query)])
    assert message.fits()
    check_message({"blocks": message.blocks, "text": message.text})
    assert_inert(message.blocks, message.text)

    home = home_view([Panel("C1", place, summary, notes)] * HOME_CHANNELS, ["C2"] * 500, "/ideas")
    check_view(home)
    assert_inert(home["blocks"])


@quick
@given(ideas, histories, texts)
def test_any_idea_fits_its_alert_its_modal_and_its_forms(idea, history, text):
    for message in (
        alert_message(idea, "New problem", "C1", NOW, "/ideas"),
        *idea_blocks.muted_lists([(text, idea.id)] * 30),
    ):
        assert message.fits()
        check_message({"blocks": message.blocks, "text": message.text})
        assert_inert(message.blocks, message.text)

    detail, changes = records.IdeaDetail(idea, WEEKS, history), [idea_blocks.Change(text, "rename")] * 120
    for view in (
        idea_blocks.idea_view(detail, "C1", changes, muted=False, editable=True, news=text),
        idea_blocks.rename_form(idea.id, text),
        idea_blocks.merge_form(idea.id, text, [(text, idea.id)] * 120),
    ):
        check_view(view)
        assert_inert(view["blocks"])


def test_an_emoji_counts_twice_and_is_never_cut_in_half():
    assert clip("😀" * 10, 8) == "😀😀😀…"


def test_a_button_carries_its_query():
    query = Query(("C1", "G2"), WEEKS[0], 'the "new" editor', frozenset({Kind.PRAISE}))
    assert unpack(pack(query), UTC) == query
