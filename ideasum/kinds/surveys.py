"""The kind of answer that a survey question asks for."""

import re
from functools import lru_cache

from ideasum.records import Kind

_LACK = r"not (?:\w+ )?(?:address|met|meet|cover|support|offer)\w*|unmet|missing|lack\w*"
_DISLIKE = r"(?:not|nt|t) (?:\w+ )?(?:like|enjoy|work|go|satisf)\w*(?: well)?|(?:like|enjoy)\w* (?:\w+ )?least"
# In order: each pattern's words are taken out before the next looks, so "not like" is not also "like".
_ASKING_FOR = (
    (
        Kind.REQUEST,
        rf"{_LACK}|(?:would|d) (?:you )?(?:most )?(?:like|love|want)|chang(?:e|es|ed)|improv\w+|enhanc\w+|suggest\w*"
        r"|requests?|wish\w*|add(?:ed)?(?! \?|$)|(?:do|done|make|made|be|been) (?:\w+ ){0,4}(?:better|differently"
        r"|easier)",
    ),
    (
        Kind.PROBLEM,
        rf"{_DISLIKE}|least favou?rite|dislik\w+|hind(?:er|rance)\w*|difficult\w*|hard(?:est)?|frustrat\w+|problems?"
        r"|issues?|challeng\w+|pain\w*|annoy\w+|wrong|worst|complaints?|cons|negatives?|weak\w+|barriers?|obstacles?"
        r"|blockers?|prevent\w*|stop\w*|cancel\w*|leaving|churn\w*|disappoint\w+|struggl\w+|concerns?|unpleasant|hate",
    ),
    (
        Kind.PRAISE,
        r"(?<!was it )(?<!would )(?:like[ds]?|love[ds]?|enjoy\w*)(?! to)|pleasant|favou?rite|best(?! describe)|pros"
        r"|positives?|strengths?|(?:go|went|works?|worked|do|did|doing) well|most (?:valuable|useful|helpful)"
        r"|highlights?|benefits?|address(?:ed|es)?",
    ),
)
_INVITES_ANYTHING = re.compile(
    r"\b(?:comments?|feedback|thoughts|anything else)\b.*\b(?:or|and)\b|\bor (?:comments?|feedback)"
)


@lru_cache(maxsize=256)
def expected_kind(question: str) -> Kind | None:
    """`question` is a sentence or a column's name. None if it is open, or asks for both sides."""
    text = " ".join(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", question).lower()))
    if _INVITES_ANYTHING.search(text):
        return None
    asked = []
    for kind, pattern in _ASKING_FOR:
        text, found = re.subn(rf"\b(?:{pattern})\b", "", text)
        if found:
            asked.append(kind)
    both_sides = Kind.PRAISE in asked and len(asked) > 1
    return asked[0] if asked and not both_sides else None
