import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.condensing import MIN_CLARITY, condense
from ideasum.condensing.background import Background, learn_background
from ideasum.records import Kind
from tests.condensing.groups import clauses_of, condensed


@pytest.mark.parametrize(
    ("texts", "statement"),
    [
        (
            "The zip on my blue jacket is really flimsy | Sadly the zip is flimsy for the price | Such a flimsy zip",
            "The zip is flimsy",
        ),
        (
            "The app drains my battery overnight | This app drains the battery on trains | app drains the battery",
            "The app drains the battery",
        ),
        (
            "These towels smell like petrol | My new towels smell like petrol | The towels really smell like petrol",
            "The towels smell like petrol",
        ),
        (
            "Reminders don't arrive on my watch | My reminders do not arrive | reminders just dont arrive on Sundays",
            "Reminders don't arrive",
        ),
        (
            "I am unable to print invoices from home | Can't print invoices | I cannot print invoices in Safari",
            "People can't print invoices",
        ),
        (
            "The scanner stopped working on Monday | My scanner has stopped working | The scanner just stopped working",
            "The scanner stopped working",
        ),
        (
            "After the update, the map freezes | The map freezes after the update | My map freezes after this update",
            "The map freezes after the update",
        ),
        ("No offline mode | no offline mode!! | No offline mode on tablets", "There is no offline mode"),
        ("Export not working | The export is not working | my export is not working today", "The export isn't working"),
        (
            "I was charged twice for my boots | I was charged twice in May | We were charged twice",
            "People were charged twice",
        ),
    ],
)
def test_a_problem_is_stated_without_any_members_particulars(texts, statement):
    assert condensed(texts).text == statement


@pytest.mark.parametrize(
    ("texts", "statement"),
    [
        ("Please add dark mode | I wish there was a dark mode | Needs a dark mode badly", "People want a dark mode"),
        (
            "I wish I could export my recipes | Please let me export my recipes | I'd like to export my recipes",
            "People want to export their recipes",
        ),
        (
            "Bring back the old layout | Please bring back the old layout! | Can you bring back the old layout?",
            "People want the old layout back",
        ),
    ],
)
def test_a_request_is_reported_as_what_people_want(texts, statement):
    assert condensed(texts, Kind.REQUEST).text == statement


@pytest.mark.parametrize(
    ("texts", "statement"),
    [
        (
            "How do I reset my PIN? | How can I reset my PIN abroad? | Tell me how to reset my PIN",
            "People ask how to reset their PIN",
        ),
        (
            "How long does delivery take? | How long does delivery take to Ely? | How long will delivery take?",
            "People ask how long delivery takes",
        ),
        (
            "Can I pay by cheque? | Can I pay by cheque next month? | Could we pay by cheque?",
            "People ask whether they can pay by cheque",
        ),
    ],
)
def test_a_question_is_reported_in_the_order_of_a_statement(texts, statement):
    assert condensed(texts, Kind.QUESTION).text == statement


def test_a_number_that_differs_from_member_to_member_is_left_out():
    texts = [f"{owner} export hangs on day {day}" for day in range(10, 22) for owner in ("The", "Our")]
    assert condensed("|".join(texts)).text == "The export hangs"


def test_attempts_and_conditions_do_not_outvote_a_denial():
    texts = (
        "Can't join the class | I cannot join the class | It hangs when I join the class | I try to join the class "
        "| There is an error when I join a class | I tried to join the class"
    )
    assert condensed(texts).text == "People can't join the class"


def test_a_group_that_shares_only_a_verdict_is_general():
    assert condensed("The app itself is good | Good app for dentists | A good app, to my mind", Kind.PRAISE).general
    assert not condensed("The search is good | Good search | I think the search is good", Kind.PRAISE).general


@pytest.mark.parametrize(("kind", "statement"), [(Kind.REQUEST, "People want SQL"), (Kind.PRAISE, "People like SQL")])
def test_one_word_answers_take_their_sense_from_the_kind(kind, statement):
    assert condensed("SQL | SQL | sql | SQL", kind, question="Which tools?").text == statement


def test_an_argument_keeps_its_we():
    texts = "We should plant more trees in Leeds | we should plant more trees | I think we should plant more trees"
    assert condensed(texts, Kind.REQUEST).text == "We should plant more trees"


