"""What a request has a worker do. The libraries that these load would otherwise stay in the service for good."""

from collections.abc import Sequence

from ideasum.records import Clause
from ideasum.terms import Term, Vocabulary
from ideasum.tldr.records import Tldr

_TERMS_COMPARED = 400  # keeps the work to about a second


def thread_tldr(remarks: Sequence[str]) -> Tldr:
    from ideasum.tldr.summarizing import tldr

    return tldr(remarks, thread=True)


def find_terms(clauses: Sequence[Clause], like: Sequence[str], unlike: Sequence[str]) -> list[Term]:
    vocabulary = Vocabulary(clauses, _TERMS_COMPARED)
    return vocabulary.related(like, unlike) if like else vocabulary.terms
