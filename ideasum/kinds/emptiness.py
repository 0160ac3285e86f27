"""Clauses that name nothing: bare verdicts, which still show a mood, and chatter, which shows nothing."""

import re
from collections.abc import Sequence

from ideasum.kinds.lexicon import BAD_VERDICTS, GOOD_VERDICTS, vocabulary
from ideasum.screening import is_no_answer, is_pleasantry, plain_words
from ideasum.words import Word

_FILLERS = vocabulary("""
    a about absolute absolutely actually again all already also always am an and any anybody anyone anything anyway are
    as at be been being big but by can ca certainly complete completely could d definitely definately did do does even
    ever everybody everyone everything extremely far find for from general generally get guy guys had has have here
    highly honestly however huge i im in indeed is it its ive just kinda literally ll lot m many me most much must my
    never no not nt now of oh omg on one only other others our out overall own people pretty quite rather re real really
    realy s say see seem seriously should simply so such sure super t thank thanks that the there these they thing think
    this those thoroughly to total totally truly u up us utter utterly ve very was we were what whole will with wo would
    y ya yes yet you your dont cant
""")
# What is being reviewed as a whole, in the common sorts of review.
_WHOLES = vocabulary("""
    ap app application book brand business buy choice class company computer course deal device experience game hotel
    idea item job laptop life machine mooc movie notebook place platform product program programme property purchase
    resort restaurant shop site software stay store stuff system time tool trip unit use visit website work world earth
""")
_RATINGS = vocabulary("star stars thumb thumbs rate rating give deserve five four three two zero ten piece load keep")
_MILD_VERDICTS = vocabulary("like ok okay alright well star stars")
_STOCK_VERDICT = re.compile(
    r"\b(?:(?:will|would|ll|d|wont|never|to) (?:\w+ ){0,2}(?:back|return|again)(?: again)?|never again"
    r"|(?:waste|save) (?:\w+ ){1,2}(?:money|time)|(?:do not|dont) (?:buy|bother|download)|stay away|must have"
    r"|well done|keep it up|(?:recommend|thank you) (?:\w+ ){0,3}enough|(?:best|worst) \w+ (?:\w+ ){0,2}ever(?: \w+)?$)\b"
)

_PLEAS = vocabulary("""
    help fix please pls plz solve resolve sort advise assist assistance look check investigate address happen wrong going
    question idea thought suggestion advice know explain
""")
_PLEA_FILLERS = _FILLERS | vocabulary("""
    asap soon possible immediately quickly urgently urgent problem issue bug matter app into need hope let someone
    somebody kindly why how go like want tell some something appreciate if quick
""")


def is_bare_verdict(words: Sequence[Word]) -> bool:
    """Whether the clause says that the whole thing is good or bad, and no more."""
    plain = " ".join(plain_words("".join(word.text + " " * word.spaced for word in words)))
    stock = _STOCK_VERDICT.search(plain)
    allowed = set(stock[0].split()) if stock else set()
    has_verdict = stock is not None
    for position, word in enumerate(words):
        forms = _forms(word)
        if forms & GOOD_VERDICTS or forms & BAD_VERDICTS or forms & _MILD_VERDICTS:
            has_verdict = has_verdict or word.text.lower() != "better"
        elif not (forms & _FILLERS or forms & _WHOLES or forms & _RATINGS or forms & allowed or not forms):
            if not _is_product_name(words, position):
                return False
    return has_verdict and not any(word.tag in ("JJR", "RBR") for word in words)


def is_chatter(text: str, words: Sequence[Word]) -> bool:
    """Whether the clause only greets, thanks, signs off or begs for help."""
    plain = plain_words(text)
    if not plain or is_pleasantry(plain) or is_no_answer(plain) or _greets_by_name(words):
        return True
    forms = [forms for word in words if (forms := _forms(word))]
    is_plea = any(form & _PLEAS for form in forms) and all(form & _PLEAS or form & _PLEA_FILLERS for form in forms)
    # "It helps a lot" and "you fixed it" use the same words.
    return is_plea and not any(word.lemma in ("help", "fix") and word.tag in ("VBZ", "VBD") for word in words)


def _forms(word: Word) -> set[str]:
    """The word's lemma and spelling, with "sooooo" as "so" and "soo". None for numbers and punctuation."""
    letters = "".join(filter(str.isalpha, word.text.lower()))
    if not letters:
        return set()
    return {word.lemma, letters, re.sub(r"(.)\1\1+", r"\1", letters), re.sub(r"(.)\1\1+", r"\1\1", letters)}


def _is_product_name(words: Sequence[Word], position: int) -> bool:
    """ "I love Acme" names the product. "Great Location" and "love the Calendar" name a part of it."""
    word = words[position]
    head = word.head if word.dep == "compound" else position
    is_described = any(other.head == head and other.dep in ("det", "amod", "poss") for other in words)
    is_name = word.pos == words[head].pos == "PROPN" and word.text.istitle()
    return is_name and words[head].dep in ("nsubj", "dobj", "npadvmod") and not is_described


def _greets_by_name(words: Sequence[Word]) -> bool:
    rest = [word.text for word in words if not (word.pos == "PROPN" and word.text.istitle()) or word is words[0]]
    greeting = plain_words(" ".join(rest))
    return len(words) - len(rest) in (1, 2) and bool(greeting) and is_pleasantry(greeting)
