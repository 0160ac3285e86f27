"""What sort of thing each clause says: its kind and polarity, whether it names anything, and whether it is serious."""

import math
from collections.abc import Sequence, Set
from typing import NamedTuple

from ideasum.kinds.cues import PLAIN_REQUEST, QUESTION_CUES, REQUEST_CUES, find_cues, spell_out
from ideasum.kinds.emptiness import is_bare_verdict
from ideasum.kinds.harm import find_harm
from ideasum.kinds.model import Scores, score
from ideasum.kinds.surveys import expected_kind
from ideasum.records import Harm, Kind, Vectors
from ideasum.words import Word

# A request is a mild complaint: "add a dark mode" belongs nearer to "there is no dark mode" than to praise of one.
_POLARITIES = {Kind.PRAISE: 1.0, Kind.PROBLEM: -1.0, Kind.REQUEST: -0.4}
# These are log odds. The made-up requests are short, so in a long clause the model trusts "please add" too little
# and "need" too much.
_PULL_OF_PLAIN_REQUEST = 1.5
_DOUBT_OF_HINTED_REQUEST = 0.3
# The product reviews have thousands of problems and no question.
_PULL_OF_PLAIN_QUESTION = 1.0
# The vector of "not noisy" is close to that of "noisy".
_DOUBT_OF_DENIAL = 0.7
# Added to the kind that a survey's question asks for. A whole sentence can speak for itself.
_PULL_ON_FRAGMENT = 9.0
_PULL_ON_SENTENCE = 2.0
# A report of harm is often put calmly, and may pass for faint praise.
_SURE_PRAISE = 0.5


class Judgement(NamedTuple):
    kind: Kind
    polarity: float
    general: bool
    harm: Harm | None


def judge(parses: Sequence[Sequence[Word]], vectors: Vectors, question: str | None) -> list[Judgement]:
    """Judge the clauses of one text, which answers `question` if it is from a survey."""
    expected = expected_kind(question) if question else None
    spelt = [spell_out(words) for words in parses]
    cue_sets = list(map(find_cues, parses, spelt, strict=True))
    return [_judge(*clause, expected) for clause in zip(parses, spelt, cue_sets, score(vectors, cue_sets), strict=True)]


def _judge(
    words: Sequence[Word], tokens: Sequence[str], cues: Set[str], learnt: Scores, expected: Kind | None
) -> Judgement:
    general = is_bare_verdict(words, tokens)
    scores = _corrected(learnt, cues, may_be_any_request=expected is Kind.REQUEST)
    if expected and not general:
        scores[expected] += _PULL_ON_SENTENCE if _has_subject(words) else _PULL_ON_FRAGMENT
    kind = max(scores, key=scores.__getitem__)
    odds = {other: math.exp(own - scores[kind]) for other, own in scores.items()}
    polarity = sum(odds[other] * value for other, value in _POLARITIES.items()) / sum(odds.values())
    if polarity < _SURE_PRAISE and (harm := find_harm(tokens)):
        return Judgement(Kind.PROBLEM, -abs(polarity), general=False, harm=harm)
    return Judgement(kind, polarity, general, harm=None)


def _corrected(learnt: Scores, cues: Set[str], may_be_any_request: bool) -> dict[Kind, float]:
    """Let grammar have its say where the model has seen too few examples."""
    scores, favour = learnt
    if "denied good" in cues and "plain good" not in cues:
        favour -= _DOUBT_OF_DENIAL
    if "denied bad" in cues and "plain bad" not in cues:
        favour += _DOUBT_OF_DENIAL
    # The first model says how likely an opinion is, and the second, which knows only opinions, which way it goes.
    opinion = max(scores[Kind.PRAISE], scores[Kind.PROBLEM])
    scores[Kind.PRAISE], scores[Kind.PROBLEM] = opinion + min(favour, 0), opinion - max(favour, 0)
    if cues.isdisjoint(QUESTION_CUES):
        scores[Kind.QUESTION] = -math.inf
    elif "opens a question" in cues and "question mark" in cues and PLAIN_REQUEST not in cues:
        scores[Kind.QUESTION] += _PULL_OF_PLAIN_QUESTION
    if PLAIN_REQUEST in cues:
        scores[Kind.REQUEST] += _PULL_OF_PLAIN_REQUEST
    elif not may_be_any_request:
        scores[Kind.REQUEST] -= math.inf if cues.isdisjoint(REQUEST_CUES) else _DOUBT_OF_HINTED_REQUEST
    return scores


def _has_subject(words: Sequence[Word]) -> bool:
    return any(word.dep in ("nsubj", "nsubjpass", "expl") and words[word.head].dep == "ROOT" for word in words)