def test_a_pronoun_takes_the_noun_that_its_own_message_gave_it():
    messages = [f"I {verb} these socks. They shrink in the wash." for verb in ("bought", "ordered", "love")]
    shrinking = [clause for clause in clauses_of(messages) if "shrink" in clause.text]
    assert condense(shrinking, Kind.PROBLEM).text.lower().endswith("socks shrink in the wash")


def test_a_pronoun_does_not_take_a_noun_of_another_number():
    messages = ["I bought these socks. It shrinks in the wash."] * 3
    shrinking = [clause for clause in clauses_of(messages) if "shrink" in clause.text]
    assert condense(shrinking, Kind.PROBLEM).text == "It shrinks in the wash"


def test_synonyms_pool_their_support():
    clauses = clauses_of(
        [
            "The lamp blew a fuse in the lounge",
            "The lamp blew a fuse in the parlour",
            "The lamp blew a fuse in the salon",
        ]
    )
    assert condense(clauses, Kind.PROBLEM).text == "The lamp blew a fuse"
    pooled = condense(clauses, Kind.PROBLEM, Background({"parlour": "lounge", "salon": "lounge"}))
    assert pooled.text.startswith("The lamp blew a fuse in the ")


@pytest.mark.parametrize(
    ("texts", "statement"),
    [
        (
            "Search is fast | Search is not fast | Search isn't fast at all | search is not very fast",
            "Search isn't fast",
        ),
        ("Search is not fast | Search is fast | Search is really fast | search is so fast", "Search is fast"),
        ("Better than Acme | Acme is way better | Acme is much better | Honestly Acme is better", "Acme is better"),
        (
            "Acme is better | Better than Acme | Much better than Acme | It is way better than Acme",
            "It is better than Acme",
        ),
    ],
)
def test_the_majority_decides_a_negation_or_a_comparison(texts, statement):
    assert condensed(texts, Kind.NEUTRAL).text == statement


@pytest.mark.parametrize(
    ("texts", "untruth"),
    [
        (
            "I wish the strap was longer | I hope the strap is longer next time | If only the strap was longer",
            "strap is longer",
        ),
        ("Sync works intermittently | Sync works poorly | Sync barely works", "sync works$"),
        ("Is the tent waterproof? | Is this tent waterproof in snow? | Is the tent really waterproof?", "^the tent is"),
    ],
)
def test_a_wish_a_question_or_a_complaint_is_not_cut_into_another_claim(texts, untruth):
    assert not re.search(untruth, condensed(texts).text.lower())


def test_the_point_is_stated_rather_than_the_scene():
    texts = "I made a deposit | I made a deposit today | My deposit isn't in my balance | Deposit isn't in my balance"
    assert condensed(texts).text == "The deposit isn't in the balance"


@pytest.mark.parametrize(
    "texts",
    [
        "I use this app for work | I use the app for my work | We use this app at work",
        "My cat sat on the box | The courier wore a green hat | I have moved to Spain | Tuesday suits me best",
        "I tried restarting the router | I have tried restarting my router | We tried restarting the router",
        "I have the same problem | I still have the same issue | We have the same problem",
    ],
)
def test_scenes_medleys_and_empty_remarks_are_unclear(texts):
    assert condensed(texts, Kind.NEUTRAL).clarity < MIN_CLARITY


def test_not_just_is_never_cut_into_a_denial():
    texts = "It's not just the billing page | It is not just the billing page on my phone | The billing page won't load"
    assert not re.search(r"isn't the", condensed(texts).text)


def test_a_mistake_is_more_than_a_scene():
    texts = "I ordered the wrong size | I ordered the wrong size by accident | We ordered the wrong size"
    assert condensed(texts).clarity >= MIN_CLARITY


def test_paraphrases_with_few_words_in_common_are_clear():
    texts = "The parcel came a week late | Delivery took far too long | Shipping was very slow | My order arrived late"
    assert condensed(texts).clarity >= MIN_CLARITY


def test_sources_name_the_feedback_whose_words_were_used_and_ids_change_nothing():
    texts = ["Lid trouble", "The lid leaks", "leaky lid, sadly"]
    first, second = (condense(clauses_of(texts, prefix=prefix), Kind.PROBLEM) for prefix in "az")
    assert (first.text, first.sources) == ("The lid leaks", {"a1"})
    assert second == first._replace(sources={"z1"})


def test_feedback_that_lent_the_subject_is_a_source():
    statement = condensed(
        "It leaks into my bag | It leaks into my bag all day | My flask has been leaking since Tuesday"
    )
    assert statement.text.startswith("The flask leaks")
    assert "m2" in statement.sources


