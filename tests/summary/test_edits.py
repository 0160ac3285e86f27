import pytest

from ideasum.summary import describe_idea, phrases
from ideasum.summary.records import Movement, Section
from tests.summary.channels import LAST_WEEK, NOW, WEEK, Channel, mentions


def test_a_name_replaces_the_statement():
    channel = Channel().idea("crash", name="Crash on start")
    channel.say("crash", count=3)
    assert mentions(channel.summary()) == {"Crash on start": 3}


def test_a_muted_idea_is_neither_listed_nor_quoted_and_coverage_says_so():
    channel = Channel().idea("crash", muted=True)
    channel.say("crash", count=3)
    summary = channel.summary()
    assert (summary.ideas, summary.one_offs, summary.coverage.skipped) == ((), (), {"muted": 3})


def test_merged_ideas_count_under_the_end_of_their_chain():
    channel = Channel().idea("a", merged_into="b").idea("b", merged_into="c").idea("c")
    channel.say("a", count=2)
    channel.say("a", "b", "c")
    assert mentions(channel.summary()) == {"c": 3}
    assert describe_idea([channel.source()], "a", NOW).idea.id == "c"


def test_ideas_merged_into_each_other_or_into_nothing_are_still_shown():
    channel = Channel().idea("a", merged_into="b").idea("b", merged_into="a").idea("c", merged_into="gone")
    for key in "abc":
        channel.say(key, count=2)
    assert mentions(channel.summary()) == {"a": 4, "c": 2}


def test_feedback_taken_out_of_an_idea_leaves_those_merged_into_it_too():
    channel = Channel().idea("a", merged_into="b").idea("b", excluded=frozenset({"1"}))
    channel.say("a", count=3)
    summary = channel.summary()
    (idea,) = summary.ideas
    assert (idea.feedback_ids, summary.coverage.ungrouped) == (("2", "3"), 1)
    assert {quote.feedback_id for quote in idea.quotes} == {"2", "3"}


def test_an_idea_that_waits_for_a_new_statement_is_not_listed():
    channel = Channel().idea("erased", statement="")
    channel.say("erased", count=3)
    summary = channel.summary()
    assert (summary.ideas, summary.coverage.ungrouped) == ((), 3)


@pytest.mark.parametrize(
    ("counts", "before", "after", "came_back"),
    [([9, 9, 2, 0, 6], 18, 8, True), ([9, 9, 2, 0, 2], 18, 4, False), ([90, 90, 9, 5, 4], 180, 18, False)],
)
def test_a_fixed_idea_shows_its_mentions_and_is_flagged_when_more_than_a_trickle_returns(
    counts, before, after, came_back
):
    summary = Channel().idea("crash", fixed_at=NOW - 3 * WEEK).weekly("crash", counts).summary(LAST_WEEK)
    (idea,) = summary.ideas
    assert (idea.fix.before, idea.fix.after, idea.fix.came_back) == (before, after, came_back)
    assert (idea.section is Section.ATTENTION) == came_back
    assert (phrases.trend_label(idea, summary) == "back after its fix") == came_back


def test_a_new_problem_that_is_marked_as_fixed_needs_no_more_attention():
    channel = Channel().idea("steady").weekly("steady", [30] * 5).idea("crash", fixed_at=NOW)
    summary = channel.weekly("crash", [0, 0, 0, 0, 20]).summary(LAST_WEEK)
    assert [idea.section for idea in summary.ideas if idea.trend.movement is Movement.NEW] == [Section.PROBLEMS]


def test_reports_just_after_a_fix_do_not_bring_it_back():
    (idea,) = Channel().idea("crash", fixed_at=NOW - 0.7 * WEEK).weekly("crash", [9, 9]).summary(LAST_WEEK).ideas
    assert (idea.fix.after, idea.fix.came_back) == (9, False)


def test_an_idea_opens_to_its_weekly_counts_and_more_quotes_even_when_muted():
    source = Channel().idea("crash", muted=True).weekly("crash", [4, 0, 7]).source()
    detail = describe_idea([source], "crash", NOW - WEEK / 7, weeks=4)
    assert (detail.counts, detail.idea.mentions, len(detail.idea.quotes)) == ((0, 4, 0, 7), 11, 8)
    assert detail.weeks[-1] == LAST_WEEK.period
    assert describe_idea([source], "gone", NOW) is None
