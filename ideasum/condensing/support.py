"""What a group's clauses agree on: words, relations between words, and the stance that they take."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ideasum.condensing.lexicon import NEGATIONS
from ideasum.condensing.tree import Node, Tree, compares, denies, keys, point
from ideasum.words import AUXILIARIES, NOUNS

_ABSENCE = frozenset({"no", "miss", "lack", "without", "add", "need", "want", "wish"})


class Support:
    """Counts over a group's clauses. Shares are of the *other* clauses, so one member's particulars have none."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self.size = len(trees)
        self._clauses = [
            ({node.key or node.lemma for node in tree.nodes if node.dep not in AUXILIARIES}, denies(tree.nodes))
            for tree in trees
        ]
        self.denials = sum(denied for _, denied in self._clauses) / self.size
        self.comparisons = sum(compares(tree.nodes) for tree in trees) / self.size
        self.fragments = sum(not any(node.subject for node in tree.nodes) for tree in trees) / self.size
        counts = Counter(key for tree in trees for key in keys(tree.nodes))
        self._shares = {key: self._of_others(count) for key, count in counts.items()}
        self._pairs = Counter(pair for tree in trees for pair in {(a.lemma, b.lemma) for a, b in pairwise(tree.nodes)})
        self._relations = Counter(
            relation
            for tree in trees
            for relation in {_relation(child, head) for head in tree.nodes for child in head.children if child.key}
        )
        self._stances = Counter(stance for tree in trees for root in tree.roots for stance in _stances(root))

    def share(self, key: str) -> float:
        return self._shares.get(key, 0.0)

    def claim_share(self, predicate: Node, denied: bool) -> float:
        """The share that has the words which carry a predicate, and that denies something if this clause does."""
        needed = {point(predicate)}
        if denied and (predicate.pos in NOUNS or predicate.child("expl")):  # "there is no search", not "search fails"
            return self._of_others(
                sum(needed <= words and not _ABSENCE.isdisjoint(words) for words, _ in self._clauses)
            )
        if (equal := predicate.child("attr")) and equal.pos in NOUNS and not self.repeats(equal, predicate):
            return 0.0  # that others speak of a notebook does not back "it is a notebook"
        if predicate.lemma not in ("be", "have") and predicate.child("dobj"):
            needed.add(predicate.key or predicate.lemma)
        return self._of_others(sum(needed <= words and (denial or not denied) for words, denial in self._clauses))

    def repeats(self, child: Node, head: Node) -> bool:
        """Whether another clause relates the same two words."""
        return self._relations[_relation(child, head)] > 1

    def oddities(self, words: Sequence[Node]) -> int:
        """How many pairs of neighbouring words nobody else wrote. Garbled and badly cut clauses have many."""
        return sum(a.at >= 0 and b.at >= 0 and self._pairs[a.lemma, b.lemma] < 2 for a, b in pairwise(words))

    def contradicts(self, root: Node) -> bool:
        """Whether most clauses take the other side of one of this clause's negations or comparisons."""
        return any(self._stances[word, not side] > self._stances[word, side] for word, side in _stances(root))

    def _of_others(self, count: int) -> float:
        return max(count - 1, 0) / max(self.size - 1, 1)


def _relation(child: Node, head: Node) -> tuple[str, str]:
    return head.key or head.lemma, child.key


def _stances(root: Node) -> set[tuple[str, bool]]:
    """Each word of a claim with whether it is negated, and each compared noun with whether it follows "than"."""
    stances = set(_claimed(root, negated=False))
    if compares(root.walk()):
        outdone = {word for node in root.walk() if node.form == "than" for word in node.walk()}
        stances |= {(f"than {node.key}", node in outdone) for node in root.walk() if node.key and node.pos in NOUNS}
    return stances


def _claimed(node: Node, negated: bool) -> Iterator[tuple[str, bool]]:
    """Neither "when I join" nor "I try to join" claims that joining works, but "it won't let me join" denies it."""
    negated = negated or any(map(_negates, node.children))
    if node.key and node.pos not in NOUNS:
        yield node.key, negated
    for child in node.children:
        if child.dep in ("acomp", "advmod", "attr", "amod", "dobj") or (negated and child.dep in ("xcomp", "ccomp")):
            yield from _claimed(child, negated)


def _negates(child: Node) -> bool:
    """Not only "not" negates a verb: so do "no longer" and "no message"."""
    no = child.dep in ("advmod", "nsubj", "dobj") and any(word.form == "no" for word in child.children)
    return no or child.form in NEGATIONS
