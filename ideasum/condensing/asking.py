"""Patterns for requests and questions, which are reported: "People want…", "People ask how to…"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ideasum.condensing.pruning import Pruner, flatten
from ideasum.condensing.tree import AUXILIARIES, NOUNS, VERBS, Node, Tree
from ideasum.condensing.voice import agree, inflect, report, said, with_articles

_SOFTENERS = r"(?:(?:really|just|also|please|only|so|still|very|definitely|do) )*"
_WISH = rf"(?:^|\b(?:i|we) ){_SOFTENERS}(?:would {_SOFTENERS}(?:like|love|appreciate)|want|need) "
_NICE = rf"\bwould {_SOFTENERS}be {_SOFTENERS}(?:nice|great|good|helpful|useful|awesome|cool|amazing|better|handy) "
_IF = rf"(?:\b(?:wish|hope) (?:that )?|(?:{_NICE}|{_WISH}(?:it )?)if )"
_PLEASE = rf"(?:^|\bplease |\b(?:can|could|will|would) you (?:guys )?|\byou (?:guys )?(?:should|need to) |{_IF}(?:you|they) (?:guys )?(?:could|would|can) ){_SOFTENERS}"
_MEANS = r"(?:(?:the|an?) )?(?:ability|option|way|possibility) to "

# Each opener is followed by the thing or the action that is wanted. The first that matches is used.
_REQUESTS = [
    (re.compile(opener), wanted, wording)
    for opener, wanted, wording in (
        (rf"(?:{_WISH}|{_NICE})to (?:be able to |have {_MEANS})", VERBS, "people want to {}"),
        (rf"(?:{_WISH}|{_PLEASE}(?:add|give (?:us|me)) |{_IF}there (?:was|were|is) |^){_MEANS}", VERBS, "people want to {}"),
        (rf"{_IF}(?:i|we) (?:could|can) |{_PLEASE}(?:let (?:us|me|users)|allow (?:us |me |users )?to) ", VERBS, "people want to {}"),
        (r"\b(?:i|we|you) should be able to |^being able to ", VERBS, "people want to {}"),
        (rf"{_PLEASE}bring back ", NOUNS, "people want {} back"),
        (rf"{_PLEASE}fix ", NOUNS, "people want {} fixed"),
        (rf"{_PLEASE}(?:remove|get rid of) ", NOUNS, "people want {} removed"),
        (rf"{_PLEASE}(?:add|offer|provide|allow|give (?:us|me)) ", NOUNS, "people want {}"),
        (rf"(?:{_WISH}|{_NICE})to (?:have|see) |{_IF}(?:there (?:was|were|is)|\w+ had) ", NOUNS, "people want {}"),
        (rf"{_WISH}|^(?:it )?needs ", NOUNS, "people want {}"),
        (rf"{_WISH}(?<!we need )to (?!know )|{_NICE}to ", VERBS, "people want to {}"),
        (r"\bhow (?:(?:do|can|would|should|could) (?:i|we|you|one)|(?:i|we) can|to) (?!go about)", VERBS, "people ask how to {}"),
        (r"\bwhere (?:do|can|should) (?:i|we) ", VERBS, "people ask where to {}"),
        (r"^is (?:it possible|there (?:a|any) way) to ", VERBS, "people ask whether they can {}"),
    )
]  # fmt: skip
_WH = ("WRB", "WP", "WDT")


def requests(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """What follows an opener such as "please add" or "I wish I could"."""
    for start, wanted, wording in _openers(" ".join(node.form for node in tree.nodes)):
        head = tree.top(start)
        if head is None or head.pos not in wanted or head.subject and head.subject.at >= start:
            continue
        if wanted is VERBS and head.form != head.lemma:
            continue
        before, after = wording.split("{}")
        phrase = pruner.prune(head, start)
        phrase.dep = "dobj" if wanted is NOUNS else "xcomp"
        yield report([*said(before), *flatten(with_articles(phrase, pruner.support)), *said(after)])
        return


@lru_cache(maxsize=1)  # a clause is asked about once for each depth of pruning
def _openers(text: str) -> list[tuple[int, frozenset[str], str]]:
    matches = ((opener.search(text), wanted, wording) for opener, wanted, wording in _REQUESTS)
    return [(text.count(" ", 0, match.end()), wanted, wording) for match, wanted, wording in matches if match]


def wishes(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """ "I wish the sheets were softer" keeps its verb, which no other wording would suit."""
    for node in tree.nodes:
        if node.form == "wish" and node.pos == "VERB" and (wish := node.child("ccomp")) and wish.subject:
            words = flatten(with_articles(pruner.prune(wish), pruner.support))
            yield report([*said("people wish"), *(word for word in words if word.form != "that" or word.dep != "mark")])


def questions(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """A direct question, put back into the order of a statement: "why was I charged" becomes "why they were charged"."""
    start = inversion(tree)
    verb = tree.top(start) if start is not None else None
    if start is None or verb is None or verb.pos not in VERBS:
        return
    asked = tree.nodes[:start]
    body = pruner.prune(verb, start)
    if [word.form for word in asked] == ["how"] and body.lemma == "be" and not body.child("acomp", "prep"):
        return
    if body.subject is None and verb.lemma == "be" and (thing := body.child("attr")):
        thing.dep = "nsubj"
    if body.subject is None or not _has_gap(asked, body):
        return
    auxiliary = body.child(*AUXILIARIES)
    if auxiliary and auxiliary.lemma == "do" and not body.child("neg"):
        if auxiliary.form == "did":
            return
        form = inflect(body, plural=auxiliary.form == "do")
        body = body.having([child for child in body.children if child is not auxiliary]).saying(form)
        body.tag = auxiliary.tag
    body.dep = "ROOT"
    if asked:
        body.children.append(Node("", dep="oprd", at=len(tree.nodes)))  # what is asked for stands in front
    words = flatten(with_articles(agree(body, pruner.support), pruner.support))
    yield report([*said("people ask"), *(asked or said("whether")), *(word for word in words if word.form)])


def _has_gap(asked: list[Node], verb: Node) -> bool:
    """After "which shops", the rest must lack a noun: "I can use the card in", but not "I can use the card"."""
    if not asked or asked[0].tag == "WRB" or not verb.child("dobj") or verb.child("xcomp", "advcl"):
        return True
    return any(word.dep == "prep" and not word.children for word in verb.walk())


def inversion(tree: Tree) -> int | None:
    """Where a question's auxiliary stands: after "how long" or "which card", or first. None if it is no question."""
    nodes = tree.nodes
    if nodes[0].tag in _WH:
        for node in nodes[1:5]:
            if node.pos == "AUX" or node.lemma in ("be", "do"):
                return node.at
            if node.pos in ("PRON", "VERB", "DET"):
                break
        return None
    opens = nodes[0].pos == "AUX" or nodes[0].lemma in ("be", "do")
    verb = tree.top()
    return 0 if opens and verb and verb.subject and verb.subject.at > 0 else None
