"""Patterns that are filled from counts, for a group whose point no one clause puts well."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ideasum.condensing.lexicon import FAILINGS, LIGHT, PRODUCT, SHELLS, VERDICTS, stem
from ideasum.condensing.support import Support
from ideasum.condensing.topics import OPENERS
from ideasum.condensing.tree import Node, Tree, denies, flatten
from ideasum.condensing.usage import Usage
from ideasum.condensing.voice import report, said, with_articles
from ideasum.language import is_common_english
from ideasum.records import Kind
from ideasum.words import NOUNS, WHOLES, word_set

_ACTING = word_set("VERB NOUN")
_NO_ACTIONS = (LIGHT - {"make"}) | FAILINGS | word_set("use love hate miss lack fix improve bring show click tap work")
_SAME_ACTIONS = {"see": "view", "remove": "delete", "get": "receive"}
_PROVISION = frozenset(map(stem, word_set("add support option feature integration bring back")))
_PERSONS = word_set("i we you me us u people user users")
_PARTICLES = word_set("in out on off up")

# Shares of the group.
_TOPIC_SHARE = 0.4
_ACTION_SHARE = 0.15
_OBJECT_SHARE = 0.15
_REFUSED_SHARE = 0.55  # with more denials than this, "can't" is true of the group
_BARE_SHARE = 0.2
_EXAMPLE_SHARE = 0.02
_MOST_EXAMPLES = 3


class Counted(NamedTuple):
    words: list[Node]
    member: int  # a clause that has its main word
    examples: Sequence[Node] = ()


class _Deed(NamedTuple):
    """Something that one member does."""

    action: str
    verb: Node
    thing: Node | None
    member: int
    attempted: bool  # in words that leave room for it to fail


def common_action(trees: Sequence[Tree], support: Support, usage: Usage, kind: Kind) -> Iterator[Counted]:
    """What many try to do, whatever then goes wrong: "people have trouble deleting photos"."""
    if kind is not Kind.PROBLEM or sum(denies(tree.nodes) for tree in trees) > _REFUSED_SHARE * len(trees):
        return
    attempts = [deed for deed in _deeds(trees, usage) if deed.attempted]
    counts = Counter(deed.action for deed in attempts)
    own = [deed for deed in attempts if deed.action == counts.most_common(1)[0][0]]
    if len(own) < max(3, _ACTION_SHARE * len(trees)):
        return
    opening = [*said("people have trouble"), _doing(own[0])]
    particles = Counter(_particle(deed.verb) for deed in own)
    particle = max(particles, key=lambda form: particles[form] * (3 if form else 1))  # the parser misses most
    things = [
        (deed.member, _narrowed(deed.thing, support, _OBJECT_SHARE, "dobj"))
        for deed in own
        if deed.thing and _is_thing(deed.thing) and support.share(deed.thing.key) >= _OBJECT_SHARE
    ]
    if not particle and 3 * len(things) >= len(own):
        member, thing = _commonest(things)
        yield Counted(report([*opening, *flatten(with_articles(thing, usage))]), member)
    elif particle or 2 * sum(deed.thing is None for deed in own) > len(own):
        yield Counted([*opening, *said(particle)], own[0].member)


def common_topic(trees: Sequence[Tree], support: Support, usage: Usage, kind: Kind) -> Iterator[Counted]:
    """The noun that most clauses have, and what they most often try to do to it."""
    # Those who write "worse than email" have no trouble with email.
    if kind in (Kind.PRAISE, Kind.NEUTRAL) or (kind is Kind.PROBLEM and support.comparisons > 0.15):
        return
    nouns = [
        (member, _narrowed(node, support, 0.25, "nsubj"))
        for member, tree in enumerate(trees)
        for node in tree.nodes
        if support.share(node.key) >= _TOPIC_SHARE and _is_thing(node) and node.dep != "compound"
        if not usage.is_quality(node)
    ]
    if len(nouns) < 5:
        return
    member, noun = _commonest(nouns)
    examples = _examples(noun, trees, support, usage) if kind is not Kind.QUESTION else []
    opener = OPENERS[kind]
    if kind is Kind.REQUEST:
        # Those who ask for "sortable tables" and "wider tables" already have tables, unlike those who write "tables".
        if noun.children or support.says_only({noun.key, *_PROVISION}) >= _BARE_SHARE:
            return
        opener = "people want to do more with" if examples else "people want improvements to"
    yield Counted([*said(opener), *flatten(with_articles(noun, usage))], member, examples)


def disagreement(trees: Sequence[Tree], support: Support, usage: Usage, kind: Kind) -> Iterator[Counted]:
    """For a group that compares the product with a rival, where either side's claim would misreport the other."""
    rivals = [
        (member, node.having(()))
        for member, tree in enumerate(trees)
        for node in tree.nodes
        if node.pos == "PROPN" and _is_thing(node) and support.share(node.key) >= _TOPIC_SHARE
        if support.is_divided_on(node.key) and usage.capitals.get(node.form, "").istitle()
    ]
    if rivals and kind in (Kind.PRAISE, Kind.PROBLEM):
        member, rival = _commonest(rivals)
        yield Counted([*said("people disagree on whether it is better than"), rival], member)


