"""What a group's clauses agree on: their words, the stance they take on them, and how they write them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from ideasum.condensing.lexicon import BAD, COUNTABLE, FAILINGS, FILLERS, GOOD, LIGHT, NEGATIONS, POINTERS, SHELLS
from ideasum.condensing.tree import AUXILIARIES, NOUNS, VERBS, Node, Tree

_CONTENT = NOUNS | {"VERB", "ADJ", "ADV", "NUM", "X"}
_LINKS = frozenset({"amod", "compound", "advmod", "pobj", "pcomp", "conj", "npadvmod", "nummod", "dobj"})
_COMPLEMENTS = frozenset({"prep", "dobj", "xcomp", "ccomp", "acomp", "attr", "oprd", "advmod", "npadvmod", "acl"})


class Support:
    """Counts over a group's clauses. A clause counts once for each thing that it says."""

    def __init__(self, trees: Sequence[Tree], capitals: Mapping[str, str], synonyms: Mapping[str, str]) -> None:
        self.size = len(trees)
        self._capitals = capitals
        self._synonyms = synonyms
        self._predicates: Counter[str] = Counter()
        self.counts: Counter[str] = Counter()
        self._keys: dict[tuple[str, str], str] = {}
        self._stances: Counter[tuple[str, bool]] = Counter()
        self._articles: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._subjects: defaultdict[str, list[Node]] = defaultdict(list)
        self._bare: set[str] = set()
        self._sure_verbs = set(FAILINGS)
        self._relations: Counter[tuple[str, str]] = Counter()
        self._lemmas: Counter[str] = Counter()
        self._verbs: Counter[str] = Counter()
        self._clauses: list[tuple[set[str], bool]] = []
        self._pairs: Counter[tuple[str, str]] = Counter()
        self._singular: Counter[str] = Counter()
        self.denials = sum(denies(tree.nodes) for tree in trees) / self.size
        self.fragments = sum(not any(node.subject for node in tree.nodes) for tree in trees) / self.size
        for tree in trees:
            keys = self.keys(tree.nodes)
            self.counts.update(keys)
            self._clauses.append((keys | {node.lemma for node in tree.nodes}, denies(tree.nodes)))
            self._verbs.update({node.lemma for node in tree.nodes if node.pos in VERBS})
            self._pairs.update({(first.lemma, second.lemma) for first, second in pairwise(tree.nodes)})
            self._lemmas.update({node.lemma for node in tree.nodes})
            self._relations.update(
                {self._relation(c, node) for node in tree.nodes for c in node.children if c.dep in _LINKS}
            )
            self._stances.update({stance for root in tree.roots for stance in self._stances_in(root)})
            for node in tree.nodes:
                self._note_usage(node)

    def key(self, node: Node) -> str:
        """What a content word is counted as, with inflections and synonyms pooled. Empty for other words."""
        key = self._keys.get((node.form, node.pos))
        if key is None:
            key = self._keys[node.form, node.pos] = self._pooled(node)
        return key

    def _pooled(self, node: Node) -> str:
        if node.pos not in _CONTENT or not node.form[:1].isalnum() or node.lemma in LIGHT or node.form in NEGATIONS:
            return ""
        if node.form in GOOD:
            return "good"
        return "bad" if node.form in BAD else stem(self._synonyms.get(node.lemma, node.lemma))

    def keys(self, nodes: Iterable[Node]) -> set[str]:
        return {key for node in nodes if (key := self.key(node))}

    def share(self, key: str) -> float:
        """The share of the *other* clauses that have the word, so that one member's particulars have none."""
        return max(self.counts[key] - 1, 0) / max(self.size - 1, 1)

    def claim_share(self, predicate: Node, denied: bool) -> float:
        """The share of the other clauses that have the words which carry a predicate, and deny them if this one does."""
        needed = {self._point(predicate)}
        if predicate.lemma not in ("be", "have") and predicate.child("dobj"):
            needed.add(self.key(predicate) or predicate.lemma)
        count = sum(needed <= words and (denies or not denied) for words, denies in self._clauses)
        return max(count - 1, 0) / max(self.size - 1, 1)

    def is_mistagged(self, node: Node) -> bool:
        """Whether the group hardly ever uses the word as this part of speech: "app" as a verb, "fix" as a subject."""
        if (
            node.pos == "VERB"
            and node.lemma not in self._sure_verbs
            and not node.child("acomp", "xcomp", "prep", "advmod", "ccomp")
        ):
            return True
        as_verb = self._verbs[node.lemma] / max(self._lemmas[node.lemma], 1)
        return as_verb < 0.25 if node.pos == "VERB" else node.pos in NOUNS and as_verb > 0.6

    def oddities(self, words: Sequence[Node]) -> int:
        """How many pairs of neighbouring words nobody else wrote. Garbled and badly cut clauses have many."""
        written = [(first, second) for first, second in pairwise(words) if first.at >= 0 and second.at >= 0]
        return sum(self._pairs[first.lemma, second.lemma] < 2 for first, second in written)

    def repeats(self, child: Node, head: Node) -> bool:
        """Whether another clause relates the same two words."""
        return self._relations[self._relation(child, head)] > 1

    def _relation(self, child: Node, head: Node) -> tuple[str, str]:
        return self.key(head) or head.lemma, self.key(child) or child.lemma

    def stands_bare(self, node: Node) -> bool:
        """Whether someone used the word with nothing after it, as "crashes" can be and "depends" cannot."""
        return node.lemma in self._bare

    def is_name(self, node: Node) -> bool:
        return node.form in self._capitals

    def is_plural(self, noun: Node) -> bool:
        """A name such as "Teams" takes a singular verb."""
        return noun.plural and self._singular[noun.form] < (1 if self.is_name(noun) else 2)

    def is_predicate(self, adjective: Node) -> bool:
        """Whether people use the adjective after a verb, as they do "slow" and do not "main"."""
        return self._predicates[adjective.form] > 0.1 * self.size

    def article(self, noun: Node) -> str:
        """The determiner that people give a noun, or none if enough of them leave it bare."""
        votes = self._articles[noun.form]
        if noun.dep in ("nsubj", "nsubjpass"):
            definite = votes["the"] + (not noun.plural) * (votes["a"] + votes["my"])
            needed = definite > votes.total() * (0.5 if noun.plural or self.is_name(noun) else 0.25)
            return "the" if needed or noun.form in COUNTABLE else ""
        if noun.plural:
            return ""
        count, article = max((votes[article], article) for article in ("a", "the", "my"))
        if count > 1 and votes[""] < 0.4 * votes.total():
            return article
        return "a" if noun.form in COUNTABLE and noun.dep != "pobj" else ""

    def subject_of(self, predicate: Node) -> Node | None:
        """The noun of which most of the clauses that name one say the same thing."""
        nouns = [noun for noun in self._subjects[self._point(predicate)] if noun.lemma not in SHELLS]
        if not nouns:
            return None
        form, count = Counter(noun.form for noun in nouns).most_common(1)[0]
        agreed = 2 * count > len(nouns) or count >= 3
        if not agreed or count < min(3, 1 + self.size // 6):
            return None
        return min((noun for noun in nouns if noun.form == form), key=self._strangeness)

    def _strangeness(self, noun: Node) -> float:
        """Prefers "battery life" to "life" if most say so, and "app" to one member's "tablet app"."""
        return sum(self.counts[self.key(noun)] / 2 - self.counts[self.key(word)] for word in noun.children)

    def contradicts(self, root: Node) -> bool:
        """Whether most clauses negate what this one affirms, or put a thing on the other side of "than"."""
        return any(self._stances[key, not side] > self._stances[key, side] for key, side in self._stances_in(root))

    def _stances_in(self, node: Node, negated: bool = False, outdone: bool = False) -> Iterable[tuple[str, bool]]:
        negated = negated or any(child.form in NEGATIONS or _is_negative(child) for child in node.children)
        if key := self.key(node):
            yield (f"than {key}", outdone) if node.pos in NOUNS else (key, negated)
        for child in node.children:
            inherits = child.dep in ("acomp", "xcomp", "advmod", "attr", "ccomp", "amod", "dobj")
            yield from self._stances_in(child, negated and inherits, outdone or node.form == "than")

    def _point(self, predicate: Node) -> str:
        """The word that carries a predicate: "slow" in "is slow", "crash" in "keeps crashing"."""
        complement = predicate.child("acomp", "xcomp", "attr", "ccomp", "dobj")
        return self.key(predicate) or (self._point(complement) if complement else predicate.lemma)

    def _note_usage(self, node: Node) -> None:
        if not any(c.at > node.at and c.dep in _COMPLEMENTS and c.form not in FILLERS for c in node.children):
            self._bare.add(node.lemma)
        if node.pos == "VERB" and any(c.pos in ("PRON", "AUX") or c.child("det", "poss") for c in node.children):
            self._sure_verbs.add(node.lemma)
        if node.pos == "ADJ" and node.dep == "acomp":
            self._predicates.update(word.form for word in node.walk() if word is node or word.dep == "conj")
        elif node.pos in NOUNS:
            if node.dep not in ("compound", "ROOT"):
                determiner = node.child("det", "poss")
                self._articles[node.form][_article(determiner.form) if determiner else ""] += 1
            for adjective in node.children:
                if adjective.dep == "amod" and adjective.at < node.at and self.key(node):
                    self._subjects[self.key(adjective)].append(node.having(_compounds(node)))
        elif node.pos in VERBS and (subject := node.child("nsubj", "nsubjpass")) and (noun := named(subject)):
            self._singular[noun.form] += {"VBZ": 1, "VBP": -1}.get((node.child(*AUXILIARIES) or node).tag, 0)
            self._subjects[self._point(node)].append(noun.having(_compounds(noun)))


def named(subject: Node) -> Node | None:
    """The noun that a subject is, or that `resolve_pronouns` found it to stand for."""
    if subject.pos in NOUNS:
        return subject
    if subject.form in POINTERS and subject.lemma not in POINTERS:
        return Node(subject.lemma, subject.lemma, "NOUN", "NNS" if subject.plural else "NN", "nsubj", subject.at)
    return None


def denies(nodes: Iterable[Node]) -> bool:
    return any(node.form in NEGATIONS for node in nodes)


@lru_cache(maxsize=20_000)
def stem(lemma: str) -> str:
    """The tagger takes "crashing" for a noun as often as for a verb, so lemmas alone would split the count."""
    return re.sub(r"(?<=\w{3})(?:ing|ed|ly|ness|es|e|(?<!s)s)$", "", lemma.replace("-", ""))


def _is_negative(child: Node) -> bool:
    """ "no longer" and "no message" negate the verb that they belong to."""
    return child.dep in ("advmod", "nsubj", "dobj") and any(word.form == "no" for word in child.children)


def _article(determiner: str) -> str:
    return {"a": "a", "an": "a", "my": "my", "our": "my"}.get(determiner, "the")


def _compounds(noun: Node) -> list[Node]:
    return [child for child in noun.children if child.dep == "compound"]
