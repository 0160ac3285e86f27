import pickle
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.records import Kind, Skip
from ideasum.summary import Ledger, Scope, build_summary
from ideasum.summary.ledger import ClauseRow, FeedbackRow
from tests.summary.channels import LAST_WEEK, Channel, mentions, random_vector

properties = settings(derandomize=True, deadline=None, max_examples=40)
messages = st.lists(
    st.fixed_dictionaries(
        {
            "keys": st.lists(st.sampled_from("abc"), max_size=3),
            "author": st.sampled_from([None, "ann", "bob"]),
            "thread": st.sampled_from([None, "t1", "t2", "t3"]),
            "wording": st.integers(0, 3),
            "week": st.integers(0, 2),
            "skipped": st.sampled_from([None, None, None, Skip.CHATTER]),
        }
    ),
    max_size=30,
)


def channel_of(messages):
    channel = Channel().idea("a").idea("b", Kind.PRAISE).idea("c", muted=True)
    for message in map(dict, messages):
        keys = message.pop("keys")
        channel.say(*keys, text=f"wording {message.pop('wording')} of {keys}", **message)
    return channel


def test_one_person_counts_once_for_a_thread_and_once_for_a_repeated_text():
    channel = Channel()
    channel.say("crash", count=20, author="ann", thread="t1")
    channel.say("crash", count=5, author="bob", text="It crashes")
    channel.say("crash", author="cy", thread="t1")
    (idea,) = channel.summary().ideas
    assert (idea.mentions, len(idea.feedback_ids)) == (3, 26)


def test_the_same_text_from_nobody_in_particular_counts_each_time():
    channel = Channel()
    channel.say("crash", count=51, text="It crashes")
    (idea,) = channel.summary().ideas
    assert (idea.mentions, [quote.text for quote in idea.quotes]) == (51, ["It crashes"])


def test_a_text_outside_an_idea_does_not_join_two_of_its_threads():
    channel = Channel()
    for thread in ("t1", "t2"):
        channel.say("crash", author="ann", thread=thread)
        channel.say(author="ann", thread=thread, text="any news?")
    assert mentions(channel.summary()) == {"crash": 2}


def test_feedback_counts_toward_each_of_its_ideas_but_once_in_each():
    channel = Channel()
    channel.say("editor", "billing", "billing", count=3)
    summary = channel.summary()
    assert mentions(summary) == {"billing": 3, "editor": 3}
    assert summary.coverage.grouped == 3


@properties
@given(messages)
def test_mentions_are_the_sets_that_shared_keys_connect(messages):
    channel = channel_of(messages)
    reports = []
    for feedback, analysis in zip(channel.feedback, channel.analyses, strict=True):
        if any(channel.placements[clause.id].idea_id == "a" for clause in analysis.clauses):
            keys = set(feedback.mention_keys)
            joined = keys.union(*(report for report in reports if report & keys))
            reports = [*(report for report in reports if not report & keys), joined]
    assert mentions(channel.summary()).get("a") == (len(reports) if len(reports) > 1 else None)


@properties
@given(messages, st.sampled_from([Scope(), LAST_WEEK, Scope(kinds=frozenset({Kind.PRAISE}))]))
def test_coverage_adds_up(messages, scope):
    summary = channel_of(messages).summary(scope)
    coverage = summary.coverage
    assert coverage.grouped == len({id_ for idea in summary.ideas for id_ in idea.feedback_ids})
    assert coverage.read == coverage.grouped + coverage.ungrouped + sum(coverage.skipped.values())
    assert coverage.read == sum(scope != LAST_WEEK or message["week"] == 0 for message in messages)


@properties
@given(messages, st.sampled_from([Scope(), LAST_WEEK]))
def test_order_and_ids_decide_nothing(messages, scope):
    def told(messages):
        summary = channel_of(messages).summary(scope)
        ideas = [replace(idea, feedback_ids=(), quotes=[quote.text for quote in idea.quotes]) for idea in summary.ideas]
        return replace(summary, ideas=ideas, one_offs=[quote.text for quote in summary.one_offs])

    assert told(messages) == told(random.Random(0).sample(messages, len(messages)))


