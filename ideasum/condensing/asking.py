"""Patterns for requests and questions, which are reported: "People want…", "People ask how to…"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ideasum.condensing.pruning import Pruner
from ideasum.condensing.tree import Node, Tree, flatten
from ideasum.condensing.voice import agree, inflect, report, said, with_articles
from ideasum.words import NOUNS, VERBS

_FIRST = r"^(?:(?:or|so|maybe|perhaps) (?:, )?)?"
_SOFTLY = r"(?:(?:really|just|also|please|only|so|still|very|definitely|do) )*"
_WRITER = r"(?<!if )(?<!whether )(?<!when )\b(?:i|we) "  # "it asks if I want a receipt" wants nothing
_WANT = rf"(?:^|{_WRITER}){_SOFTLY}(?:would {_SOFTLY}(?:like|love|appreciate)|want|need) "
_NICE = rf"\bwould {_SOFTLY}be {_SOFTLY}(?:nice|great|good|helpful|useful|awesome|cool|amazing|better|handy) "
_IF = rf"(?:\b(?:wish|hope) (?:that )?|(?:{_NICE}|{_WANT}(?:it )?)if )"
_YOU = r"you (?:guys )?"
_PLEASE = (
    rf"(?:{_FIRST}|\bplease |\b(?:can|could|will|would) {_YOU}|\b{_YOU}(?:should|need to) "
    rf"|{_IF}{_YOU}(?:could|would|can) ){_SOFTLY}"
)
_ADD = rf"{_PLEASE}(?:add|offer|provide|give (?:us|me)) "
_IF_THERE = rf"{_IF}there (?:was|were|is) "
_MEANS = r"(?:(?:the|an?) )?(?:ability|option|way|possibility) to "

# Each opener is followed by the action or the thing that is wanted. The first that fits is used.
_OPENERS = [
    (re.compile(opener), wanted, wording)
    for opener, wanted, wording in (
        (rf"(?:{_WANT}|{_NICE})to (?:be able to |have {_MEANS})", VERBS, "want to {}"),
        (rf"(?:{_WANT}|{_ADD}|{_IF_THERE}|{_FIRST}){_MEANS}", VERBS, "want to {}"),
        (rf"{_IF}(?:i|we|you) (?:could|can) (?!add |make |fix )", VERBS, "want to {}"),
        (rf"{_PLEASE}(?:let (?:us|me|users)|allow (?:us |me |users )?to) (?!know )", VERBS, "want to {}"),
        (r"\b(?:i|we|you) should be able to |^(?:being|be|to be) able to ", VERBS, "want to {}"),
        (rf"{_PLEASE}bring back ", NOUNS, "want {} back"),
        (rf"{_PLEASE}fix ", NOUNS, "want {} fixed"),
        (rf"(?:^|\bplease ){_SOFTLY}(?:remove|get rid of) ", NOUNS, "want {} removed"),
        (rf"{_ADD}|{_PLEASE}allow |{_IF_THERE}|{_IF}\w+ had ", NOUNS, "want {}"),
        (rf"(?:{_WANT}|{_NICE})to (?:have|see) (?=an? |more |some )", NOUNS, "want {}"),
        (rf"{_WANT}|^(?:it )?needs ", NOUNS, "want {}"),
        (rf"{_WANT}(?<!we need )to (?!know )|{_NICE}to ", VERBS, "want to {}"),
        (r"\bhow (?:(?:do|can|would|should|could) (?:i|we|you)|(?:i|we) can|to) (?!go about)", VERBS, "ask how to {}"),
        (r"\bwhere (?:do|can|should) (?:i|we) ", VERBS, "ask where to {}"),
        (r"^is (?:it possible|there (?:a|any) way) to ", VERBS, "ask whether they can {}"),
    )
]
_ABILITY = re.compile(rf"(?:^|\b(?<!would )(?:love|like) )(?:{_MEANS}|being able to )")
# Every opener has one of these words, and one search is far cheaper than fifteen.
_HINT = re.compile(
    r"\b(?:would|want|needs?|wish|hope|add|offer|provide|give|ability|option|way|possib\w+|let|allow|able|bring|fix"
    r"|remove|rid|how|where)\b"
)


def requests(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """What follows an opener such as "please add", "I wish I could" or "how do I"."""
    for start, wanted, wording in _openers(" ".join(node.form for node in tree.nodes)):
        head = tree.top(start)
        if head is None or head.pos not in wanted or (head.subject and head.subject.at >= start):
            continue
        if wanted is NOUNS or (head.form == head.lemma and not head.child("neg")):  # "how can you not" asks nothing
            before, after = wording.split("{}")
            phrase = pruner.prune(head, start)
            phrase = with_articles(phrase.having(phrase.children, "dobj" if wanted is NOUNS else "xcomp"), pruner.usage)
            yield report([*said(f"people {before}"), *flatten(phrase), *said(after)], anyone=wanted is VERBS)


def abilities(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """In praise, "the ability to export" is something that people have."""
    text = " ".join(node.form for node in tree.nodes)
    if not (match := _ABILITY.search(text)):
        return
    start = text.count(" ", 0, match.end())
    head = tree.top(start)
    if head and head.pos in VERBS and head.form == head.lemma and not head.child("neg"):
        phrase = pruner.prune(head, start)
        phrase = with_articles(phrase.having(phrase.children, "xcomp"), pruner.usage)
        yield report([*said("people like being able to"), *flatten(phrase)], anyone=True)


def wishes(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """A wish such as "I wish the sheets were softer" keeps its verb, which no other wording would suit."""
    for node in tree.nodes:
        if node.form == "wish" and node.pos == "VERB" and (wish := node.child("ccomp")) and wish.subject:
            words = flatten(with_articles(pruner.prune(wish).without("mark"), pruner.usage))
            yield report([*said("people wish"), *words])


def questions(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """A question in the order of a statement: "why was I charged" becomes "why they were charged"."""
    start = inversion(tree)
    verb = None if start is None else tree.top(start)
    if start is None or verb is None or verb.pos not in VERBS:
        return
    asked = tree.nodes[:start]
    body = _uninverted(pruner.prune(verb, start))
    if body and _has_gap(asked, body):
        # What is asked for stands in front, but it still completes the verb.
        body = body.having([*body.children, Node("", dep="oprd")] if asked else body.children, "ROOT")
        words = flatten(with_articles(agree(body, pruner.usage), pruner.usage))
        yield report([*said("people ask"), *(asked or said("whether")), *(word for word in words if word.form)])


def inversion(tree: Tree) -> int | None:
    """Where a question's auxiliary stands: first, or after "how long" or "which card". None if it is no question."""
    first = tree.nodes[0]
    if first.tag in ("WRB", "WP", "WDT"):
        stop = next((node for node in tree.nodes[1:5] if node.pos in VERBS | {"PRON", "DET"}), None)
        return stop.at if stop and _is_auxiliary(stop) else None
    verb = tree.top()
    return 0 if _is_auxiliary(first) and verb and verb.subject and verb.subject.at > 0 else None


