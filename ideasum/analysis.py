"""Everything that is done once for each text: mask, screen, parse, split, embed and judge."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ideasum.agreement import only_agrees
from ideasum.clauses import split_clauses
from ideasum.cleaning import Passage, find_passages
from ideasum.condensing.pronouns import resolve_pronouns
from ideasum.kinds import judge
from ideasum.masking import mask
from ideasum.models import ENCODER_RELEASE, PARSER_RELEASE
from ideasum.parsing import parser
from ideasum.quoting import quotability
from ideasum.records import Analysis, Clause, Feedback, Skip, Vectors
from ideasum.screening import screen
from ideasum.vectors import encode
from ideasum.words import Word, pack, spell

# Stored with each analysis. Vectors and parses of different versions must not be mixed.
ANALYSIS_VERSION = f"1:{ENCODER_RELEASE}:{PARSER_RELEASE}"


class _Draft(NamedTuple):
    """A clause that is not yet embedded or judged."""

    start: int
    end: int
    words: tuple[Word, ...]
    spelling: str


def analyse(feedback: Sequence[Feedback]) -> list[Analysis]:
    """One analysis for each piece of feedback, in this process. None depends on the others."""
    texts = [mask(piece.text) for piece in feedback]
    skips = [Skip.AGREEMENT if only_agrees(one) else screen(text) for one, text in zip(feedback, texts, strict=True)]
    passages = [[] if skip else list(find_passages(text)) for text, skip in zip(texts, skips, strict=True)]
    distinct = list({passage.text: None for own in passages for passage in own})
    stretches = {doc.text: split_clauses(doc) for doc in parser().pipe(distinct)} if distinct else {}

    def drafts(own: list[Passage]) -> Iterator[_Draft]:
        for passage in own:
            for start, end, words in stretches[passage.text]:
                yield _Draft(passage.offsets[start], passage.offsets[end - 1] + 1, words, spell(words))

    drafted = [list(drafts(own)) for own in passages]
    encoded = encode([draft.spelling for own in drafted for draft in own])
    vectors = np.split(encoded, list(accumulate(map(len, drafted))))[:-1]
    return [
        Analysis(piece.id, skipped=skip) if skip else _finish(piece, text, own, own_vectors)
        for piece, text, skip, own, own_vectors in zip(feedback, texts, skips, drafted, vectors, strict=True)
    ]


def _finish(feedback: Feedback, text: str, drafts: Sequence[_Draft], vectors: Vectors) -> Analysis:
    parses = [draft.words for draft in drafts]
    judgements = judge([draft.spelling for draft in drafts], parses, vectors, feedback.question)
    mention_keys = feedback.mention_keys
    clauses = tuple(
        Clause(
            feedback_id=feedback.id,
            start=start,
            end=end,
            text=text[start:end],
            parse=pack(resolved),
            vector=vector.astype(np.float16),
            kind=judgement.kind,
            polarity=judgement.polarity,
            general=judgement.general,
            harm=judgement.harm,
            quotability=quotability(text[start:end], words),
            question=feedback.question,
            mention_keys=mention_keys,
        )
        for (start, end, words, _), resolved, vector, judgement in zip(
            drafts, resolve_pronouns(parses), vectors, judgements, strict=True
        )
        if not judgement.chatter
    )
    return Analysis(feedback.id, clauses, None if clauses else Skip.CHATTER)
