import json

import pytest

from ideasum.errors import InputError
from ideasum.readers import Columns, NoFeedbackError
from tests.readers.samples import ROWS, TEXTS, read, texts, with_column

BETTER = "What could we do better?"
LIKED = "What do you like most?"
USES = ["Teaching and running workshops", "Sharing my work with others", "Trying out something new"]
PRAISE = [
    f"I like how {thing} works"
    for thing in ["search", "sync", "export", "login", "print", "undo", "zoom", "chat", "help", "setup"]
]


def table(**columns):
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def test_a_store_export_is_read_without_the_developers_reply():
    reading = read(
        table(
            **{
                "Package Name": ["com.example.app"] * 2,
                "Review Last Update Date and Time": ["2024-05-01T00:00:00Z"] * 2,
                "Review Submit Date and Time": ["2024-03-01T00:00:00Z"] * 2,
                "Star Rating": [1, 5],
                "Review Title": ["Broken", ""],
                "Review Text": ["It crashed", ""],
                "Developer Reply Text": ["We are sorry to hear that, and would love to know what went wrong"] * 2,
                "Review Link": ["https://example.com/1", ""],
            }
        )
    )
    assert reading.columns == Columns(
        ("Review Text",), "Review Title", date="Review Submit Date and Time", rating="Star Rating", link="Review Link"
    )
    assert [piece.text for piece in reading.feedback] == ["Broken\nIt crashed"]
    assert "Rows with no text: 1 of 2." in reading.notes


@pytest.mark.parametrize(
    ("title", "text", "joined"),
    [
        ("Good!", "Good!", "Good!"),
        ("It crashes wh...", "It crashes when I save", "It crashes when I save"),
        ("Bad", "Badges never clear", "Bad\nBadges never clear"),
        ("Cannot print", "", "Cannot print"),
        ("Cannot print", "-", "Cannot print"),
        ("N/A", "It crashed", "It crashed"),
    ],
)
def test_a_title_is_joined_to_its_text_unless_it_repeats_it(title, text, joined):
    assert texts([["title", "body"], [title, text], ["Nice", "I love it"]])[0] == joined


def test_a_forms_fixed_subject_is_not_a_title():
    assert texts(with_column("Subject", ["New message from the contact form"] * 10)) == TEXTS


def test_each_open_question_is_read_and_choices_are_attributes():
    uses = [USES[n % 3] for n in range(10)]
    several = [";".join(USES[: n % 3 + 1]) for n in range(10)]
    survey = {"How likely are you to recommend us?": range(10), BETTER: TEXTS, "What do you use it for?": uses}
    reading = read(table(**survey, **{LIKED: PRAISE, "Which of these apply to you?": several}))
    first, second = reading.feedback[:2]
    assert reading.columns.text == (BETTER, LIKED)
    assert [(p.id, p.question, p.text) for p in (first, second)] == [
        ("1.1", BETTER, TEXTS[0]),
        ("1.2", LIKED, PRAISE[0]),
    ]
    assert first.rating == 0
    assert first.attributes["What do you use it for?"] == USES[0]


def test_several_boxes_are_one_question_in_which_a_person_counts_once():
    first, second = read(table(**{f"Wish #1:{BETTER}": TEXTS, f"Wish #2:{BETTER}": PRAISE})).feedback[:2]
    assert first.question == second.question == BETTER
    assert first.mention_keys.thread == second.mention_keys.thread


def test_a_survey_with_a_row_for_each_answer_leaves_out_its_choices():
    rows = [["respondent", "question", "answer"]]
    for number, text in enumerate(TEXTS):
        rows += [[number, BETTER, text], [number, "Would you buy again?", ["Yes", "No"][number % 2]]]
    reading = read(rows)
    assert [(piece.question, piece.text) for piece in reading.feedback] == [(BETTER, text) for text in TEXTS]
    assert 'Left out as multiple choice: "Would you buy again?".' in reading.notes


def test_customers_own_questions_are_the_text():
    answers = [f"Thank you for writing to us, we have passed this to team {n}" for n in range(10)]
    assert texts(table(question=TEXTS, answer=answers)) == TEXTS