@lru_cache(maxsize=1)  # a clause is asked about once for each depth of pruning
def _openers(text: str) -> list[tuple[int, frozenset[str], str]]:
    if not _HINT.search(text):
        return []
    matches = ((opener.search(text), wanted, wording) for opener, wanted, wording in _OPENERS)
    return [(text.count(" ", 0, match.end()), wanted, wording) for match, wanted, wording in matches if match]


def _uninverted(verb: Node) -> Node | None:
    """Without the "does" that only the question needed. "Did" would need a past tense, which is not at hand."""
    if verb.subject is None and verb.lemma == "be":
        verb = verb.having(c.having(c.children, "nsubj") if c.dep == "attr" else c for c in verb.children)
    auxiliary = verb.finite
    if verb.subject is None or (auxiliary.form == "did" and not verb.child("neg")):
        return None
    if auxiliary is verb or auxiliary.lemma != "do" or verb.child("neg"):
        return verb
    return verb.without("aux").saying(inflect(verb, plural=auxiliary.form == "do"))


def _has_gap(asked: list[Node], verb: Node) -> bool:
    """After "which shops", the rest must lack a noun: "I can use the card in", but not "I can use the card"."""
    if [word.form for word in asked] == ["how"]:
        return verb.lemma != "be" or verb.child("acomp", "prep") is not None
    if not asked or asked[0].tag == "WRB" or not verb.child("dobj") or verb.child("xcomp", "advcl"):
        return True
    return any(word.dep == "prep" and not word.children for word in verb.walk())


def _is_auxiliary(node: Node) -> bool:
    return node.pos == "AUX" or node.lemma in ("be", "do")
