"""Patterns that are filled from counts, for a group whose point no one clause puts well."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ideasum.condensing.deeds import gerund
from ideasum.condensing.group import Group
from ideasum.condensing.lexicon import LIGHT, PRODUCT, SHELLS, VERDICTS, stem
from ideasum.condensing.support import COMPARING, Support
from ideasum.condensing.topics import opener_for
from ideasum.condensing.tree import Node, denies, flatten
from ideasum.condensing.vagueness import VAGUE
from ideasum.condensing.voice import report, said, with_articles
from ideasum.kinds.lexicon import BAD
from ideasum.records import Kind
from ideasum.words import NOUNS, WHOLES, word_set

_PROVISION = frozenset(map(stem, word_set("add support option feature integration bring back")))

# Shares of the group.
_TOPIC_SHARE = 0.4
_NARROWING_SHARE = 0.3
_ACTION_SHARE = 0.15
_OBJECT_SHARE = 0.15
_REFUSED_SHARE = 0.55  # with more denials than this, "can't" is true of the group
_PLACE_SHARE = 0.25
_BARE_SHARE = 0.2
_EXAMPLE_SHARE = 0.02

_MOST_EXAMPLES = 3
_PREVAILING = 0.75  # of the examples' uses
_MANY = 15  # clauses; fewer are better served by what one of them says


class Counted(NamedTuple):
    words: list[Node]
    member: int  # a clause that has its main word
    examples: Sequence[Node] = ()


def common_action(group: Group) -> Iterator[Counted]:
    """What many try to do, whatever then goes wrong: "people have trouble deleting photos"."""
    trees, support = group.trees, group.support
    refused = sum(denies(tree.nodes) for tree in trees) > _REFUSED_SHARE * len(trees)
    if group.kind is not Kind.PROBLEM or len(trees) < _MANY or refused:
        return
    attempts = [deed for deed in group.deeds if deed.attempted]
    counts = Counter(deed.action for deed in attempts)
    own = [deed for deed in attempts if deed.action == counts.most_common(1)[0][0]]
    if len(own) < max(3, _ACTION_SHARE * len(trees)):
        return
    opening = [*said("people have trouble"), gerund(own)]
    particles = Counter(deed.particle for deed in own)
    particle = max(particles, key=lambda form: (particles[form] - 1) * (3 if form else 1))  # the parser misses many
    things = [
        (deed.member, _narrowed(deed.thing, support, _OBJECT_SHARE, "dobj"))
        for deed in own
        if deed.thing and _is_thing(deed.thing) and support.share(deed.thing.key) >= _OBJECT_SHARE
    ]
    if not particle and 4 * len(things) >= len(own):
        member, thing = _commonest(things)
        yield Counted(report([*opening, *flatten(with_articles(thing, group.usage))]), member)
    elif particle or 2 * sum(deed.thing is None for deed in own) > len(own):
        yield Counted([*opening, *said(particle)], own[0].member)


def common_topic(group: Group) -> Iterator[Counted]:
    """The noun that most clauses have, and what they most often try to do to it."""
    trees, support, usage, kind = group.trees, group.support, group.usage, group.kind
    # Those who write "worse than email" have no trouble with email.
    if kind in (Kind.PRAISE, Kind.NEUTRAL) or (kind is Kind.PROBLEM and support.comparisons > COMPARING):
        return
    nouns = [
        (member, _narrowed(node, support, _NARROWING_SHARE, "nsubj"))
        for member, tree in enumerate(trees)
        for node in tree.nodes
        if support.share(node.key) >= _TOPIC_SHARE and _is_thing(node) and node.dep != "compound"
        if not usage.is_quality(node)
    ]
    if len(nouns) < 5 or len(support.common(0.6)) > 3:  # with that much in common, they share a claim
        return
    member, noun = _commonest(nouns)
    is_name = usage.capitals.get(noun.form, "").istitle()
    examples = [] if kind is Kind.QUESTION or is_name or noun.lemma in BAD else _examples(noun, group)
    opener = opener_for(kind, noun)
    if kind is Kind.REQUEST:
        # Those who ask for "sortable tables" and "wider tables" already have tables, unlike those who write "tables".
        is_lacking = support.says_only({noun.key, *_PROVISION}) >= _BARE_SHARE
        if is_lacking or noun.children or is_name or not (examples or len(trees) >= _MANY):
            return
        opener = "people want to do more with" if examples else "people want improvements to"
    yield Counted([*said(opener), *flatten(with_articles(noun, usage))], member, examples)


def common_place(group: Group) -> Iterator[Counted]:
    """For a group that shares only where things go wrong. Those who write "on Android" do not blame Android."""
    trees, support = group.trees, group.support
    shared = support.common(_NARROWING_SHARE) - VAGUE
    if group.kind is not Kind.PROBLEM or len(trees) < _MANY or len(shared) > 1:
        return
    places = [
        (member, noun.having(()))
        for member, tree in enumerate(trees)
        for word in tree.nodes
        if word.form == "on" and (noun := word.child("pobj")) and noun.key in shared
        if noun.form in group.usage.capitals
    ]
    if len(places) >= _PLACE_SHARE * len(trees):
        member, place = _commonest(places)
        yield Counted([*said("people have trouble using it on"), place], member)


def disagreement(group: Group) -> Iterator[Counted]:
    """For a group that compares the product with a rival, where either side's claim would misreport the other."""
    if group.kind not in (Kind.PRAISE, Kind.PROBLEM):
        return
    trees, support, usage = group.trees, group.support, group.usage
    rivals = [
        (member, node.having(()))
        for member, tree in enumerate(trees)
        for node in tree.nodes
        if node.pos == "PROPN" and _is_thing(node) and support.share(node.key) >= _TOPIC_SHARE
        if usage.capitals.get(node.form, "").istitle()
    ]
    if not rivals:
        return
    member, rival = _commonest(rivals)
    if support.is_divided_on(f"than {rival.key}"):
        yield Counted([*said("people disagree on whether it is better than"), rival], member)


