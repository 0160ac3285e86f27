"""What a sentence vector misses: negation, mood and the exact words. Each cue is a name that has learnt weights."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ideasum.kinds.leanings import NEGATORS, leaning_of, read_leanings
from ideasum.words import Word, word_set

# These look negative or unreal, and are not.
_EMPHATIC = re.compile(
    r"\b(?:not|never) (?:\w+ ){0,4}(?:enough (?:good|great|about)|(?:happier|better|easier|nicer|friendlier)\b)"
    r"|\b(?:can|could) not (?:(?:\w+ ){0,2}(?:be|been|ask for) more|beat|be beat|go wrong|wait|(?:live|do|imagine \w+) "
    r"without|(?:recommend|thank|praise|say) (?:\w+ ){0,3}enough|fault)|\bwould (?:\w+ )?(?:recommend"
    r"|(?:\w+ ){1,3}again)"
)
_EMPHATIC_KEYS = word_set("""
    enough happier better easier nicer friendlier more beat wrong wait without fault recommend again
""")
_DENIAL = re.compile(r"\bnot (?:\w+ )?recommend\b(?!.*enough)|\b(?:would|is|was|does|did|do) n(?:ot|ever)\b")
_FAULT = re.compile(
    r"\b(?:crash|bug|glitch|freez|error|lag|broke|frozen|(?:not|it|actually) work|work again|load\b|(?:0|zero"
    r"|no) stars)"
)
NEGATION = "negation"
PLAIN_REQUEST = "asks plainly"
PLAIN_REQUEST_CUES = frozenset(
    {"asks for", "proposes", "wishes", "would like", "sets a condition", "says what is needed", "misses a feature"}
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
    "|remove|get rid|change|improve|create|sell|stock|show|incorporate|extend|expand|increase|come out with|find a way"
)
_ASKED = r"(?:you|u|they|yall)"
# Each cue, the words without which it is not looked for, and its pattern if those words are not enough.
_RULES = (
    (
        "asks for",
        " ".join(verb.split()[0] for verb in _MAKE.split("|")),
        rf"(?:^|[,:;.!-] |\b(?:please|pl[sz]|kindly|maybe|perhaps|so|but|also) )(?:just )?(?:{_MAKE})\b(?! sure"
        r"""| [^\w"“']| the \w+ or)"""
        rf"|\b(?:can|could|would|will|should|if|hope) {_ASKED} (?:\w+ ){{0,2}}(?:{_MAKE})\b",
    ),
    (
        "proposes",
        "we any about why request suggest suggestion suggestions added implemented missing lacks",
        r"\b(?:can|could) we (?:\w+ )?(?:get|have)\b|\bany (?:chance|plans?)\b|\b(?:how|what) about\b"
        r"|\bwhy (?:not|do not you|is there no)\b|^feature request|\b(?:one|my|only|a) (?:request|suggestion)\b"
        r"|\bsuggest (?:that|\w+ing)\b"
        rf"|\b(?:be|if {_ASKED}|if (?:\w+ ){{1,4}}(?:is|was|were)) (?:added|implemented)\b"
        r"|\b(?:thing|what|only) (?:\S+ ){0,3}(?:missing|lacks)\b",
    ),
    (
        "wishes",
        "wish only",
        r"(?<!my )\bwish (?!list|i (?:had \w+(?:ed|en|wn)|had n(?:ever|ot)|would|could give)|me|them|you (?:all|the))"
        r"|\bif only\b",
    ),
    ("hopes", "hope hoping hopefully", r"(?<!was )\bhop(?:e|ing|efully)\b"),
    (
        "would like",
        "would will could",
        r"(?<!if i )\bwould (?:\w+ ){0,2}(?:love|like|prefer|appreciate|help|add|rather)\b(?! to (?:know|thank|say"
        r"|give|use))"
        r"|\b(?:would|could|will(?=.{0,80} if )) (?:\w+ ){0,2}(?:be|been|make \w+) (?:\w+ ){0,3}"
        r"(?:nicer?|great|good|helpful|useful|awesome|cool|amazing|perfect|better|handy|wonderful|fantastic|lovely|fun"
        r"|appreciated|ideal|welcome|easier|improved|more|plus|benefi\w+|excellent|terrific|brilliant|phenomenal|neat"
        r"|sweet|convenient|improvement|addition|bonus|boost)\b"
        r"|\b(?:could|would) (?:\w+ )?(?:use a|use some|use more|use the|do with|benefit)\b",
    ),
    (
        "sets a condition",
        "if when once",
        r"\b(?:would|will) (?:\w+ ){0,5}(?:stars?|5|five|rating|more|more often) (?:if|when|once) "
        r"(?!it (?:was|were) not|not|i could$)|^(?:5|five) stars (?:if|when|once)"
        r"|^(?:if|once) .{0,200}\b(?:would|will) (?:\w+ ){1,3}(?:5|five) stars",
    ),
    (
        "says what is needed",
        "should need needs want hope",
        rf"\b(?:should|needs? to|hope (?:\w+ ){{1,3}}) ?(?:\w+ )?(?:{_MAKE}|be able|have (?:an?|the|more|some)"
        r"|be an? (?:way|option)|be (?:more|offered|available|enabled|allowed|optional|included|possible|easier))\b"
        r"|\bthere (?:should|needs to)\b|(?:(?:^|\b(?:we|just|really|but) )needs?|(?<!my )(?<!your )(?<!the )\bneeds) "
        r"(?:an?|more|better|improved)\b"
        r"|\b(?:needs?|want) (?:to be able|(?:an?|the) (?:\w+ ){0,2}(?:way|option|ability|capability|feature))\b",
    ),
    (
        "misses a feature",
        "way option ability feature function support",
        r"\b(?:no|lacks?|lacking|lack of|missing|miss|not (?:have|offer|give \w+)|is not) (?:\w+ ){0,3}"
        r"(?:way to|option|ability|feature|function|support for)\b",
    ),
    ("imagines", "would", None),
    (
        "should",
        "should ought",
        r"\bshould\b(?! (?:i|not|have \w+(?:ed|en)|\W)\b|(?:\w+ )?(?:try|buy|get|download) (?:it|this))(?!$)|\bought\b",
    ),
    (
        "needs",
        "need needs needed",
        r"(?<!you )(?<!all i )(?<!no )(?<!not )\bneed\b(?<!i need(?= to))|\bneed(?:s|ed\W*$)|\byou need to",
    ),
    (
        "wants",
        "want wants love like asked asking",
        r"(?<!not )\b(?:want|like|love) to (?:be able|see|have)\b|(?<!not )\bwants?\b|\bask(?:ed|ing) for",
    ),
    ("pleads", "please pls plz kindly", None),
    (
        "names a feature",
        "option ability feature able way setting button support",
        r"\b(?:option|ability|feature|able|(?:^|an? |no |any |some )way|setting|button|support) "
        r"(?:to|for|of|where|that)\b",
    ),
    ("asks to fix", "fix fixed solve", r"\b(?:fix|solve|(?:be|gets?|was) fixed)\b"),
    ("asks why", "why come happened", r"\bwhy\b|\bhow come\b|\bwhat happened\b"),
    (
        "opens a question",
        "how what where when which who do does did is are am can could will would should has have may anyone",
        r"(?:^(?:(?:and|but|so|also|hi|hello|hey|in|for) )?|, )(?:(?:how|what|where|when|which|who) "
        r"(?!(?:i|we|you|it) )(?:\w+ ){0,2}?"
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
_PATTERNS = {name: re.compile(pattern or "") for name, _, pattern in _RULES}
_RULES_OF_KEY = {
    key: [name for name, own, _ in _RULES if key in own.split()] for _, keys, _ in _RULES for key in keys.split()
}
_SPELT_OUT = {"n't": "not", "nt": "not", "ca": "can", "wo": "will", "'d": "would", "'ll": "will"}
_NEGATED = word_set("negated denied")


def spell_out(words: Sequence[Word]) -> list[str]:
    """Each word in lower case, with contractions spelt out."""
    tokens = [word.text.lower().replace("’", "'") for word in words]
    return list(map(_SPELT_OUT.get, tokens, tokens, strict=True))


def find_cues(words: Sequence[Word], tokens: Sequence[str]) -> set[str]:
    """`tokens` are the words, spelt out. The cues of single words and of pairs have a colon in their names."""
    text = " ".join(tokens)
    if not _EMPHATIC_KEYS.isdisjoint(tokens) and _EMPHATIC.search(text) and not _DENIAL.search(text):
        return {"emphatic"}
    cues = _mood_cues(words, text, tokens)
    cues.update(map("::".join, pairwise(["", *tokens])))
    leanings = []
    for scope, lemma, leaning in read_leanings(words, tokens):
        cues.add(f"{scope}:{lemma}")
        if leaning:
            leanings.append(f"{scope} {leaning}")
        if scope in _NEGATED:
            cues.add(NEGATION)
    for leaning in leanings:
        cues.add(f"{leaning} twice" if leaning in cues else leaning)
    cues.add(f"ends {leanings[-1]}" if leanings else "no leaning")
    if leanings and leanings[-1].startswith("conceded"):
        cues.add(f"turns from {leanings[-1]}")
    if not leanings and not NEGATORS.isdisjoint(tokens):
        cues.add("bare negation")
    return cues


def _mood_cues(words: Sequence[Word], text: str, tokens: Sequence[str]) -> set[str]:
    candidates = {name for token in tokens if token in _RULES_OF_KEY for name in _RULES_OF_KEY[token]}
    cues = {name for name in candidates if _PATTERNS[name].search(text)}
    first = words[0]
    if "than" not in tokens and (first.tag in ("JJR", "RBR") or first.lemma == "improved"):
        cues.add("opens with a comparative")
    if first.tag == "VB" and leaning_of(tokens[0], first.lemma, first.pos, first.dep) is None:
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
