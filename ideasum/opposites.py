"""Words whose vectors are close because they fill the same slot, and that must never be taken for one another."""

from ideasum.condensing.lexicon import stem
from ideasum.kinds.lexicon import BAD, GOOD
from ideasum.words import word_set

_CONTRASTS = [
    word_set(words)
    for words in (
        "january february march april may june july august september october november december month",
        "monday tuesday wednesday thursday friday saturday sunday weekday weekend",
        "today yesterday tomorrow tonight day night morning afternoon evening",
        "second minute hour day week month year",
        "spring summer autumn winter",
        "breakfast lunch dinner",
        "computer desktop laptop tablet phone",
        "north south east west left right top bottom front back",
        "red green blue yellow black white grey gray pink purple orange brown",
        "husband wife boyfriend girlfriend mother father mom dad son daughter brother sister man woman boy girl",
        "buy sell purchase sale buyer seller",
        "open close opening closing",
        "start stop begin end finish pause beginning",
        "send receive sender recipient receiver",
        "win lose gain loss profit winner loser",
        "accept reject approve deny approval rejection",
        "credit debit deposit withdrawal withdraw",
        "arrive depart leave stay arrival departure entry exit enter",
        "teach learn teacher student employer employee landlord tenant lend borrow lender borrower",
        "success failure succeed fail pass",
        "question answer read write push pull rise fall raise lower",
        "maximum minimum max min majority minority strength weakness hardware software",
    )
]
# The two ends of scales on which either end may be the good one.
_SCALES = [
    (word_set(one), word_set(other))
    for one, other in (
        ("small tiny little cramped narrow", "big large huge spacious roomy wide"),
        ("short brief", "long lengthy"),
        ("thin light lightweight", "thick heavy bulky"),
        ("cold cool", "hot warm"),
        ("soft", "firm hard"),
        ("quiet silent", "loud noisy"),
        ("dark dim", "light bright"),
        ("tight", "loose"),
        ("low weak", "high strong"),
    )
]
_ENDS = [(one | set(map(stem, one)), other | set(map(stem, other))) for one, other in [(GOOD, BAD), *_SCALES]]
_WITH_STEMS = [contrast | set(map(stem, contrast)) for contrast in _CONTRASTS]
_PREFIXES = word_set("un in im ex de dis en non re up down out on off over under pre post anti mis") | {""}


def are_opposed(one: str, other: str) -> bool:
    """For two different lemmas, or their stems."""
    pair = {one, other}
    if any(pair & low and pair & high for low, high in _ENDS) or any(pair <= contrast for contrast in _WITH_STEMS):
        return True
    roots = [{word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix)} for word in pair]
    return bool(set.intersection(*roots))  # "upload" and "download", "mute" and "unmute"
