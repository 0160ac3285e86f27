"""What a group's clauses agree on: words, relations between words, and the stance that they take."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from statistics import fmean

from ideasum.condensing.lexicon import NEGATIONS
from ideasum.condensing.tree import Node, Tree, compares, keys
from ideasum.words import NOUNS, word_set

COMMON = 0.2  # the share of a large group that a word needs in order not to be one faction's particular
COMPARING = 0.15  # the share of a group that makes a comparison its point

_PLACEHOLDERS = word_set("anything something things stuff them")

_USUAL_OVERLAP = 0.2  # the share of the other clauses that have a typical word
_PLENTY = 60  # clauses
_SIZEABLE = 20  # clauses; with fewer, a share says little


class Support:
    """Counts over a group's clauses. Shares are of the *other* clauses, so one member's particulars have none."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self.size = len(trees)
        self.sizeable = self.size >= _SIZEABLE
        self.comparisons = sum(compares(tree.nodes) for tree in trees) / self.size
        self._keys = [keys(tree.nodes) for tree in trees]
        counts = Counter(key for own in self._keys for key in own)
        self._shares = {key: self._of_others(count) for key, count in counts.items()}
        overlap = fmean(fmean(map(self.share, own)) if own else 0 for own in self._keys)
        # How far counts of words can be trusted: hardly, in a small group where everyone puts it in other words.
        self.sameness = min(1.0, (overlap / _USUAL_OVERLAP) ** 2 + (self.size / _PLENTY) ** 2)
        self._pairs = Counter(pair for tree in trees for pair in {(a.lemma, b.lemma) for a, b in pairwise(tree.nodes)})
        self._relations = Counter(
            relation
            for tree in trees
            for relation in {_relation(child, head) for head in tree.nodes for child in head.children if child.key}
        )
        self._objects: Counter[str] = Counter()  # uses of a verb with an object, less those without
        for verb in (node for tree in trees for node in tree.nodes if node.pos == "VERB"):
            self._objects[verb.lemma] += 1 if verb.child("dobj", "prt") else -1
        self._own_stances = [{stance for root in tree.roots for stance in _stances(root)} for tree in trees]
        self._stances = Counter(stance for own in self._own_stances for stance in own)

    def share(self, key: str) -> float:
        return self._shares.get(key, 0.0)

    def common(self, least: float) -> set[str]:
        return {key for key, share in self._shares.items() if share >= least}

    def repeats(self, child: Node, head: Node) -> bool:
        """Whether another clause relates the same two words."""
        return self._relations[_relation(child, head)] > 1

    def lacks_object(self, verb: Node) -> bool:
        """Whether it stops at "can't edit" or "can't edit anything", where most say what they edit."""
        completion = verb.child("dobj", "auxpass", "xcomp", "ccomp", "prep", "prt")
        return (completion is None or completion.form in _PLACEHOLDERS) and self._objects[verb.lemma] > 0

    def says_only(self, named: Set[str]) -> float:
        """The share of the clauses that name these things and nothing else."""
        return sum(own <= named for own in self._keys) / self.size

    def oddities(self, words: Sequence[Node]) -> int:
        """How many pairs of neighbouring words nobody else wrote. Garbled and badly cut clauses have many."""
        return sum(a.at >= 0 and b.at >= 0 and self._pairs[a.lemma, b.lemma] < 2 for a, b in pairwise(words))

    def contradicts(self, root: Node) -> bool:
        """Whether most clauses take the other side of one of this clause's negations or comparisons."""
        return any(self._stances[word, not side] > self._stances[word, side] for word, side in _stances(root))

    def is_divided_on(self, claim: str, named: Set[str] = frozenset()) -> bool:
        """Whether those who have the `named` words take both sides on a word, or on "than" and a noun."""
        alike = [stances for stances, own in zip(self._own_stances, self._keys, strict=True) if named <= own]
        fewer, more = sorted(sum((claim, side) in stances for stances in alike) for side in (True, False))
        return fewer >= max(3, more / 2) and fewer + more >= COMMON * self.size

    def _of_others(self, count: int) -> float:
        return max(count - 1, 0) / max(self.size - 1, 1)


def _relation(child: Node, head: Node) -> tuple[str, str]:
    return _name(head), child.key


def _name(node: Node) -> str:
    return node.key or node.lemma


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
    no = child.dep in ("advmod", "nsubj", "dobj", "attr") and any(word.form == "no" for word in child.children)
    return no or child.form in NEGATIONS
