import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ideasum.records import Skip
from ideasum.screening import screen


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Hi team!",
            "thanks so much 🙏",
            "👍👍",
            ":tada:",
            "+1",
            "ok, got it",
            "Good morning everyone",
            "@maria thanks",
        ),
        *("https://example.com/a", "Same here", "We are also seeing this", "Any update on this?"),
    ],
)
def test_chatter_is_skipped(text):
    assert screen(text) is Skip.CHATTER


@pytest.mark.parametrize(
    "text", ["N/A", "-", "", "none", "Nothing really.", "no comment", "I don’t know", "Can't think of anything", "???"]
)
def test_non_answers_are_skipped(text):
    assert screen(text) is Skip.NO_ANSWER


@pytest.mark.parametrize(
    "text",
    [
        *("No puedo abrir mis archivos", "muy buena", "Die App stürzt immer ab", "Je ne peux pas me connecter"),
        *(
            "Não consigo entrar",
            "应用总是崩溃",
            "Приложение не работает",
            "Programu hii ni mbaya sana na haifanyi kazi",
        ),
    ],
)
def test_other_languages_are_skipped(text):
    assert screen(text) is Skip.NOT_ENGLISH


@pytest.mark.parametrize(
    "text",
    [
        *("login broken", "git", "lag", "Vim bindings", "web dev", "no dark mode", "café latte too bitter", "testing"),
        *("numpy, scipy, pandas, sklearn, seaborn, bokeh, dask, numba", "cant acces my acount", "𝕤𝕖𝕒𝕣𝕔𝕙 𝕚𝕤 𝕤𝕝𝕠𝕨"),
        *("Thanks, but export still fails", "Nothing loads", "Same error after the update", "great"),
    ],
)
def test_short_english_and_jargon_are_kept(text):
    assert screen(text) is None


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_text_is_screened_the_same_with_space_around_it(text):
    assert screen(f" {text}\n") == screen(text)


def test_a_point_after_very_many_greetings_is_found():
    assert screen("hi there thanks " * 5000 + "search is slow") is None