def _deeds(trees: Sequence[Tree], usage: Usage) -> Iterator[_Deed]:
    for member, tree in enumerate(trees):
        for node in tree.nodes:
            action = _SAME_ACTIONS.get(node.lemma, node.lemma)
            if node.pos not in _ACTING or action in _NO_ACTIONS or not is_common_english(action):
                continue
            head = tree.nodes[tree.heads[node.at]]
            if node.dep in ("amod", "compound"):  # the parser takes the verb of "move cells" for half of a compound
                opens = node.at == 0 or tree.nodes[node.at - 1].form == "to"
                if opens and node.tag != "VBN" and usage.is_verb(node):
                    thing = head.having(child for child in head.children if child is not node)
                    yield _Deed(action, node, thing, member, attempted=True)
            elif node.pos == "VERB" and not node.child("auxpass") and _is_personal(node):
                yield _Deed(action, node, node.child("dobj"), member, _is_attempted(node, head))


def _is_personal(verb: Node) -> bool:
    """Without a subject, "can't sync" is said of the writer, but "won't sync" and "not syncing" of the product."""
    if verb.subject:
        return verb.subject.form in _PERSONS
    return verb.finite.tag != "VBZ" and verb.finite.form != "will" and not (verb.tag == "VBG" and verb.child("neg"))


def _is_attempted(verb: Node, head: Node) -> bool:
    """As in "can't print", "hard to print", "won't let me print", "when I print" and "printing is slow"."""
    if verb.finite.form == "to":
        return head.lemma not in ("have", "need", "use", "force", "seem", "stop") and verb.dep != "advcl"
    if verb.tag == "VBG":
        return verb.dep in ("csubj", "ROOT", "pcomp", "acl") and verb.subject is None
    refused = denies(verb.children) and (verb.subject is not None or verb.finite.form == "can")
    return refused or head.lemma in ("let", "allow") or any(child.form == "when" for child in verb.children)


def _examples(noun: Node, trees: Sequence[Tree], support: Support, usage: Usage) -> list[Node]:
    """The words from "such as" on, if people attempt several things with the noun."""
    deeds = [deed for deed in _deeds(trees, usage) if noun.key in _things(deed) and not _particle(deed.verb)]
    attempts = {deed.action: deed for deed in deeds if deed.attempted}
    counts = Counter(deed.action for deed in deeds if deed.action in attempts).most_common(_MOST_EXAMPLES)
    verbs = [_doing(attempts[action]) for action, count in counts if count >= max(2, _EXAMPLE_SHARE * len(trees))]
    if len(verbs) < 2 or support.share(verbs[0].key) >= _TOPIC_SHARE or usage.capitals.get(noun.form, "").istitle():
        return []
    commas = [part for verb in verbs[:-1] for part in (verb, Node(","))][:-1]
    return [*said(", such as"), *commas, Node("or"), verbs[-1], *said("them" if noun.plural else "it")]


def _things(deed: _Deed) -> Iterator[str]:
    """What it is done to: both nouns of "moves blocks of text"."""
    if deed.thing:
        yield deed.thing.key
        yield from (part.key for of in deed.thing.children if of.form == "of" for part in of.children)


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
    return max(nouns, key=lambda it: counts[spelling(it[1])] * (1 + it[1].plural) * 3 ** len(it[1].children))


def _particle(verb: Node) -> str:
    """The "in" of "sign in", which the parser may take for a preposition."""
    following = (child for child in verb.children if child.dep == "prt" or child.at == verb.at + 1)
    return next((child.form for child in following if child.form in _PARTICLES and not child.children), "")


def _doing(deed: _Deed) -> Node:
    """English itself knows whether a verb drops or doubles its last letter."""
    verb = deed.action
    spellings = (f"{verb}ing", f"{verb.removesuffix('e')}ing", f"{verb}{verb[-1]}ing")
    return Node(next(filter(is_common_english, spellings), spellings[1]), verb, "VERB", "VBG", key=deed.verb.key)
