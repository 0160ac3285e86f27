"""What a sentence vector misses: negation, mood and the exact words. Each cue is a name that has learnt weights."""

import re
from collections.abc import Iterator, Sequence

from ideasum.kinds.lexicon import BAD, GOOD
from ideasum.words import Word, word_set

_NEGATORS = word_set("""
    not n't n’t nt no never without hardly barely nothing none nobody neither nor cannot cant dont doesnt didnt isnt
    wasnt wont havent hasnt couldnt wouldnt arent less zero
""")
_NEGATION_REACH = 6
_PASSES_DENIAL = word_set("be have get feel seem look experience a an any the that at all single much one major real")
_SCOPE_ENDS = word_set(", ; : . ! ? ( ) but because although though however which when since and so then")
_TURNS = word_set("but however until")
_CONCESSIONS = word_set("although despite besides aside apart unlike")
_UNREAL = word_set("would could should wish hope if 'd ’d")

# These look negative or unreal, and are not.
_EMPHATIC = re.compile(
    r"\b(?:not|never) (?:\w+ ){0,4}(?:enough (?:good|great|about)|(?:happier|better|easier|nicer|friendlier)\b)"
    r"|\b(?:can|could) not (?:(?:\w+ ){0,2}(?:be|been|ask for) more|beat|be beat|go wrong|wait|(?:live|do|imagine \w+) "
    r"without|(?:recommend|thank|praise|say) (?:\w+ ){0,3}enough|fault)|\bwould (?:\w+ )?(?:recommend"
    r"|(?:\w+ ){1,3}again)"
)
_DENIAL = re.compile(r"\bnot (?:\w+ )?recommend\b(?!.*enough)|\b(?:would|is|was|does|did|do) n(?:ot|ever)\b")
_FAULT = re.compile(
    r"\b(?:crash|bug|glitch|freez|error|lag|broke|frozen|(?:not|it|actually) work|work again|load\b|(?:0|zero"
    r"|no) stars)"
)
NEGATION = "negation"
PLAIN_REQUEST = "asks plainly"
PLAIN_REQUEST_CUES = frozenset(
    {"asks for", "proposes", "wishes", "would like", "says what is needed", "misses a feature"}
)
REQUEST_CUES = PLAIN_REQUEST_CUES | {
    "hopes",
    "imagines",
    "should",
    "needs",
    "wants",
    "pleads",
    "names a feature",
    "opens with a comparative",
    "opens with a command",
}
QUESTION_CUES = frozenset({"asks why", "opens a question", "wonders", "question mark"})
_MAKE = (
    "add|allow|let|make|bring|put|give|include|offer|provide|support|enable|implement|introduce|integrate|consider"
    "|remove|get rid|change|improve|create|sell|stock|show"
)
_ASKED = r"(?:you|u|they|yall)"
# Each cue, the words without which it is not looked for, and its pattern if those words are not enough.
_RULES = (
    (
        "asks for",
        _MAKE.replace("|", " "),
        rf"(?:^|[,:;.!-] |\b(?:please|pl[sz]|kindly|maybe|perhaps|so|but|also) )(?:just )?(?:{_MAKE})\b(?! sure"
        r"| [^\w]| the \w+ or)"
        rf"|\b(?:can|could|would|will|should|if|hope) {_ASKED} (?:\w+ ){{0,2}}(?:{_MAKE})\b",
    ),
    (
        "proposes",
        "we any about why request suggest suggestion suggestions added missing lacks",
        r"\b(?:can|could) we (?:\w+ )?(?:get|have)\b|\bany (?:chance|plans?)\b|\b(?:how|what) about\b"
        r"|\bwhy (?:not|do not you|is there no)\b|^feature request|\b(?:one|my|only|a) (?:request|suggestion)\b"
        r"|\bsuggest (?:that|\w+ing)\b"
        rf"|\b(?:be|if {_ASKED}) added\b|\b(?:thing|what|only) (?:\S+ ){{0,3}}(?:missing|lacks)\b",
    ),
    (
        "wishes",
        "wish only",
        r"(?<!my )\bwish (?!list|i (?:had \w+(?:ed|en|wn)|had never|would|could give)|me|them|you (?:all|the))"
        r"|\bif only\b",
    ),
    ("hopes", "hope hoping hopefully", r"(?<!was )\bhop(?:e|ing|efully)\b"),
    (
        "would like",
        "would will could",
        r"(?<!if i )\bwould (?:\w+ ){0,2}(?:love|like|prefer|appreciate|help|add|rather)\b(?! to (?:know|thank|say"
        r"|give|use))"
        r"|\b(?:would|could) (?:\w+ ){0,2}(?:be|been|make \w+) (?:\w+ ){0,3}(?:nice|great|good|helpful|useful"
        r"|awesome|cool|amazing|perfect|better|handy|wonderful|fantastic|lovely|appreciated|ideal|welcome|easier|fun"
        r"|improved|more|plus|benefi\w+)\b|\b(?:could|would) (?:\w+ )?(?:use a|use some|do with|benefit)\b",
    ),
    (
        "says what is needed",
        "should need needs want hope",
        rf"\b(?:should|needs? to|hope (?:\w+ ){{1,3}}) ?(?:\w+ )?(?:{_MAKE}|be able|have (?:an?|the|more)"
        r"|be an? (?:way|option))\b"
        r"|\bthere (?:should|needs to)\b|(?:^needs?|(?<!my )(?<!your )(?<!the )\bneeds) (?:an?|more|better"
        r"|the ability)\b"
        r"|\b(?:need|want) (?:to be able|(?:an?|the) (?:\w+ )?(?:way|option|ability|feature))\b",
    ),
    (
        "misses a feature",
        "way option ability feature function support",
        r"\b(?:no|lacks?|lacking|lack of|missing|miss|not (?:have|offer|give \w+)|is not) (?:\w+ ){0,3}"
        r"(?:way to|option|ability|feature|function|support for)\b",
    ),
    ("imagines", "would", None),
    ("should", "should ought", r"\bshould\b(?! (?:i|not|have \w+(?:ed|en)|\W)\b)(?!$)|\bought\b"),
    ("needs", "need needs needed", r"(?<!you )(?<!all i )(?<!no )(?<!not )\bneed\b|\bneed(?:s|ed\W*$)|\byou need to"),
    (
        "wants",
        "want wants love like asked asking",
        r"\b(?:want|like|love) to (?:be able|see|have)\b|(?<!not )\bwants?\b|\bask(?:ed|ing) for",
    ),
    ("pleads", "please pls plz kindly", None),
    (
        "names a feature",
        "option ability feature able way setting button support",
        r"\b(?:option|ability|feature|able|way|setting|button|support) (?:to|for|of|where|that)\b",
    ),
    ("asks to fix", "fix fixed solve", r"\b(?:fix|solve|(?:be|gets?|was) fixed)\b"),
    ("asks why", "why come happened", r"\bwhy\b|\bhow come\b|\bwhat happened\b"),
    (
        "opens a question",
        "how what where when which who do does did is are am can could will would should has have may anyone",
        r"(?:^(?:(?:and|but|so|also|hi|hello|hey|in|for) )?|, )(?:(?:how|what|where|when|which|who) (?:\w+ ){0,2}?"
        r"(?:do|does|did|is|are|can|could|will|would|should|to|'s)\b|(?:do|does|did|is|are|am|can|could|will|would"
        r"|should|has|have|may) (?:i|you|we|it|there|this|my|any\w+|some\w+)\b|anyone (?:else|know))",
    ),
    (
        "wonders",
        "wonder wondering curious know tell explain question",
        r"\b(?:wonder(?:ing)?|curious|(?:like|want|need) to know|(?:tell|let) me|explain|a question)\b",
    ),
    ("question mark", "?", None),
    ("excess", "too enough", r"(?<!\bi )\btoo (?!bad)\w|\bnot (?:\w+ )?enough\b"),
    (
        "no longer",
        "used longer anymore stop stops stopped",
        r"\bused to (?:be|work|love|like)\b|\bno longer\b|\banymore\b|\bstop(?:s|ped) \w+ing\b",
    ),
    (
        "recurs",
        "keep keeps kept every constantly",
        r"\bke(?:eps?|pt) (?:on )?\w+ing\b|\bevery \w* ?time\b|\bconstantly",
    ),
    (
        "warns off",
        "not never save elsewhere star stars special ok okay",
        r"\b(?:not|never) (?:\w+ )?(?:buy|purchase|bother|recommend|waste|stay|download|go back|again)\b"
        r"|\bsave your money|\belsewhere\b|\b(?:one|1|two|2|zero|0) stars?\b|\bnothing special|\bjust ok",
    ),
    ("does better", "than", r"\b(?:better|easier|faster|nicer|cheaper) than\b"),
    ("is outdone", "better as", r"\b(?:is|are|was|were|be|been) (?:\w+ ){0,2}better\W*$|\bnot as \w+"),
    ("forced", "to", r"\b(?:have|had|has|having|forced?|forces \w+) to\b"),
)
_PATTERNS = [(name, word_set(keys), re.compile(pattern or "")) for name, keys, pattern in _RULES]
_SPELT_OUT = {"n't": "not", "nt": "not", "ca": "can", "wo": "will", "'d": "would", "'ll": "will"}


