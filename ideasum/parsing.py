"""The spaCy pipeline, loaded once in each process."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

import numpy as np

from ideasum.models import parser_folder

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_MOST_REMEMBERED = 200_000


@cache
def parser() -> Language:
    """Gives each token its tag, part of speech, lemma and dependency."""
    import spacy
    from spacy.language import Language
    from thinc.api import use_ops

    with use_ops("numpy", use_blis=False):  # NumPy's own BLAS is twice as fast
        nlp = spacy.load(parser_folder(), exclude=["ner", "senter"])
    ruler: Any = nlp.remove_pipe("attribute_ruler")[1]
    # The few rules that span two tokens, for "gonna" and the like, could not be remembered by token.
    one_token_rules = [rule for rule in ruler.patterns if all(len(pattern) == 1 for pattern in rule["patterns"])]
    ruler.clear()
    ruler.add_patterns(one_token_rules)
    Language.component("ideasum_rules", func=_RememberedRules([ruler, nlp.remove_pipe("lemmatizer")[1]]))
    nlp.add_pipe("ideasum_rules")
    return nlp


class _RememberedRules:
    """spaCy's rules for parts of speech and lemmas take a third of parsing time, yet they look only at a token's
    spelling, tag and dependency. So they are run once for each such triple.
    """

    def __init__(self, components: Sequence[Callable[[Doc], Doc]]) -> None:
        self._components = components
        self._outcomes: dict[tuple[int, ...], list[int]] = {}

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        remaining = iter(docs)
        while batch := list(islice(remaining, batch_size)):
            if len(self._outcomes) > _MOST_REMEMBERED:
                self._outcomes.clear()
            triples = [list(map(tuple, doc.to_array(["ORTH", "TAG", "DEP"]).tolist())) for doc in batch]
            self._learn(list({triple for own in triples for triple in own if triple not in self._outcomes}), batch[0])
            for doc, own in zip(batch, triples, strict=True):
                outcomes: Any = np.array([self._outcomes[triple] for triple in own], np.uint64)
                yield doc.from_array(["POS", "LEMMA"], outcomes) if own else doc

    def _learn(self, triples: Sequence[tuple[int, ...]], like: Doc) -> None:
        if triples:
            words, tags, deps = ([like.vocab.strings[key] for key in column] for column in zip(*triples, strict=True))
            sample = type(like)(like.vocab, words=words, tags=tags, deps=deps)
            for component in self._components:
                component(sample)
            self._outcomes.update(zip(triples, sample.to_array(["POS", "LEMMA"]).tolist(), strict=True))