def _examples(noun: Node, group: Group) -> list[Node]:
    """The words from "such as" on, if people attempt several things with the noun and no one of them prevails."""
    deeds = [deed for deed in group.deeds if deed.is_done_to(noun) and not deed.particle]
    attempts = Counter(deed.action for deed in deeds if deed.attempted)
    # "I got a parcel" and "I see the parcel" are no trouble.
    counts = Counter(d.action for d in deeds if d.action in attempts and (d.attempted or d.verb.lemma not in LIGHT))
    least = max(2, _EXAMPLE_SHARE * len(group.trees))
    common = {
        action: count for action, count in counts.most_common(_MOST_EXAMPLES) if count >= least or attempts[action] > 1
    }
    verbs = [gerund([deed for deed in deeds if deed.action == action]) for action in common]
    if len(verbs) < 2 or max(common.values()) > _PREVAILING * sum(common.values()):
        return []
    commas = [part for verb in verbs[:-1] for part in (verb, Node(","))][:-1]
    return [*said(", such as"), *commas, Node("or"), verbs[-1], *said("them" if noun.plural else "it")]


def _is_thing(node: Node) -> bool:
    return node.pos in NOUNS and node.key not in ("", PRODUCT) and node.lemma not in SHELLS and node.lemma not in WHOLES


def _narrowed(noun: Node, support: Support, least: float, dep: str) -> Node:
    """With only the words that much of the group puts before it, such as the "multiple" of "multiple accounts"."""
    shares = {"compound": 1.6 * least, "amod": least}
    kept = (
        word
        for word in noun.children
        if word.dep in shares and word.key != PRODUCT and word.form not in VERDICTS
        if support.share(word.key) >= shares[word.dep]
    )
    return noun.having((word.having(()) for word in kept), dep)


def _commonest(nouns: Sequence[tuple[int, Node]]) -> tuple[int, Node]:
    """A plural and a narrower phrase say more, so they need fewer uses."""

    def spelling(noun: Node) -> tuple[str, ...]:
        return tuple(word.form for word in noun.walk())

    counts = Counter(spelling(noun) for _, noun in nouns)
    return max(nouns, key=lambda it: counts[spelling(it[1])] * (1 + 2 * it[1].plural) * 3 ** len(it[1].children))
