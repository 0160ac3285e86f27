import pytest

from ideasum.errors import InputError
from ideasum.records import Harm, Kind, Skip
from ideasum.summary import Scope, build_summary, list_details, phrases, shorten
from ideasum.summary.records import Section
from ideasum.vectors import encode
from tests.summary.channels import LAST_WEEK, Channel, mentions


def crowded_channel():
    channel = Channel().idea("great", Kind.PRAISE, general=True)
    channel.say("great", count=50)
    for number in range(12):
        channel.say(f"problem {number}", count=10 + number)
        channel.idea(f"praise {number}", Kind.PRAISE).say(f"praise {number}", count=2 + number // 4)
    return channel


def test_new_problems_come_first_then_problems_and_requests_by_mentions_then_praise():
    channel = Channel().idea("wish", Kind.REQUEST).idea("love", Kind.PRAISE).idea("how", Kind.QUESTION)
    channel.idea("great", Kind.PRAISE, general=True).weekly("outage", [6])
    for key, count in {"slow": 8, "wish": 9, "love": 20, "how": 10, "great": 30}.items():
        channel.weekly(key, [count] * 6)
    assert list(mentions(channel.summary(LAST_WEEK))) == ["outage", "wish", "slow", "how", "love", "great"]


def test_a_shortlist_keeps_room_for_praise_and_none_for_bare_verdicts():
    summary = crowded_channel().summary(top=10)
    assert [idea.section for idea in summary.ideas] == [Section.PROBLEMS] * 8 + [Section.PRAISE] * 2
    assert (summary.unlisted, summary.coverage.verdicts) == (14, 50)
    assert summary == shorten(crowded_channel().summary(), 10)


def test_only_the_texts_of_a_shortlist_are_fetched():
    source = crowded_channel().source()
    asked = []

    class Watched:
        feedback = source.texts.feedback

        def clauses(self, ids):
            asked.extend(ids)
            return source.texts.clauses(ids)

    (idea,) = build_summary([source._replace(texts=Watched())], top=1).ideas
    assert asked
    assert {id_.feedback_id for id_ in asked} <= set(idea.feedback_ids)


def test_feedback_erased_since_the_ledger_was_read_is_not_quoted():
    class Erased:
        def clauses(self, ids):
            return {}

        feedback = clauses

    sources = [crowded_channel().weekly(None, [9, 9]).source()._replace(texts=Erased())]
    summary = build_summary(sources)
    assert summary.ideas
    assert not any(idea.quotes for idea in summary.ideas)
    assert list_details(sources, summary).entries == ()


def test_a_survey_is_listed_question_by_question():
    channel = Channel()
    for question, counts in {"Best part?": (9, 3), "What would you change?": (8, 7)}.items():
        for count in counts:
            channel.idea(f"{count}", question=question).say(f"{count}", count=count, question=question)
    assert list(mentions(channel.summary())) == ["8", "7", "9", "3"]
    assert list(mentions(channel.summary(top=1))) == ["8", "9"]


def test_quotes_come_from_the_period_with_their_links():
    channel = Channel().weekly("crash", [40, 0])
    channel.say("crash", count=2, link="https://example.com/1")
    (idea,) = channel.summary(LAST_WEEK).ideas
    assert [quote.link for quote in idea.quotes] == ["https://example.com/1"] * 2


def test_a_quiet_week_shows_what_people_did_say_problems_first():
    channel = Channel().idea("great", Kind.PRAISE, general=True).weekly("sounds", [9, 0])
    channel.say(text="I use it on the train")
    channel.say("sounds", text="The update broke notification sounds")
    channel.say("great", text="Great app")
    summary = channel.summary(LAST_WEEK)
    assert [quote.text for quote in summary.one_offs] == [
        "The update broke notification sounds",
        "I use it on the train",
    ]
    assert summary.ideas == ()


@pytest.mark.parametrize(("mentions_each", "one_offs"), [(2, 4), (3, 0)])
def test_thin_ideas_do_not_crowd_out_specific_remarks(mentions_each, one_offs):
    channel = Channel().weekly(None, [9])
    for number in range(8):
        channel.say(f"problem {number}", count=mentions_each)
    assert len(channel.summary().one_offs) == one_offs


def test_serious_reports_surface_however_rare_and_each_harm_gets_a_place():
    channel = crowded_channel()
    channel.say(count=5, harm=Harm.LOST_DATA)
    channel.say(harm=Harm.EXPOSED_DATA)
    channel.say(harm=Harm.HEALTH, week=3)
    channel.say("problem 11", count=20, harm=Harm.WRONG_CHARGE)
    harms = sorted(quote.harm for quote in channel.summary(LAST_WEEK, top=10).serious)
    assert harms == [Harm.EXPOSED_DATA, Harm.LOST_DATA, Harm.LOST_DATA]


def test_a_serious_idea_that_misses_the_shortlist_is_quoted_once():
    channel = crowded_channel()
    channel.say("charged twice", count=3, harm=Harm.WRONG_CHARGE)
    assert [quote.harm for quote in channel.summary(top=10).serious] == [Harm.WRONG_CHARGE]


def test_a_serious_report_is_not_lost_in_an_idea_about_something_milder():
    channel = crowded_channel()
    wiped = channel.say("problem 11", harm=Harm.LOST_DATA)
    assert [quote.feedback_id for quote in channel.summary(top=10).serious] == [wiped]


def test_a_serious_report_is_not_repeated_as_a_one_off():
    channel = Channel()
    channel.say(harm=Harm.HEALTH)
    summary = channel.summary()
    assert (len(summary.serious), summary.one_offs) == (1, ())


def shop():
    channel = Channel(vector=lambda text: encode([text])[0])
    channel.say("The subscription is too expensive", count=4)
    channel.say("The parcel arrived late", count=6)
    channel.say(text="The discount code took nothing off the price")
    channel.say(text="My cat sleeps in the box")
    return channel


def test_a_topic_matches_ideas_and_one_offs_by_meaning():
    summary = shop().summary(Scope(about="pricing"))
    assert mentions(summary) == {"The subscription is too expensive": 4}
    assert [quote.text for quote in summary.one_offs] == ["The discount code took nothing off the price"]
    assert (summary.coverage.ungrouped, summary.coverage.skipped) == (1, {"other_topics": 7})


def test_a_topic_matches_a_name_that_means_nothing_to_the_encoder():
    channel = shop()
    channel.say("Exports of my monthly reports to the accounting system of QZ fail", count=2)
    assert list(mentions(channel.summary(Scope(about="qz")))) == [channel.feedback[-1].text.partition(" of ")[2]]


def test_a_topic_takes_in_the_theme_of_that_name():
    channel = shop().idea("The lid pops off", theme="packaging").weekly("The lid pops off", [2])
    assert "The lid pops off" in mentions(channel.summary(Scope(about="packaging")))


def test_a_topic_takes_in_the_customers_spellings_of_it():
    channel = Channel()  # whose vectors mean nothing, so only words can match
    for text, count in {"calendar is empty": 20, "calnedar is slow": 2, "colander leaks": 2}.items():
        channel.say(text, count=count, text=text)
    assert list(mentions(channel.summary(Scope(about="calendar")))) == ["calendar is empty", "calnedar is slow"]


def test_a_topic_that_nobody_raised_gives_nothing_and_says_so():
    summary = shop().summary(Scope(about="volcanoes"))
    assert (summary.ideas, summary.one_offs, phrases.headline_lines(summary)) == ((), (), [])
    assert phrases.notice(summary) == "Found nothing about volcanoes in 12 messages."


def test_segments_are_shown_only_where_the_counts_support_them():
    channel = Channel()
    for plan, sso, slow, other in (("Team", 10, 12, 18), (" team", 10, 0, 0), ("Free", 4, 20, 76), ("", 9, 0, 0)):
        for keys, count in ((["sso"], sso), (["slow"], slow), ([], other)):
            channel.say(*keys, count=count, attributes={"Plan": plan})
    found = {idea.id: idea.segments for idea in channel.summary(Scope(by="plan")).ideas}
    assert [(one.value, one.mentions, one.lift) for one in found["sso"]] == [("Team", 20, 10.0)]
    assert found["slow"] == ()
    with pytest.raises(InputError, match="Choose one of “Plan”"):
        channel.summary(Scope(by="country"))


def test_an_idea_shows_its_mean_rating_and_its_pull_on_the_whole():
    channel = Channel()
    channel.say("crash", count=4, rating=1)
    channel.say("crash")
    channel.say(count=12, rating=5)
    summary = channel.summary()
    assert phrases.idea_notes(summary.ideas[0], summary) == ["rated 1.0, lowers the overall rating by 1.00"]


def test_details_hold_every_quote_and_all_feedback_masked():
    channel = Channel()
    channel.say("crash", "crash", "slow", count=5)
    channel.say(text="write to ann@example.com", attributes={"Contact": "ann@example.com"})
    channel.say(skipped=Skip.CHATTER)
    details = list_details([channel.source()], channel.summary())
    assert {id_: len(quotes) for id_, quotes in details.quotes.items()} == {"crash": 5, "slow": 5}
    assert [(entry.status, entry.idea_ids) for entry in details.entries[4:]] == [
        ("grouped", ("crash", "slow")),
        ("ungrouped", ()),
        ("chatter", ()),
    ]
    assert "ann@" not in repr(details)