def test_masked_details_and_profanity_stay_out_where_there_is_a_choice():
    texts = "Fucking receipt went to a@b.com | My receipt went to the wrong address | Receipt went to the wrong address"
    assert condensed(texts).text == "The receipt went to the wrong address"


_PIECES = (
    "I we you it the a my not can't please add how why is are was app files crash slow and but than if , - ( ) ? 😀 5 $"
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(_PIECES.split()), min_size=1, max_size=22).map(" ".join), max_size=5),
    st.sampled_from(Kind),
)
def test_any_group_gets_one_short_statement(texts, kind):
    clauses = clauses_of(texts) or clauses_of(["The lid leaks"])
    statement = condense(clauses, kind)
    assert statement.text == statement.text.strip(" .") != ""
    assert len(statement.text.split()) <= 17
    assert 0 <= statement.clarity <= 1
    assert statement.sources <= {clause.feedback_id for clause in clauses}


def test_a_few_members_do_not_make_a_thing_missing():
    troubles = "is slow,is cluttered,shows the wrong week,hides my events,forgets its colours,jumps about,is tiny"
    texts = [f"{owner} calendar {trouble}" for trouble in troubles.split(",") for owner in ("The", "My", "Our")]
    assert "no calendar" not in condensed("|".join([*texts, "There is no calendar", "No calendar"])).text


def test_a_verdict_on_the_name_that_all_sorts_of_groups_have_is_general():
    things = ["maps", "routes", "alerts", "tickets", "fares", "timetables", "stations"]
    groups = [clauses_of([f"The {thing} in Trundle are slow", f"I can't see {thing} in Trundle"]) for thing in things]
    groups.append(clauses_of(["Paying with Zedcard fails"] * 40))
    background = learn_background(groups, {})
    assert background.names == {"trundle"}
    praise = clauses_of(["I love my Trundle", "I really love my Trundle", "We love our Trundle"])
    assert condense(praise, Kind.PRAISE, background).general
    assert not condense(praise, Kind.PRAISE).general


@pytest.mark.parametrize(("thing", "general"), [("app", True), ("search", False)])
def test_not_working_is_a_bare_verdict_only_of_the_whole_product(thing, general):
    texts = f"The {thing} doesn't work | This {thing} does not work | My {thing} just doesn't work"
    assert condensed(texts).general is general


def test_a_short_word_is_not_taken_for_an_initial():
    assert condensed("Too many ads | There are too many ads | far too many ads").clarity >= MIN_CLARITY


def test_what_the_product_asks_is_not_what_people_want():
    texts = "It asks if I want to buy coins | It keeps asking if I want to buy coins | It asks if I want to buy coins"
    assert not condensed(texts).text.startswith("People want")


def test_a_complaint_that_everyone_words_differently_is_still_an_idea():
    texts = (
        "My parcel was left out in the rain | The courier dumped the box by the bins | Found the package in a hedge "
        "| Delivery was abandoned on the pavement | The driver threw my order over the gate "
        "| They leave parcels on the doorstep without knocking | The box sat outside all night "
        "| Our delivery was dropped in a puddle | Package left in full view of the street"
    )
    statement = condensed(texts)
    assert statement.clarity >= MIN_CLARITY
    assert len(statement.text.split()) >= 6


def test_a_question_without_a_clear_subject_is_not_turned_into_a_claim():
    texts = "Can the leftover chilli be frozen? | Can leftover chilli be frozen? | can the chilli be frozen?"
    assert not condensed(texts, Kind.QUESTION).text.startswith("People can ")


@pytest.mark.parametrize("cannot", ["can t", "can  t", "Can t"])
def test_a_negation_outlasts_the_loss_of_its_apostrophe(cannot):
    assert condensed("|".join([f"I {cannot} print labels"] * 3)).text == "People can't print labels"


def test_an_ability_that_is_praised_is_not_wanted():
    texts = "The ability to print labels | Ability to print labels | I love being able to print labels"
    assert condensed(texts, Kind.PRAISE).text == "People like being able to print labels"


@pytest.mark.parametrize("seed", range(8))
def test_copies_of_one_text_get_a_statement_in_any_order_of_their_clauses(seed):
    clauses = clauses_of(["The zip on this jacket keeps jamming. The zip on the pocket jams every day."] * 3)
    random.Random(seed).shuffle(clauses)
    assert "zip" in condense(clauses, Kind.PROBLEM).text
