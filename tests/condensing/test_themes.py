from dataclasses import replace

from ideasum.catalogue.forming import form_idea
from ideasum.themes import find_themes
from tests.condensing.groups import clauses_of

LATE = ["Reminders arrive late", "My reminders come an hour late", "The reminder was late"]
LOUD = ["Reminders are too loud", "The reminder sound is deafening", "Make the reminders quieter"]
SLOW = ["The map is slow", "The map lags", "Maps are sluggish"]
STARTUP = ["Faster startup please", "Shorter loading time", "Starting up takes forever"]
REFUND = ["I never got my refund", "The refund is missing", "Still no refund"]


def themes_of(groups, standing=(), questions=None):
    members = {name: clauses_of(texts, (questions or {}).get(name), name) for name, texts in groups.items()}
    ideas = [replace(form_idea(clauses).idea, id=name) for name, clauses in members.items()]
    return find_themes([*standing, *ideas], members)


def test_ideas_about_one_thing_share_its_term_and_a_lone_idea_has_no_theme():
    assert themes_of({"late": LATE, "loud": LOUD, "refund": REFUND, "slow": SLOW}) == {
        "late": "reminders",
        "loud": "reminders",
    }


def test_slowness_is_one_theme_in_whatever_words():
    assert themes_of({"slow": SLOW, "startup": STARTUP, "refund": REFUND}) == {"slow": "speed", "startup": "speed"}


def test_a_new_idea_joins_a_standing_theme_under_its_name():
    standing = replace(form_idea(clauses_of(LATE)).idea, id="late", theme="Reminders")
    assert themes_of({"loud": LOUD}, [standing]) == {"loud": "Reminders"}


def test_answers_to_different_questions_share_no_theme():
    questions = {"late": "What went wrong?", "loud": "What else?", "refund": "What else?"}
    assert themes_of({"late": LATE, "loud": LOUD, "refund": REFUND}, questions=questions) == {}


def test_what_all_the_feedback_is_about_is_no_theme():
    groups = {
        name: [f"Homework {verb} {thing}" for verb in verbs.split()]
        for name, verbs, thing in [
            ("stress", "causes brings adds", "stress"),
            ("skills", "builds teaches grows", "skills"),
            ("sleep", "steals ruins cuts", "sleep"),
            ("habits", "forms builds makes", "habits"),
        ]
    }
    assert themes_of(groups) == {}


def test_a_wait_for_anything_is_about_speed():
    delivery = ["Delivery takes ages", "Shorter delivery time please", "I waited a long time for the van"]
    assert themes_of({"slow": SLOW, "delivery": delivery, "refund": REFUND}) == {"slow": "speed", "delivery": "speed"}


def test_a_theme_keeps_the_adjective_that_is_part_of_its_name():
    missing = ["There is no manual mode", "Please add a manual mode", "I need a manual mode"]
    leaky = ["The manual mode still beeps", "The manual mode turns itself off", "My manual mode buzzes"]
    assert set(themes_of({"missing": missing, "leaky": leaky, "refund": REFUND, "slow": SLOW}).values()) == {
        "manual mode"
    }