def test_three_header_rows_as_qualtrics_writes_them():
    markers = [
        json.dumps({"ImportId": name}) for name in ("recordedDate", "ipAddress", "_recordId", "QID1", "QID2_TEXT")
    ]
    rows = [
        ["RecordedDate", "IPAddress", "ResponseId", "Q1", "Q2"],
        ["Recorded Date", "IP Address", "Response ID", "Which plan are you on?", "Last words"],
        markers,
        ["2024-03-01 10:00:00", "192.0.2.1", "R_1", "Small teams paid by year", "Faster"],
    ]
    [piece] = read(rows).feedback
    assert (piece.id, piece.text, piece.time.day) == ("R_1", "Faster", 1)
    assert piece.attributes == {"Which plan are you on?": "Small teams paid by year"}
    assert texts(rows, text_columns=("q1",)) == ["Small teams paid by year"]


def test_two_header_rows_as_surveymonkey_writes_them():
    reading = read(
        [
            ["Respondent ID", "Start Date", "Please rate each of these steps", "", "", BETTER],
            ["", "", "Signing up", "Paying", "Other (please specify)", "Open-Ended Response"],
            *([100 + n, f"03/{n + 10}/2024 1:00:00 PM", n % 5, n % 3, PRAISE[n], TEXTS[n]] for n in range(10)),
        ]
    )
    assert reading.columns == Columns((BETTER,), date="Start Date", id="Respondent ID")
    assert [piece.text for piece in reading.feedback] == TEXTS
    assert reading.other_text_columns == ("Please rate each of these steps – Other (please specify)",)


def test_pros_and_cons_are_two_questions():
    assert read(table(Pros=PRAISE, Cons=TEXTS)).columns.text == ("Pros", "Cons")


@pytest.mark.parametrize("name", ["reviewText", "REVIEW_BODY", "Comments", "Description", "Message", "Freitext", "x"])
def test_the_text_is_found_whatever_it_is_called(name):
    products = [f"Acme Cotton Sheet Set Model {letter} Queen Size Deep Pocket" for letter in "ABCDEFGHIJ"]
    assert texts(table(n=range(10), Listing=products, **{name: TEXTS})) == TEXTS


def test_a_column_of_categories_named_feedback_gives_way_to_the_written_one():
    assert texts(table(Feedback=["Bug", "Idea"] * 5, Details=TEXTS)) == TEXTS


@pytest.mark.parametrize("name", ["text", "Description", "Why did you give that score?", BETTER])
def test_identical_texts_are_still_feedback(name):
    assert (
        texts(table(id=range(51), **{name: ["The search is far too slow"] * 51})) == ["The search is far too slow"] * 51
    )


def test_non_answers_are_passed_on_to_be_counted():
    assert texts([["id", "comment"], [1, "N/A"], [2, "-"], [3, "none"]]) == ["N/A", "-", "none"]


@pytest.mark.parametrize(
    "columns",
    [
        {"month": ["Jan", "Feb"], "revenue": [10, 12]},
        {"name": ["Ann Example", "Bo Example"], "email": ["a@example.com", "b@example.com"]},
        {"sku": ["A1", "B2"], "description": ["Cotton Sheet Set Queen White", "Dark Roast Whole Bean Coffee"]},
        {"What do you use it for?": USES * 4, "Would you buy again?": ["Yes", "No"] * 6},
        {"How satisfied are you with the change?": ["Very satisfied", "Neutral", "Somewhat dissatisfied"]},
        {"level": ["INFO", "ERROR"], "message": ["the worker has started", "could not reach the database"]},
    ],
)
def test_a_table_without_written_feedback_says_so(columns):
    with pytest.raises(NoFeedbackError, match=r"written feedback.*--text-column"):
        read(table(**columns))


def test_repeated_and_missing_ids_lose_no_row():
    feedback = read(with_column("id", ["7", "7", "7#2", "", "4", "7"])).feedback
    assert [piece.id for piece in feedback] == ["7", "7#3", "7#2", "row 4", "4", "7#4"]