def spelling(words: Sequence[Word]) -> str:
    """The clause in lower case, with a space between tokens and with contractions spelt out."""
    tokens = (word.text.lower().replace("’", "'") for word in words)
    return " ".join(_SPELT_OUT.get(token, token) for token in tokens)


def find_cues(words: Sequence[Word], text: str) -> set[str]:
    """`text` is the words' `spelling`."""
    tokens = set(text.split())
    if not tokens.isdisjoint(("not", "never", "would")) and _EMPHATIC.search(text) and not _DENIAL.search(text):
        return {"emphatic"}
    cues = _mood_cues(words, text, tokens)
    leanings = []
    for word, scope in _scopes(words):
        cues.add(f"{scope}:{word.lemma}")
        if leaning := _leaning(word):
            leanings.append(f"{scope} {leaning}")
    cues.update(leanings)
    cues.update(f"{leaning} twice" for leaning in leanings if leanings.count(leaning) > 1)
    cues.add(f"ends {leanings[-1]}" if leanings else "no leaning")
    if not leanings and not _NEGATORS.isdisjoint(tokens):
        cues.add("bare negation")
    if any(cue.startswith(("negated", "denied")) for cue in cues):
        cues.add(NEGATION)
    return cues


def _mood_cues(words: Sequence[Word], text: str, tokens: set[str]) -> set[str]:
    cues = {name for name, keys, pattern in _PATTERNS if not keys.isdisjoint(tokens) and pattern.search(text)}
    if "than" not in tokens and (words[0].tag in ("JJR", "RBR") or words[0].lemma == "improved"):
        cues.add("opens with a comparative")
    if words[0].tag == "VB" and _leaning(words[0]) is None:
        cues.add("opens with a command")
    if cues.isdisjoint(REQUEST_CUES):
        cues.add("asks for nothing")
    elif "asks to fix" in cues or _FAULT.search(text):
        cues.add("asks about a fault")
    elif not cues.isdisjoint(PLAIN_REQUEST_CUES):
        cues.add(PLAIN_REQUEST)
    if cues.isdisjoint(QUESTION_CUES):
        cues.add("asks nothing")
    return cues


