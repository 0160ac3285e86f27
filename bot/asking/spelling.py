"""Undoing contractions, shorthand and slips in the words that frame a question. A topic stays as it was typed."""

import re
from functools import cache

from bot.asking.roles import ROLE_OF, is_known
from ideasum.words import word_set

_SHORT_FORMS = {
    r"can'?t|cannot|won't": "can not",
    r"(do|does|did|is|are|was|were|has|have|would|could|should)n'?t": r"\1 not",
    r"(what|how|who|where|that|there|it|everyone)'s": r"\1 is",
    r"(say|talk|complain|ask|think|go|do|happen)in": r"\1ing",
    r"'re": " are",
    r"'ve": " have",
    r"'d": " would",
    r"'ll": " will",
    r"'m": " am",
    r"-related|-wise": "",
    r"tl[;:]dr": "tldr",
    r"he+y+|hii+": "hey",
}
_SHORTHAND = (
    {"u": "you", "r": "are", "im": "I am", "ppl": "people", "peoples": "people", "gimme": "give me", "teh": "the"}
    | {"wat": "what", "wha": "what", "whats": "what is", "hows": "how is", "pls": "please", "plz": "please"}
    | {"abt": "about", "bout": "about", "wrt": "about", "re:": "about", "w/": "with", "fro": "for", "&": "and"}
    | {"fb": "feedback", "feedbacks": "feedback", "voc": "feedback", "reqs": "requests", "wk": "week"}
    | {"thx": "thanks", "ty": "thanks"}
)
_TIMES_AND_CUES = word_set("""
    yesterday today week weeks month months quarter since past feature complaints complaining problems issues bugs
    requests requested saying asking talking mentioned praise trending suggestions questions frustrated biggest
    broken
""")
_SPELLINGS = sorted({*ROLE_OF, *_SHORTHAND, *_TIMES_AND_CUES})
# A capital after the first word marks a name.
_PLAIN_WORD = re.compile(r"(?<![\w'./&-])(?:[Rr]e:|(?:w/|&|(?:^[A-Z]|[a-z])[a-z]*)(?![\w'/&-]))")


def spelt_out(text: str) -> str:
    for short, in_full in _SHORT_FORMS.items():
        text = re.sub(rf"(?i)\b(?:{short})\b", in_full, text)
    return _PLAIN_WORD.sub(lambda word: _respelt(word[0]), text)


def _respelt(typed: str) -> str:
    word = typed.lower()
    if word not in _SHORTHAND and not is_known(word):
        meant = next((known for known in _SPELLINGS if _is_one_slip(word, known)), None)
        if meant and word not in _english():
            return _SHORTHAND.get(meant, meant)
    return _SHORTHAND.get(word, typed)


def _is_one_slip(typed: str, word: str) -> bool:
    """Whether a letter after the first was dropped, added, moved or changed. Short names look too much like slips."""
    if typed[0] != word[0] or (len(typed) <= 3 and word not in {"new", "week", "what", "last"}):
        return False
    if len(typed) == len(word) < 6:
        return sorted(typed) == sorted(word)
    return not _without_a_letter(typed).isdisjoint(_without_a_letter(word))


def _without_a_letter(word: str) -> set[str]:
    return {word[:index] + word[index + 1 :] for index in range(1, len(word) + 1)}


@cache
def _english() -> frozenset[str]:
    # Only a question with what may be a slip should wait for the library.
    from wordfreq import get_frequency_dict

    return frozenset(get_frequency_dict("en", "small"))