@pytest.mark.parametrize("cell", ["4", "4.0", "4,0", "4/5", "4 out of 5", "4 stars", "★★★★☆", "⭐️⭐️⭐️⭐️", "4 - Good"])
def test_ratings_are_read_as_people_write_them(cell):
    assert read(with_column("Rating", [cell])).feedback[0].rating == 4


def test_votes_are_not_ratings():
    assert read(with_column("score", [3, 250, 12])).columns.rating is None


def test_an_unreadable_rating_is_noted_and_its_row_kept():
    reading = read(with_column("stars", [3, "about 4", 5]))
    assert [piece.rating for piece in reading.feedback] == [3, None, 5]
    assert "row 2" in reading.notes[-1]


def test_anonymous_people_are_not_one_author():
    authors = [piece.author for piece in read(with_column("author", ["Anonymous", "A Google user", "kim"])).feedback]
    assert authors == [None, None, "kim"]


def test_a_segment_has_one_spelling():
    feedback = read(with_column("plan", ["Pro", "PRO", "pro.", "Pro", "n/a"])).feedback
    assert [piece.attributes.get("plan") for piece in feedback] == ["Pro", "Pro", "Pro", "Pro", None]


def test_contact_details_are_not_attributes():
    [piece] = read(
        [["Email", "Phone Number", "Last name", "text"], ["a@example.com", "555 0100", "Doe", "Slow"]]
    ).feedback
    assert piece.attributes == {}


def test_a_text_column_can_be_named_in_any_case_or_by_its_start():
    assert texts(table(**{BETTER: TEXTS, LIKED: PRAISE}), text_columns=("what do you LIKE",)) == PRAISE


@pytest.mark.parametrize(("wanted", "advice"), [("txet", 'Did you mean "text"'), ("zzz", 'Choose from "id", "date"')])
def test_an_unknown_text_column_gets_advice(wanted, advice):
    with pytest.raises(InputError, match=advice):
        read(ROWS, text_columns=(wanted,))


def test_a_ticket_is_its_description_and_not_the_teams_comments():
    comments = [f"We are looking at this with team {letter}" for letter in "ABCDEFGHIJ"]
    assert read(table(Summary=PRAISE, Description=TEXTS, Comment=comments)).columns.text == ("Description",)


def test_a_customer_id_is_the_author_and_names_the_row_only_if_nothing_else_does():
    alone = read(table(customer_id=["7.0", "7.0"], text=TEXTS[:2]))
    assert [piece.id for piece in alone.feedback] == ["7", "7#2"]
    assert alone.columns.author == "customer_id"
    both = read(table(USERID=[7, 7], RESPONSEID=[1, 2], REVIEWTEXT=TEXTS[:2])).columns
    assert both == Columns(("REVIEWTEXT",), id="RESPONSEID", author="USERID")


def test_customers_own_questions_are_no_survey_however_many_rows_lack_one():
    rows = [f"The export is slow on day {day},{'' if day % 3 else f'Is plan {day} faster?'}" for day in range(12)]
    reading = read("\n".join(["comment,question", *rows, ""]))
    assert reading.columns.text == ("comment",)
    assert {piece.question for piece in reading.feedback} == {None}


def test_a_question_from_a_cell_is_masked():
    reading = read("question,answer\nCan you write to jo@example.com?,The export is too slow for us\n")
    assert [piece.question for piece in reading.feedback] == ["Can you write to [email]?"]


def test_email_addresses_name_authors_and_never_rows():
    reading = read("user id,comment\njo@example.com,The export is slow\nal@example.com,Search is broken\n")
    assert [(piece.id, piece.author) for piece in reading.feedback] == [
        ("1", "jo@example.com"),
        ("2", "al@example.com"),
    ]


def test_a_very_long_tag_that_never_closes_is_kept_as_text():
    text = f"It shows <a href={' ' * 90_000}and no link"
    assert [piece.text for piece in read(f"id,text\n1,{text}\n").feedback] == [text]
