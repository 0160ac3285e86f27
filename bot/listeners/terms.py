"""`/ideas terms`"""

import re
from collections.abc import Iterable

import numpy as np

from bot.analysing.tasks import find_terms
from bot.blocks.terms import terms_message
from bot.listeners.channels import one_channel
from bot.listeners.requests import Request
from ideasum.errors import InputError
from ideasum.records import Clause
from ideasum.summary.ledger import Source

CLAUSES_READ = 3000  # so that the answer takes no longer in a large channel
_MOST_EXAMPLES = 10
_EXAMPLES = re.compile(r"(?:--|—)?like (?P<like>.+?)(?: (?:--|—)?unlike (?P<unlike>.+))?", re.I)


def list_terms(request: Request) -> None:
    is_bare_name = re.fullmatch(r"[\w-]+", request.text) and not request.text.lower().endswith("like")
    channel, rest = one_channel(request, f"#{request.text}" if is_bare_name else request.text)
    like, unlike = _read_examples(rest)
    sources = request.bot.summaries.sources([channel.id])
    clauses = [clause for source in sources for clause in _latest_clauses(source)]
    is_sample = any(len(source.ledger.clauses.start) > CLAUSES_READ for source in sources)
    found = request.bot.request_worker.run(find_terms, clauses, like, unlike)
    read = len({clause.feedback_id for clause in clauses})
    request.reply(terms_message(channel.id, found, read, is_sample, is_related=bool(like)))


def _latest_clauses(source: Source) -> Iterable[Clause]:
    ledger = source.ledger
    times = np.nan_to_num(ledger.feedback.time)[ledger.clauses.feedback]
    rows = np.argsort(times, kind="stable")[-CLAUSES_READ:]
    return source.texts.clauses(ledger.clause_ids(rows)).values()


def _read_examples(text: str) -> tuple[list[str], list[str]]:
    if not text:
        return [], []
    match = _EXAMPLES.fullmatch(text)
    like, unlike = (re.findall(r"\w[\w '’-]*\w|\w", part or "") for part in (match.groups() if match else ("", "")))
    if not like or len(like + unlike) > _MOST_EXAMPLES:
        raise InputError(
            f"For related terms, give up to {_MOST_EXAMPLES} examples, as in “like price, cost unlike shipping”."
        )
    return like, unlike
