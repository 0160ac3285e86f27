"""What a group's clauses agree on: words, relations between words, and the stance that they take."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ideasum.condensing.lexicon import NEGATIONS, PRODUCT, SHELLS, VERDICTS, stem
from ideasum.condensing.tree import Node, Tree, compares, denies, keys, point
from ideasum.words import AUXILIARIES, NOUNS

COMMON = 0.2  # the share of a large group that a word needs in order not to be one faction's particular

_SIZEABLE = 20  # clauses; with fewer, a share says little
_SHELLS = frozenset(map(stem, SHELLS))
_WANTING = frozenset({"miss", "lack", "without", "add", "need", "want", "remove", "bring"})


class Support:
    """Counts over a group's clauses. Shares are of the *other* clauses, so one member's particulars have none."""

    def __init__(self, trees: Sequence[Tree]) -> None:
        self.size = len(trees)
        self.sizeable = self.size >= _SIZEABLE
        self._words = [{_name(node) for node in tree.nodes if node.dep not in AUXILIARIES} for tree in trees]
        self._denied = [set(_denied(tree)) for tree in trees]
        self.denials = sum(denies(tree.nodes) for tree in trees) / self.size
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
        self._objects: Counter[str] = Counter()  # uses of a verb with an object, less those without
        for verb in (node for tree in trees for node in tree.nodes if node.pos == "VERB"):
            self._objects[verb.lemma] += 1 if verb.child("dobj") else -1
        self._absent = Counter(key for tree in trees for key in set(_absent(tree)))
        self._stances = Counter(stance for tree in trees for root in tree.roots for stance in _stances(root))

    def share(self, key: str) -> float:
        return self._shares.get(key, 0.0)

    def common(self, least: float) -> set[str]:
        return {key for key, share in self._shares.items() if share >= least}

    def claim_share(self, predicate: Node, denied: bool) -> float:
        """The share that says the same of the same thing. To speak of that thing is not enough."""
        claimed = point(predicate)
        if denied and (predicate.pos in NOUNS or predicate.child("expl") or predicate.lemma == "have"):
            # That a thing is missing is the strongest of claims, so it needs twice the backing.
            return self._of_others(self._absent[claimed]) / 2
        if (equal := predicate.child("attr")) and equal.pos in NOUNS and not _is_judged(equal):
            # That others speak of a notebook does not back "it is a notebook".
            return self._of_others(self._relations[_relation(equal, predicate)])
        if claimed in _SHELLS:
            return 0.0
        if denied and claimed == "work":
            return self.denials / 3  # any failure backs it a little
        action = _action(predicate)
        needed = {claimed, action}
        # People seldom trouble to name the product, but "I have" does not back "the app has".
        subject = predicate.subject
        if subject and (subject.key not in ("", PRODUCT) or subject.dep == "expl" or action == "have"):
            needed.add(_name(subject))
        pairs = zip(self._words, self._denied, strict=True)
        return self._of_others(sum(needed <= words and (not denied or action in denials) for words, denials in pairs))

    def repeats(self, child: Node, head: Node) -> bool:
        """Whether another clause relates the same two words."""
        return self._relations[_relation(child, head)] > 1

    def lacks_object(self, verb: Node) -> bool:
        """Whether it stops at "can't edit" or "can't edit anything", where most say what they edit."""
        completion = verb.child("dobj", "auxpass", "xcomp", "ccomp", "prep")
        return (completion is None or completion.form == "anything") and self._objects[verb.lemma] > 0

    def oddities(self, words: Sequence[Node]) -> int:
        """How many pairs of neighbouring words nobody else wrote. Garbled and badly cut clauses have many."""
        return sum(a.at >= 0 and b.at >= 0 and self._pairs[a.lemma, b.lemma] < 2 for a, b in pairwise(words))

    def contradicts(self, root: Node) -> bool:
        """Whether most clauses take the other side of one of this clause's negations or comparisons."""
        return any(self._stances[word, not side] > self._stances[word, side] for word, side in _stances(root))

    def _of_others(self, count: int) -> float:
        return max(count - 1, 0) / max(self.size - 1, 1)


def _relation(child: Node, head: Node) -> tuple[str, str]:
    return _name(head), child.key


def _action(predicate: Node) -> str:
    """The "get" of "keeps getting errors", and the "slow" of "is slow"."""
    if inner := predicate.child("xcomp", "ccomp"):
        return _action(inner)
    return point(predicate) if predicate.lemma == "be" else _name(predicate)


def _is_judged(noun: Node) -> bool:
    return any(child.form in VERDICTS for child in noun.children)


def _name(node: Node) -> str:
    return node.key or node.lemma


def _denied(tree: Tree) -> Iterator[str]:
    """The actions and qualities that fall under a negation."""
    for node in tree.nodes:
        if any(map(_negates, node.children)) or node.form in NEGATIONS:
            yield from (_name(word) for word in node.walk() if word.pos not in NOUNS or word is node)


def _absent(tree: Tree) -> Iterator[str]:
    """The things that a clause does without: "no search", "doesn't have search", "lack of search"."""
    for node in tree.nodes:
        if node.pos in NOUNS:
            head = tree.nodes[tree.heads[node.at]]
            head = tree.nodes[tree.heads[head.at]] if head.form == "of" else head
            denied = head.lemma == "have" and head.child("neg") is not None
            if denied or head.lemma in _WANTING or any(child.form == "no" for child in node.children):
                yield node.key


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
