import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.condensing import MIN_CLARITY, condense
from ideasum.condensing.background import Background, learn_background
from ideasum.condensing.group import Group
from ideasum.condensing.tree import Node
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


def test_noun_fragments_become_a_sentence_that_agrees_and_has_the_plainest_verdict():
    texts = "Lovely pillows | Fantastic pillows! | wonderful pillows | I think the pillows are superb"
    assert condensed(texts, Kind.PRAISE).text == "The pillows are great"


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


def test_names_keep_their_capitals_and_shouting_does_not():
    assert condensed("THE APP CRASHES ON MY IPAD | The App Crashes On My iPad | the app crashes on my iPad").text == (
        "The app crashes on the iPad"
    )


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


def test_a_name_is_written_as_the_rest_of_the_feedback_writes_it():
    clauses = clauses_of(["can't export to pdf", "I can't export to pdf", "We cannot export to pdf"])
    assert condense(clauses, Kind.PROBLEM, Background(capitals={"pdf": "PDF"})).text == "People can't export to PDF"


@pytest.mark.parametrize(
    ("answer", "statement"),
    [("Quieter motor", "People want a quieter motor"), ("Cheaper storage", "People want cheaper storage")],
)
def test_only_a_countable_noun_is_given_an_article(answer, statement):
    assert condensed("|".join([answer] * 3), Kind.REQUEST, question="What would you change?").text == statement


def test_a_short_word_is_not_taken_for_an_initial():
    assert condensed("Too many ads | There are too many ads | far too many ads").clarity >= MIN_CLARITY


def test_a_real_clause_that_is_no_sentence_is_reported():
    assert condensed("Ugh, again with this | ugh again with this").text.startswith("People say “")


def test_a_typo_gives_way_to_the_word_that_others_write():
    texts = "The thermostatt is too loud | Noisy thermostat | loud thermostat | thermostat noise | Such a thermostat"
    assert "thermostatt" not in condensed(texts).text


def test_a_word_that_only_adds_to_a_commoner_one_is_no_typo():
    texts = "I can't unarchive chats | Can't unarchive a chat | We cannot unarchive chats" + " | chat archive" * 7
    usage = Group(clauses_of(texts.split(" | ")), Kind.PROBLEM, Background()).usage
    assert usage.usual(Node("unarchive", "unarchive", "VERB", key="unarchiv")).form == "unarchive"


@pytest.mark.parametrize(
    ("texts", "kind", "statement"),
    [
        ("It logs you out at night | It logs you out at night | It logs you out", Kind.PROBLEM, "It logs people out"),
        ("Less pop-ups | less emails | Less emails | less emails", Kind.REQUEST, "People want fewer emails"),
        ("Glitches | glitches | Glitches!", Kind.PROBLEM, "People complain about glitches"),
        ("Stabilize CI jobs | stabilize CI jobs | Stabilize CI jobs", Kind.REQUEST, "People want to stabilize"),
    ],
)
def test_hurried_wording_is_put_right(texts, kind, statement):
    assert condensed(texts, kind, question="Anything else?").text.startswith(statement)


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


@pytest.mark.parametrize(
    ("texts", "statement"),
    [
        ("Amazon is cheaper than you | Amazon is much cheaper than you | Amazon is cheaper than you", "than you"),
        ("It costs less thanks to coupons | It costs less thanks to coupons | it costs less", "costs less"),
        ("The news is outdated | The news is stale | The new news is outdated", "news is outdated"),
        ("Windows crashes | Windows crashes when I open a window | Windows crashes a lot", "Windows crashes"),
    ],
)
def test_what_was_right_is_not_put_right(texts, statement):
    assert statement in condensed(texts).text


@pytest.mark.parametrize(
    ("texts", "kind", "statement"),
    [
        (
            "Share recipes | Share recipes | Share recipes | Sharing recipes with mum | Sharing recipes by post",
            Kind.PRAISE,
            "People like sharing recipes",
        ),
        (
            "Issues with invoices | Issue with invoices | Problems with invoices",
            Kind.PROBLEM,
            "People have trouble with invoices",
        ),
        ("Label generation | label generation | Label generation", Kind.REQUEST, "People want label generation"),
    ],
)
def test_a_fragment_is_reported_in_words_that_fit_their_opener(texts, kind, statement):
    assert condensed(texts, kind, question="Anything else?").text == statement


def test_you_as_an_object_is_never_reported_as_they():
    statement = condensed("|".join(["I want to tell you about a leak"] * 3), Kind.REQUEST)
    assert " they " not in statement.text


def test_a_plain_word_that_one_answer_capitalises_is_no_name():
    texts = "Collaboration | Collaboration | Collaboration | collaboration | I do like the Collaboration in it"
    assert condensed(texts, Kind.PRAISE, question="What do you like?").text == "People like collaboration"


@pytest.mark.parametrize("cannot", ["can t", "can  t", "Can t"])
def test_a_negation_outlasts_the_loss_of_its_apostrophe(cannot):
    assert condensed("|".join([f"I {cannot} print labels"] * 3)).text == "People can't print labels"


def test_an_ability_that_is_praised_is_not_wanted():
    texts = "The ability to print labels | Ability to print labels | I love being able to print labels"
    assert condensed(texts, Kind.PRAISE).text == "People like being able to print labels"


@pytest.mark.parametrize(
    ("texts", "nonsense"),
    [
        ("The zip is disappointed | The zip is so disappointed | I am disappointed with the zip", "is disappointed"),
        ("The noise is more than I like | The noise is more than we expected | Noise is more than ok", "is more$"),
        ("Shirts are fairly priced | Shirts are reasonably priced | Shirts are sensibly priced", "are priced"),
    ],
)
def test_a_statement_is_not_cut_or_copied_into_nonsense(texts, nonsense):
    assert not re.search(nonsense, condensed(texts).text)


@pytest.mark.parametrize("seed", range(8))
def test_copies_of_one_text_get_a_statement_in_any_order_of_their_clauses(seed):
    clauses = clauses_of(["The zip on this jacket keeps jamming. The zip on the pocket jams every day."] * 3)
    random.Random(seed).shuffle(clauses)
    assert "zip" in condense(clauses, Kind.PROBLEM).text
