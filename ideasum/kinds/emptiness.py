"""Clauses that name nothing: bare verdicts, which still show a mood, and chatter, which shows nothing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ideasum.kinds.cues import spell_out
from ideasum.kinds.lexicon import BAD_VERDICTS, GOOD_VERDICTS
from ideasum.screening import is_no_answer, is_pleasantry, plain_words
from ideasum.words import FILLERS, WHOLES, Word, spell, word_set

_NAMING_NOTHING = FILLERS | word_set("""
    a about absolute again all always am an and any anybody anyone anything are as at be been being big but by ca can
    cant complete could d definately did do does dont down everybody everyone everything find for from general get guy
    guys had hands has have huge i im in indeed is it its ive ll lot m many me most much must my never no not nt of oh
    omg on one only other others our out own people re real realy s say see seem should sure t thank thanks that the
    there these thing think this thoroughly those to total u up us utter utterly ve was we were what whole will with wo
    would y ya yes yet you your
""")
# Software, goods, media, events, travel and institutions. Each is seldom a part of something else that is reviewed,
# unlike a phone's "camera" or a hotel's "restaurant", since a verdict on a part is an idea and must not be hidden.
OFFERINGS = word_set("""
    ap app application game product
    appliance bike car computer gadget laptop phone printer tablet television tv vehicle
    album book film movie novel podcast
    class concert conference course event festival seminar webinar workshop
    airline campsite cruise holiday hostel hotel inn motel resort vacation
    agency bank charity clinic college company firm hospital insurer museum retailer school university
""")
_WHOLES = (WHOLES | OFFERINGS) | word_set("""
    brand business buy choice deal device earth experience idea item job life machine market programme property
    provider purchase seller shop site stay store stuff supplier system time trip unit use vendor visit website work
    world
""")
_TITLES = word_set("dr dr. mr mr. mrs mrs. ms. prof prof. professor")
_RATINGS = word_set("star stars thumb thumbs rate rating give deserve five four three two zero ten piece load keep")
_MILD_VERDICTS = word_set("like ok okay alright well star stars")
_VERDICTS = GOOD_VERDICTS | BAD_VERDICTS | _MILD_VERDICTS
_AROUND_VERDICTS = _NAMING_NOTHING | _WHOLES | _RATINGS
_STOCK_VERDICT = re.compile(
    r"\b(?:(?:will|would|never|to) (?:\w+ ){0,2}(?:back|return|again)(?: again)?|never again"
    r"|(?:waste|save) (?:\w+ ){1,2}(?:money|time)|do not (?:buy|bother|download)|stay away|must have"
    r"|well done|keep it up|(?:recommend|thank you) (?:\w+ ){0,3}enough)\b"
)
_STOCK_KEYS = word_set("back return again money time buy bother download away must done keep enough")
_DRAWN_OUT = re.compile(r"(.)\1\1+")

_LONGEST_GREETING = 10
_PLEAS = word_set("""
    address advice advise assist assistance check explain fix going happen help idea investigate know look please pls
    plz question resolve solve sort suggestion thought wrong
""")
_PLEA_WORDS = (_NAMING_NOTHING | _PLEAS) | word_set("""
    app appreciate asap bug go hope how if immediately into issue kindly let like matter need possible problem quick
    quickly some somebody someone something soon tell they urgent urgently want why
""")


def is_bare_verdict(words: Sequence[Word], tokens: Sequence[str]) -> bool:
    """Whether the clause says that the whole thing is good or bad, and no more. `tokens` are its words, spelt out."""
    stock = None if _STOCK_KEYS.isdisjoint(tokens) else _STOCK_VERDICT.search(" ".join(tokens))
    allowed = _AROUND_VERDICTS.union(stock[0].split()) if stock else _AROUND_VERDICTS
    has_verdict = stock is not None
    for position, word in enumerate(words):
        forms = _forms(word.text, word.lemma)
        if not forms.isdisjoint(_VERDICTS):
            if word.pos == "NOUN" and word.dep == "nsubj" and position and words[position - 1].lemma in ("the", "my"):
                return False  # "the fan" that does something is a thing, unlike "a big fan"
            has_verdict = True
        elif word.lemma in OFFERINGS:
            if _is_setting(words, position):
                return False
        elif forms and forms.isdisjoint(allowed) and not _names_whole(words, position):
            return False
    return has_verdict and not any(word.tag in ("JJR", "RBR") for word in words)


def is_chatter(words: Sequence[Word]) -> bool:
    """Whether the clause only greets, thanks, signs off or begs for help. Such a clause is not worth judging."""
    plain = plain_words(spell(words))
    is_empty = not plain or is_pleasantry(plain) or is_no_answer(plain) or _greets_by_name(words) or _pleads(words)
    return is_empty and not is_bare_verdict(words, spell_out(words))


def _pleads(words: Sequence[Word]) -> bool:
    has_plea = False
    for word in words:
        forms = _forms(word.text, word.lemma)
        # "It helps a lot" and "you fixed it" use the same words.
        if (forms and forms.isdisjoint(_PLEA_WORDS)) or (word.lemma in ("help", "fix") and word.tag in ("VBZ", "VBD")):
            return False
        has_plea = has_plea or not forms.isdisjoint(_PLEAS)
    return has_plea


@lru_cache(maxsize=8192)
def _forms(text: str, lemma: str) -> frozenset[str]:
    """A word's lemma and spelling, with "sooooo" as "so" and "soo". Empty for numbers and punctuation."""
    letters = "".join(filter(str.isalpha, text.lower()))
    if not letters:
        return frozenset()
    return frozenset({lemma, letters, _DRAWN_OUT.sub(r"\1", letters), _DRAWN_OUT.sub(r"\1\1", letters)})


def _names_whole(words: Sequence[Word], position: int) -> bool:
    """Whether the word is part of the product's name, as in "I love Acme", "acme is a fine app" or "best mail app".

    "Great Location" and "love the Calendar" name a part of the product.
    """
    word = words[position]
    head = word.head if word.dep == "compound" else position
    if words[head].lemma in OFFERINGS:
        return word.dep == "compound"
    if word.pos != "PROPN" and words[head].dep != "nsubj":
        return False
    dependents = [other for other in words if other.head == head and other is not words[head]]
    if any(other.dep in ("det", "amod", "poss") or other.lemma in _TITLES for other in dependents):
        return False
    if words[head].dep == "nsubj" and any(other.dep == "attr" and other.lemma in OFFERINGS for other in words):
        return True
    is_name = word.pos == words[head].pos == "PROPN" and word.text.istitle()
    return is_name and words[head].dep in ("nsubj", "dobj", "npadvmod")


def _is_setting(words: Sequence[Word], position: int) -> bool:
    """Whether the word says where or for what the product is used: "good for school", "fine on my phone"."""
    word = words[position]
    is_pointed_at = any(other.head == position and other.lemma in ("this", "the", "your") for other in words)
    return word.dep == "pobj" and words[word.head].lemma in ("for", "on", "in", "at", "from") and not is_pointed_at


def _greets_by_name(words: Sequence[Word]) -> bool:
    if len(words) > _LONGEST_GREETING:
        return False
    rest = [word.text for word in words if not (word.pos == "PROPN" and word.text.istitle()) or word is words[0]]
    return len(words) - len(rest) in (1, 2) and is_pleasantry(plain_words(" ".join(rest)))
