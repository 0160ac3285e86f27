"""Clauses that name nothing: bare verdicts, which still show a mood, and chatter, which shows nothing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ideasum.kinds.lexicon import BAD_VERDICTS, GOOD_VERDICTS
from ideasum.screening import is_no_answer, is_pleasantry, plain_words
from ideasum.words import Word, word_set

_FILLERS = word_set("""
    a about absolute absolutely actually again all already also always am an and any anybody anyone anything anyway
    are as at be been being big but by ca can cant certainly complete completely could d definately definitely did do
    does dont down even ever everybody everyone everything extremely far find for from general generally get guy guys
    had hands has have here highly honestly however huge i im in indeed is it its ive just kinda literally ll lot m
    many me most much must my never no not now nt of oh omg on one only other others our out overall own people
    personally pretty quite rather re real really realy s say see seem seriously should simply so such super sure t
    thank thanks that the there these thing think this thoroughly those to total totally truly u up us utter utterly
    ve very was we were what whole will with wo would y ya yes yet you your
""")
# What is being reviewed as a whole, in the common sorts of review.
_WHOLES = word_set("""
    ap app application book brand business buy choice class company computer course deal device earth experience game
    hotel idea item job laptop life machine market movie place platform product program programme
    property purchase resort shop site software stay store stuff system time tool trip unit use visit website work
    world
""")
_PRODUCTS = word_set("app application course game hotel laptop product")
_TITLES = word_set("dr dr. mr mr. mrs mrs. ms. prof prof. professor")
_RATINGS = word_set("star stars thumb thumbs rate rating give deserve five four three two zero ten piece load keep")
_MILD_VERDICTS = word_set("like ok okay alright well star stars")
_VERDICTS = GOOD_VERDICTS | BAD_VERDICTS | _MILD_VERDICTS
_AROUND_VERDICTS = _FILLERS | _WHOLES | _RATINGS
_STOCK_VERDICT = re.compile(
    r"\b(?:(?:will|would|ll|d|wont|never|to) (?:\w+ ){0,2}(?:back|return|again)(?: again)?|never again"
    r"|(?:waste|save) (?:\w+ ){1,2}(?:money|time)|(?:do not|dont) (?:buy|bother|download)|stay away|must have"
    r"|well done|keep it up|(?:recommend|thank you) (?:\w+ ){0,3}enough)\b"
)

_LONGEST_GREETING = 10
_PLEAS = word_set("""
    address advice advise assist assistance check explain fix going happen help idea investigate know look please pls
    plz question resolve solve sort suggestion thought wrong
""")
_PLEA_WORDS = (
    _FILLERS
    | _PLEAS
    | word_set("""
    app appreciate asap bug go hope how if immediately into issue kindly let like matter need possible problem quick
    quickly some somebody someone something soon tell they urgent urgently want why
""")
)


def is_bare_verdict(words: Sequence[Word], plain: list[str]) -> bool:
    """Whether the clause says that the whole thing is good or bad, and no more."""
    stock = _STOCK_VERDICT.search(" ".join(plain))
    allowed = set(stock[0].split()) if stock else set()
    has_verdict = stock is not None
    for position, word in enumerate(words):
        forms = _forms(word)
        if forms & _VERDICTS:
            has_verdict = True
        elif forms and forms.isdisjoint(_AROUND_VERDICTS) and not forms & allowed and not _names_whole(words, position):
            return False
    return has_verdict and not any(word.tag in ("JJR", "RBR") for word in words)


def is_chatter(words: Sequence[Word], plain: list[str]) -> bool:
    """Whether the clause only greets, thanks, signs off or begs for help."""
    if not plain or is_pleasantry(plain) or is_no_answer(plain) or _greets_by_name(words):
        return True
    is_plea = all(not (forms := _forms(word)) or forms & _PLEA_WORDS for word in words) and any(
        _forms(word) & _PLEAS for word in words
    )
    # "It helps a lot" and "you fixed it" use the same words.
    return is_plea and not any(word.lemma in ("help", "fix") and word.tag in ("VBZ", "VBD") for word in words)


@lru_cache(maxsize=4096)
def _forms(word: Word) -> set[str]:
    """The word's lemma and spelling, with "sooooo" as "so" and "soo". None for numbers and punctuation."""
    letters = "".join(filter(str.isalpha, word.text.lower()))
    if not letters:
        return set()
    return {word.lemma, letters, re.sub(r"(.)\1\1+", r"\1", letters), re.sub(r"(.)\1\1+", r"\1\1", letters)}


def _names_whole(words: Sequence[Word], position: int) -> bool:
    """Whether the word is part of the product's name, as in "I love Acme", "acme is a fine app" or "best mail app".

    "Great Location" and "love the Calendar" name a part of the product.
    """
    word = words[position]
    head = word.head if word.dep == "compound" else position
    if words[head].lemma in _PRODUCTS:
        return word.dep == "compound"
    dependents = [other for other in words if other.head == head and other is not words[head]]
    if any(other.dep in ("det", "amod", "poss") or other.lemma in _TITLES for other in dependents):
        return False
    if words[head].dep == "nsubj" and any(other.dep == "attr" and other.lemma in _PRODUCTS for other in words):
        return True
    is_name = word.pos == words[head].pos == "PROPN" and word.text.istitle()
    return is_name and words[head].dep in ("nsubj", "dobj", "npadvmod")


def _greets_by_name(words: Sequence[Word]) -> bool:
    if len(words) > _LONGEST_GREETING:
        return False
    rest = [word.text for word in words if not (word.pos == "PROPN" and word.text.istitle()) or word is words[0]]
    greeting = plain_words(" ".join(rest))
    return len(words) - len(rest) in (1, 2) and bool(greeting) and is_pleasantry(greeting)