def test_undated_feedback_is_left_out_of_a_period_and_counted():
    channel = Channel()
    channel.say("crash", count=3)
    channel.say("crash", count=4, time=None)
    summary = channel.summary(LAST_WEEK)
    assert (mentions(summary), summary.coverage.undated) == ({"crash": 3}, 4)
    assert mentions(channel.summary()) == {"crash": 7}


def test_a_theme_counts_feedback_in_two_of_its_ideas_once():
    channel = Channel().idea("slow start", theme="speed").idea("slow build", theme="speed").idea("ads", theme="ads")
    channel.say("slow start", count=3)
    channel.say("slow start", "slow build", count=2)
    channel.say("ads", count=9)
    (theme,) = channel.summary().themes
    assert (theme.term, theme.mentions, theme.idea_ids) == ("speed", 5, ("slow start", "slow build"))


@pytest.mark.parametrize(("kind", "expected"), [(Kind.PROBLEM, [7]), (Kind.REQUEST, [7]), (Kind.PRAISE, [4, 3])])
def test_channels_that_make_the_same_point_share_a_line(kind, expected):
    one, other = Channel("A").idea("search"), Channel("B").idea("search", kind)
    one.say("search", count=4)
    other.say("search", count=3)
    summary = build_summary([one.source(), other.source()])
    assert [idea.mentions for idea in summary.ideas] == expected
    assert all(idea.quotes for idea in summary.ideas)


@pytest.mark.parametrize(
    ("statement", "vector"), [("Search fails", random_vector), ("x", lambda _: random_vector("search"))]
)
def test_either_the_centre_or_the_wording_shows_that_two_channels_make_one_point(statement, vector):
    one = Channel("A", lambda _: random_vector("search")).idea("a", statement="Search fails").weekly("a", [4])
    other = Channel("B", vector).idea("b", statement=statement).weekly("b", [3])
    assert mentions(build_summary([one.source(), other.source()])) == {"Search fails": 7}


def test_three_channels_merge_under_the_name_that_someone_gave():
    channels = [Channel("A").idea("search"), Channel("B").idea("search"), Channel("C").idea("search", name="Search")]
    for channel in channels:
        channel.say("search", count=2)
        channel.say(f"only in {channel.name}", count=3)
    forward, backward = (build_summary([one.source() for one in order]) for order in (channels, channels[::-1]))
    assert mentions(forward) == {"Search": 6, "only in A": 3, "only in B": 3, "only in C": 3}
    assert mentions(backward) == mentions(forward)


def test_muting_an_idea_in_one_channel_leaves_it_in_the_other():
    one, other = Channel("A").idea("search", muted=True), Channel("B")
    one.say("search", count=4)
    other.say("search", count=3)
    assert mentions(build_summary([one.source(), other.source()])) == {"search": 3}


def test_an_updated_ledger_counts_as_a_fresh_one_does():
    def rows(*numbers):
        feedback = [FeedbackRow(str(n), None, None, n // 3, n, None) for n in numbers]
        return feedback, [ClauseRow(str(n), 0, "ab"[n % 2], 1, Kind.PROBLEM, -1, False, None, 1) for n in numbers]

    channel = Channel()
    channel.say("a", "b", count=12)

    def summary(ledger):
        return build_summary([channel.source()._replace(ledger=ledger)])

    cached = pickle.loads(pickle.dumps(Ledger.from_rows(*rows(1, 2, 3, 4, 5, 6, 9))))
    updated = Ledger.join([cached.without({"2", "3", "unknown"}), Ledger.from_rows(*rows(3, 8, 11, 12))])
    assert summary(updated) == summary(Ledger.from_rows(*rows(1, 4, 5, 6, 9, 3, 8, 11, 12)))
    assert mentions(summary(updated)) == {"a": 3, "b": 3}
