"""Cut a member's parse back to what the group supports and what grammar needs."""

from dataclasses import dataclass

from ideasum.condensing.lexicon import BAD, FAILINGS, FILLERS, GOOD, HINGES, INCOMPLETE, MEASURES, PARTICLES
from ideasum.condensing.support import Support
from ideasum.condensing.tree import AUXILIARIES, NOUNS, SUBJECTS, VERBS, Node

# A word that this share of a group uses needs no further proof. A rarer one must recur in the same relation.
STRONG = 0.25

_NEEDED = (
    SUBJECTS
    | AUXILIARIES
    | {"neg", "prt", "dobj", "dative", "attr", "acomp", "oprd", "xcomp", "pobj", "pcomp", "det", "poss", "case"}
    | {"mark", "quantmod"}
)
_CLUTTER = frozenset({"punct", "intj", "parataxis", "appos", "dep", "meta", "predet", "preconj", "cc"})
_ADJUNCTS = frozenset({"prep", "advcl", "npadvmod"})
_OBJECTS = ("dobj", "acomp", "attr", "xcomp", "oprd", "ccomp", "auxpass", "neg")


@dataclass(frozen=True, slots=True)
class Pruner:
    support: Support
    least: float  # the share of the group that an optional word needs in order to stay

    def prune(self, node: Node, start: int = 0) -> Node:
        """A copy of the phrase under `node`, without the words before position `start`."""
        kept: list[Node] = []
        for child in node.children:
            if child.at < start or child.dep in _CLUTTER or _is_filler(child, node):
                continue
            if child.dep == "conj":
                kept += self._conjunct(child, node)
            elif child.dep in _NEEDED or self._completes(child, node) or self._supported(child, node):
                kept.append(self.prune(child, start))
        return node.having(kept)

    def _completes(self, child: Node, head: Node) -> bool:
        """Whether the phrase would be broken, or would claim something else, without this modifier."""
        if child.form in HINGES:
            return True
        if child.tag == "WRB":
            return child.at < head.at
        if child.at > head.at and not child.children and (child.dep == "prep" or child.form in PARTICLES):
            return True
        if child.pos == "SYM" or (head.pos == "ADJ" and child.pos in NOUNS and child.at == head.at - 1):
            return True  # "$5", "user friendly"
        if child.dep == "ccomp":
            return child.at > head.at and (
                head.lemma != "be" or child.child("mark") is not None or not head.child("acomp", "attr")
            )
        if child.dep in ("advmod", "acomp") and _tells_how(child, head):
            return True
        if child.dep == "nummod":
            return not head.plural or head.lemma in MEASURES
        if child.dep == "compound":
            return not self.support.share(self.support.key(head))
        if child.dep == "amod" and child.tag == "VBG":
            return True  # often the misread verb of "keeps losing files"
        if child.dep == "amod" and head.dep == "attr":
            return child is head.child("amod")  # "is a great product" says nothing without it
        return self._follows(child, head)

    def _follows(self, child: Node, head: Node) -> bool:
        """Whether this is the first phrase after a word that cannot stand bare."""
        if child.at < head.at or child.dep not in ("prep", "advmod", "npadvmod", "acl", "relcl", "advcl"):
            return False
        if any(head.at < other.at < child.at and other.dep in ("prep", "advmod") for other in head.children):
            return False
        if head.pos in NOUNS and head.lemma not in INCOMPLETE:
            return child.form == "of" and not self.support.stands_bare(head)
        if head.pos in VERBS and head.child(*_OBJECTS):
            return head.lemma == "put" or (head.lemma == "be" and not head.child("acomp", "attr"))
        return head.lemma in INCOMPLETE or not self.support.stands_bare(head)

    def _supported(self, child: Node, head: Node) -> bool:
        """An optional phrase stays if the group has the word that it is about."""
        if child.dep == "ccomp" or child.tag == "WRB" or (child.dep == "npadvmod" and child.at < head.at):
            return False
        if not self.least:
            return child.dep not in ("advcl", "prep") or child.at > head.at
        if child.dep in ("nmod", "compound") and child.child("conj", "cc"):
            return False
        core = child.child("pobj", "pcomp") or child
        if self.least < STRONG and not self.support.repeats(core, head if core is child else child):
            return False
        words = [core, *(word for word in core.children if word.dep in ("dobj", "acomp", "compound"))]
        return max(self.support.share(self.support.key(word)) for word in words) >= self.least

    def _conjunct(self, conjunct: Node, head: Node) -> list[Node]:
        """ "and" with the best of the listed words. Coordinated clauses are statements of their own."""
        listed = [conjunct]
        while following := listed[-1].child("conj"):
            listed.append(following)
        joints = [word for node in (head, *listed) for word in node.children if word.dep == "cc"]
        best = max(listed, key=lambda node: self.support.share(self.support.key(node)))
        alike = best.pos == head.pos or {best.pos, head.pos} <= NOUNS
        if not joints or joints[0].form not in ("and", "or") or not alike or best.subject:
            return []
        if self.support.key(best) == self.support.key(head) or not self._supported(best, head):
            return []
        if best.pos in VERBS and best.tag != head.tag:
            return []
        pruned = self.prune(best.having([word for word in best.children if word.dep != "conj"]))
        return [Node(joints[0].form, pos="CCONJ", dep="cc", at=conjunct.at), pruned]


def flatten(node: Node) -> list[Node]:
    """The words in the order of a plain statement: subject first, and "after the update" last."""
    if not node.children:
        return [node]
    before = [child for child in node.children if child.at < node.at]
    after = [child for child in node.children if child.at >= node.at]
    if node.pos in VERBS and (subject := node.subject):
        fronted = [child for child in before if child.dep in _ADJUNCTS and child.at < subject.at]
        before = [child for child in before if child not in fronted]
        after += fronted
        if node.dep not in ("ccomp", "advcl", "relcl", "pcomp", "csubj"):
            before = [subject, *(child for child in before if child is not subject)]
            after = [child for child in after if child is not subject]
    return [word for part in (*before, node, *after) for word in ([node] if part is node else flatten(part))]


def _tells_how(adverb: Node, verb: Node) -> bool:
    """Without its adverb, "works intermittently" is the opposite of a complaint."""
    manner = adverb.form.endswith("ly") or adverb.form in GOOD | BAD | {
        "well",
        "fine",
        "slow",
        "fast",
        "together",
        "late",
    }
    return (
        manner and verb.pos == "VERB" and adverb.at > verb.at and verb.lemma not in FAILINGS and not verb.child("neg")
    )


def _is_filler(child: Node, head: Node) -> bool:
    if child.dep not in ("advmod", "npadvmod", "amod"):
        return False
    if child.form == "little" and head.pos == "ADJ":
        return True
    return child.form in FILLERS or (child.form == "well" and any(word.form == "as" for word in child.children))
