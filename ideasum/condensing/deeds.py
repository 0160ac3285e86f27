"""What a group's writers do, or try to do, and to what."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ideasum.condensing.lexicon import FAILINGS, LIGHT
from ideasum.condensing.tree import Node, Tree, denies
from ideasum.condensing.usage import Usage
from ideasum.language import is_common_english
from ideasum.words import word_set

_MERE_VERBS = word_set("use love hate miss lack fix improve bring show click tap work bug")
_NO_ACTIONS = (LIGHT - {"make"}) | FAILINGS | _MERE_VERBS
_SAME_ACTIONS = {"see": "view", "get": "receive", "got": "receive"}
_PERSONS = word_set("i we you me us people user users")
_PARTICLES = word_set("in out on off up")
# After other words, as in "have to restart" and "nags me to pay", the verb is not what people try to do.
_TRYING = word_set("try want like wish struggle take be know figure allow way option ability button pain nightmare")


class Deed(NamedTuple):
    action: str
    verb: Node
    thing: Node | None
    member: int
    attempted: bool  # put in words that leave room for it to fail

    @property
    def particle(self) -> str:
        """The "in" of "sign in", which the parser may take for a preposition."""
        following = (word for word in self.verb.children if word.dep == "prt" or word.at == self.verb.at + 1)
        return next((word.form for word in following if word.form in _PARTICLES and not word.child("pobj")), "")

    def is_done_to(self, noun: Node) -> bool:
        """True of both nouns in "move blocks of text"."""
        if self.thing is None:
            return False
        parts = (part for word in self.thing.children if word.form == "of" for part in word.children)
        return any(thing.key == noun.key for thing in (self.thing, *parts))


def find_deeds(trees: Sequence[Tree], usage: Usage) -> Iterator[Deed]:
    for member, tree in enumerate(trees):
        for node in tree.nodes:
            action = _SAME_ACTIONS.get(node.lemma, node.lemma)
            if node.pos not in ("VERB", "NOUN", "ADJ") or action in _NO_ACTIONS or not is_common_english(action):
                continue
            head = tree.nodes[tree.heads[node.at]]
            if node.dep in ("amod", "compound"):  # the parser takes the verb of "print labels" for half of a compound
                opens = node.at == 0 or tree.nodes[node.at - 1].form == "to"
                if opens and node.tag != "VBN" and usage.is_verb(node):
                    thing = head.having(child for child in head.children if child is not node)
                    yield Deed(action, node, thing, member, attempted=True)
            elif node.pos == "VERB" and not node.child("auxpass") and _is_personal(node, head):
                yield Deed(action, node, node.child("dobj"), member, _is_attempted(node, head))


def gerund(deeds: Sequence[Deed]) -> Node:
    """Of the plainest verb that any of them wrote."""
    verbs = [gerund_of(deed.verb) for deed in sorted(deeds, key=lambda deed: deed.verb.lemma != deed.action)]
    return next((verb for verb in verbs if is_common_english(verb.form)), verbs[0])


def gerund_of(written: Node) -> Node:
    """English itself knows whether it drops or doubles its last letter."""
    verb, key = written.lemma, written.key
    spellings = (f"{verb}ing", f"{verb.removesuffix('e')}ing", f"{verb}{verb[-1]}ing")
    return Node(next(filter(is_common_english, spellings), spellings[1]), verb, "VERB", "VBG", key=key)


def _is_personal(verb: Node, head: Node) -> bool:
    """Without a subject, "can't sync" is said of the writer, but "won't sync" and "fails to sync" of the product."""
    if verb.dep == "xcomp" and head.pos == "VERB":
        verb = head
    if verb.subject:
        return verb.subject.form in _PERSONS
    failing = verb.lemma in ("fail", "stop", "keep") or (verb.tag == "VBG" and verb.child("neg"))
    return verb.finite.tag != "VBZ" and verb.finite.form != "will" and not failing


def _is_attempted(verb: Node, head: Node) -> bool:
    """As in "can't print", "hard to print", "won't let me print", "when I print" and "printing is slow"."""
    if verb.lemma == "get":  # it has too many senses
        return denies(verb.children)
    if verb.finite.form == "to":
        return head.pos in ("ADJ", "ADV") or head.lemma in _TRYING
    if verb.tag == "VBG":
        return verb.dep in ("csubj", "ROOT", "pcomp", "acl") and verb.subject is None
    if verb.at == 0 and verb.tag == "VB":
        return True  # a survey's "print labels"
    refused = denies(verb.children) and (verb.subject is not None or verb.finite.form == "can")
    return refused or head.lemma in ("let", "allow") or any(child.form == "when" for child in verb.children)
