"""What a sentence vector misses: negation, mood and the exact words. Each cue is a name that has learnt weights."""

import re
from collections.abc import Iterator, Sequence

from ideasum.kinds.lexicon import BAD, GOOD, vocabulary
from ideasum.words import Word

_NEGATORS = vocabulary("""
    not n't n’t nt no never without hardly barely nothing none nobody neither nor cannot cant dont doesnt didnt isnt
    wasnt wont less zero
""")
_NEGATION_REACH = 6
_SCOPE_ENDS = vocabulary(", ; : . ! ? ( ) but because although though however which when since and")
_UNREAL = vocabulary("would could should wish hope if 'd ’d")

# These look negative or unreal, and are not.
_EMPHATIC = re.compile(
    r"\b(?:not|never) (?:\w+ ){0,4}(?:enough (?:good|great|about)|(?:happier|better|easier|nicer|friendlier)\b)"
    r"|\b(?:can|could) not (?:(?:\w+ ){0,2}(?:be|been|ask for) more|beat|be beat|go wrong|wait|(?:live|do|imagine \w+) "
    r"without|(?:recommend|thank|praise|say) (?:\w+ ){0,3}enough|fault)|\bwould (?:\w+ )?(?:recommend|(?:\w+ ){1,3}again)"
)
_MAKE = (
    "add|allow|let|make|bring|put|give|include|offer|provide|support|enable|implement|introduce|integrate|consider"
    "|remove|get rid|change|improve|create|sell|stock|show"
)
_PATTERNS = {
    name: re.compile(pattern)
    for name, pattern in {
        "asks for": (
            rf"(?:^|[,:;.!-] |\b(?:please|pl[sz]|kindly|just|maybe|perhaps|so|but|also) )(?:{_MAKE})\b(?! sure)"
            rf"|\b(?:can|could|would|will|should|if|hope|to) (?:you|u|they) (?:\w+ ){{0,2}}(?:{_MAKE})\b"
            r"|\b(?:can|could) we (?:\w+ )?(?:get|have)\b|\bany (?:chance|plans?)\b|\b(?:how|what) about\b|\bwhy not\b"
            r"|\bfeature request|\bsuggest|\bbring (?:\w+ )?back\b"
        ),
        "wishes": (
            r"\bwish\b(?! list| i had| me| you (?:all|the))|\bif only\b|\bhop(?:e|ing|efully)\b"
            r"|\bwould (?:\w+ ){0,2}(?:love|like|prefer|appreciate|help)\b(?! to (?:know|thank|say))"
            r"|\b(?:would|will|could) (?:\w+ ){0,2}(?:be|been) (?:\w+ ){0,3}(?:nice|great|good|helpful|useful|awesome"
            r"|cool|amazing|perfect|better|handy|wonderful|fantastic|lovely|appreciated|ideal|welcome|easier|fun)\b"
            r"|\bcould (?:\w+ )?(?:use|do with)\b|\bstars? (?:\w+ )?(?:if|once|when) (?:you|it|there|they)\b"
        ),
        "needs": (
            r"\bshould\b(?! i\b)|\bought to\b|(?:^|\b(?:it|app|this|you|they|there|we|just|really|still) )needs?\b"
            r"|\bonly thing (?:\w+ ){0,2}missing\b"
        ),
        "names a feature": r"\b(?:option|ability|feature|able|way|setting|button|support) (?:to|for|of|where|that)\b",
        "pleads": r"\b(?:please|pl[sz])\b",
        "asks to fix": r"\bfix\b",
        "asks why": r"\bwhy\b|\bhow come\b|\bwhat happened\b",
        "opens a question": (
            r"^(?:(?:and|but|so|also|hi|hello|hey) (?:, )?)?(?:(?:how|what|where|when|which|who) (?:\w+ ){0,2}?"
            r"(?:do|does|did|is|are|can|could|will|would|should|to|'s)\b|(?:do|does|did|is|are|am|can|could|will|would"
            r"|should|has|have|may) (?:i|you|we|it|there|this|my|the|any\w+|some\w+)\b)"
        ),
        "wonders": r"\b(?:wonder(?:ing)?|curious|(?:like|want|need) to know|tell me|explain)\b",
        "question mark": r"\?",
        "excess": r"\btoo (?!bad)\w|\bnot (?:\w+ )?enough\b",
        "no longer": r"\bused to (?:be|work|love|like)\b|\bno longer\b|\bany ?more\b|\bstop(?:s|ped) \w+ing\b",
        "recurs": r"\b(?:keeps?|kept) (?:on )?\w+ing\b|\bevery (?:single )?time\b|\bconstantly\b|\bover and over\b",
        "forced": r"\b(?:have|had|has|having|forced?|forces \w+) to\b",
    }.items()
}
_SPELT_OUT = {"n't": "not", "nt": "not", "ca": "can", "wo": "will", "'d": "would", "'ll": "will"}


def spelling(words: Sequence[Word]) -> str:
    """The clause in lower case, with a space between tokens and with contractions spelt out."""
    tokens = (word.text.lower().replace("’", "'") for word in words)
    return " ".join(_SPELT_OUT.get(token, token) for token in tokens)


def find_cues(words: Sequence[Word]) -> set[str]:
    text = spelling(words)
    cues = {name for name, pattern in _PATTERNS.items() if pattern.search(text)}
    if _EMPHATIC.search(text) and not re.search(
        r"\bnot (?:\w+ )?recommend\b(?!.*enough)|would not|(?:is|was) not", text
    ):
        return {"emphatic"}
    leanings = []
    for word, scope in _scopes(words):
        cues.add(f"{scope}:{word.lemma}")
        if leaning := _leaning(word):
            leanings.append(f"{scope} {leaning}")
    cues.update(leanings)
    cues.update(f"{leaning} twice" for leaning in leanings if leanings.count(leaning) > 1)
    cues.add(f"ends {leanings[-1]}" if leanings else "no leaning")
    if not leanings and any(word.text.lower() in _NEGATORS for word in words):
        cues.add("bare negation")
    return cues


def _leaning(word: Word) -> str | None:
    forms = (word.lemma, word.text.lower())
    if not BAD.isdisjoint(forms) or (word.lemma == "hard" and word.pos == "ADJ" and word.dep != "amod"):
        return "bad"
    is_good = not GOOD.isdisjoint(forms) or (word.lemma, word.pos) in {("like", "VERB"), ("well", "ADV")}
    return "good" if is_good else None


def _scopes(words: Sequence[Word]) -> Iterator[tuple[Word, str]]:
    """Each word, and whether it is said plainly, negated, or only imagined."""
    negated_until, unreal = -1, False
    for position, word in enumerate(words):
        token = word.text.lower()
        if token in _SCOPE_ENDS or (token == "only" and position + _NEGATION_REACH - 1 == negated_until):
            negated_until, unreal = -1, False
        yield word, "negated" if position <= negated_until else "unreal" if unreal else "plain"
        if token in _NEGATORS:
            negated_until = position + _NEGATION_REACH
        unreal = unreal or token in _UNREAL
