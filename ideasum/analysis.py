"""Everything that is done once for each text: mask, screen, parse, split, embed and judge."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ideasum.agreement import only_agrees
from ideasum.clauses import Stretch, split_clauses
from ideasum.cleaning import Passage, find_passages
from ideasum.condensing.pronouns import resolve_pronouns
from ideasum.kinds import judge
from ideasum.kinds.emptiness import is_chatter
from ideasum.kinds.padding import padding_chances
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
    resolved: Sequence[Word]  # with the nouns that its pronouns stand for


def analyse(feedback: Sequence[Feedback]) -> list[Analysis]:
    """One analysis for each piece of feedback, in this process. None depends on the others."""
    texts = [mask(piece.text) for piece in feedback]
    skips = [Skip.AGREEMENT if only_agrees(one) else screen(text) for one, text in zip(feedback, texts, strict=True)]
    passages = [[] if skip else list(find_passages(text)) for text, skip in zip(texts, skips, strict=True)]
    distinct = list({passage.text: None for own in passages for passage in own})
    stretches = {doc.text: split_clauses(doc) for doc in parser().pipe(distinct)} if distinct else {}
    drafted = [_drafts(own, stretches) for own in passages]
    encoded = encode([spell(draft.words) for own in drafted for draft in own])
    vectors = np.split(encoded, list(accumulate(map(len, drafted))))[:-1]
    return [
        Analysis(piece.id, skipped=skip) if skip else _finish(piece, text, own, own_vectors)
        for piece, text, skip, own, own_vectors in zip(feedback, texts, skips, drafted, vectors, strict=True)
    ]


def _drafts(passages: Sequence[Passage], stretches: Mapping[str, Sequence[Stretch]]) -> list[_Draft]:
    found = [(passage.offsets, stretch) for passage in passages for stretch in stretches[passage.text]]
    resolved = resolve_pronouns([stretch.words for _, stretch in found])
    return [
        _Draft(offsets[start], offsets[end - 1] + 1, words, own)
        for (offsets, (start, end, words)), own in zip(found, resolved, strict=True)
        if not is_chatter(words)
    ]


def _finish(feedback: Feedback, text: str, drafts: Sequence[_Draft], vectors: Vectors) -> Analysis:
    judgements = judge([draft.words for draft in drafts], vectors, feedback.question)
    paddings = np.add(*padding_chances(vectors))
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
            quotability=quotability(text[start:end], words, float(padding)),
            question=feedback.question,
            mention_keys=mention_keys,
        )
        for (start, end, words, resolved), vector, judgement, padding in zip(
            drafts, vectors, judgements, paddings, strict=True
        )
    )
    return Analysis(feedback.id, clauses, None if clauses else Skip.CHATTER)