def _leaning(word: Word) -> str | None:
    forms = (word.lemma, word.text.lower())
    if not BAD.isdisjoint(forms) or (word.lemma == "hard" and word.pos == "ADJ" and word.dep != "amod"):
        return "bad"
    is_good = not GOOD.isdisjoint(forms) or (word.lemma, word.pos) in {("like", "VERB"), ("well", "ADV")}
    return "good" if is_good else None


def _scopes(words: Sequence[Word]) -> Iterator[tuple[Word, str]]:
    """Each word, and how it is said.

    "Not noisy" denies its word, while "does not fix the noise" only has it in a negated phrase. Other words are
    said plainly, only imagined, or conceded before a "but".
    """
    tokens = [word.text.lower() for word in words]
    conceded_until = max((position for position, token in enumerate(tokens) if token in _TURNS), default=0)
    negated_until, is_denied, mood = -1, False, "plain"
    for position, (word, token) in enumerate(zip(words, tokens, strict=True)):
        if token in _SCOPE_ENDS or (token == "only" and tokens[position - 1] == "not"):
            negated_until, is_denied, mood = -1, False, "plain"
        scope = "denied" if is_denied else "negated" if position <= negated_until else mood
        yield word, "conceded" if position < conceded_until else scope
        is_denied = is_denied and (word.lemma in _PASSES_DENIAL or (word.pos == "ADV" and _leaning(word) is None))
        if token in _NEGATORS:
            negated_until, is_denied = position + _NEGATION_REACH, True
        elif token in _UNREAL:
            mood = "unreal"
        elif token in _CONCESSIONS:
            mood = "conceded"
