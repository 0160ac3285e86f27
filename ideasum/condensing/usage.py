"""How a group's writers use their words. It stands in for a dictionary, and it outvotes the tagger's slips."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from ideasum.condensing.lexicon import (
    BAD,
    FAILINGS,
    GOOD,
    POINTERS,
    PRODUCT,
    SHELLS,
    is_countable,
    key_of,
    names_doer,
    stem,
)
from ideasum.condensing.tree import Node, Tree, compares, point
from ideasum.language import is_common_english
from ideasum.words import FILLERS, NOUNS, VERBS, WHOLES

_COMPLEMENTS = frozenset({"prep", "dobj", "xcomp", "ccomp", "acomp", "attr", "oprd", "advmod", "npadvmod", "acl"})
_MODIFIERS = ("amod", "compound", "nmod")
_SAME_WORD = 0.88  # the likeness of two spellings
_OFTEN = 12  # uses
_ARTICLES = {"a": "a", "an": "a", "my": "my", "our": "my"}


class Usage:
    def __init__(self, trees: Sequence[Tree], capitals: Mapping[str, str]) -> None:
        self.capitals = capitals
        self._size = len(trees)
        self._uses = Counter(node.lemma for tree in trees for node in tree.nodes)
        self._forms = Counter(node.form for tree in trees for node in tree.nodes)
        self._parts = Counter((node.lemma, node.pos) for tree in trees for node in tree.nodes)
        self._numbers = Counter((node.lemma, node.plural) for tree in trees for node in tree.nodes if node.pos in NOUNS)
        self._modifying = Counter(node.form for tree in trees for node in tree.nodes if node.dep in _MODIFIERS)
        self._plurals = {node.lemma: node.form for tree in trees for node in tree.nodes if node.tag == "NNS"}
        self._sure_verbs = set(FAILINGS)
        self._bare: Counter[str] = Counter()
        self._predicates: Counter[str] = Counter()
        self._articles: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._singular: Counter[str] = Counter()  # singular verbs after a noun, less plural ones
        self._subjects: defaultdict[str, list[Node]] = defaultdict(list)  # by what is said of them
        for tree in trees:
            for node in tree.nodes:
                self._note(node)

    def writes(self, form: str) -> bool:
        return self._forms[form] > 1

    def is_coinage(self, word: Node) -> bool:
        """Whether one writer has made a verb that everyday English lacks."""
        return word.pos == "VERB" and not self.writes(word.form) and not is_common_english(word.form)

    def stands_bare(self, node: Node) -> bool:
        """Whether people use the word with nothing after it, as they do "crashes" and do not "depends"."""
        return node.lemma in FAILINGS or self._bare[node.lemma] > 0.25 * self._uses[node.lemma] * (node.pos in VERBS)

    def is_plural(self, noun: Node) -> bool:
        """A name such as "Teams" takes a singular verb, and the tagger takes a rare plural for a singular."""
        if noun.form in self.capitals:
            return noun.plural and self._singular[noun.form] < 1
        singulars = {noun.form.removesuffix("s"), noun.form.removesuffix("es")} - {noun.form}
        is_rare_plural = not is_common_english(noun.form) and any(map(self._uses.get, singulars))
        return is_rare_plural or (noun.plural and self._singular[noun.form] < 2)

    def is_predicate(self, adjective: Node) -> bool:
        """Whether people use the adjective after a verb, as they do "slow" and do not "main"."""
        return self._predicates[adjective.form] > 0.1 * self._size

    def is_noun(self, node: Node) -> bool:
        return 2 * self._parts[node.form, "NOUN"] > self._uses[node.form]

    def is_quality(self, node: Node) -> bool:
        """Whether the word is mostly an adjective. Alone, "convenient" is often tagged as a noun."""
        return 3 * self._parts[node.lemma, "ADJ"] > self._uses[node.lemma] or self._predicates[node.form] > 0

    def is_modifier(self, node: Node) -> bool:
        """Whether it mostly stands before another noun, as "two-factor" does."""
        return 2 * self._modifying[node.form] > self._forms[node.form]

    def is_mistagged(self, node: Node) -> bool:
        """Whether the group hardly uses the word as this part of speech: "review" as a verb, "fix" as a subject."""
        uses = max(self._uses[node.lemma], 1)
        as_verb = self._parts[node.lemma, "VERB"] / uses
        if node.pos == "ADJ":
            return self._parts[node.lemma, "NOUN"] + self._parts[node.lemma, "PROPN"] >= uses / 2
        if node.pos != "VERB":
            return node.pos in NOUNS and as_verb > 0.6
        if node.child("acomp", "xcomp", "prep", "advmod", "ccomp"):
            return as_verb < 0.25
        return as_verb < (0.25 if node.lemma in FAILINGS else 0.5) or not self.is_verb(node)

    def names(self) -> set[str]:
        """What the names are counted as. An acronym, such as "PDF", is more often a thing than a name."""
        forms = (f for f, uses in self._forms.items() if f in self.capitals or (uses > 2 and not is_common_english(f)))
        return {stem(form) for form in forms if not self.capitals.get(form, "").isupper()}

    def is_verb(self, node: Node) -> bool:
        """Whether someone wrote the word where only a verb can stand, as after "to" or before "the"."""
        return node.lemma in self._sure_verbs

    def usual(self, word: Node) -> Node:
        """One member's "fantastic" gives way to the verdict that most give, and a typo to the word that they write."""
        for verdicts, plainest in ((GOOD, "great"), (BAD, "bad")):
            if word.tag == "JJ" and word.form in verdicts and not compares(word.children):
                uses = {verdict: self._uses[verdict] for verdict in verdicts}
                agreed = (verdict for verdict, count in uses.items() if 2 * count > sum(uses.values()))
                return word.saying(next(agreed, plainest))
        if word.key and word.form.isalpha() and not is_common_english(word.form):
            # A word that only adds to another, as "unarchive" and "emojis" do, is no typo of it.
            least = 2 * self._forms[word.form]
            surer = (form for form, count in self._forms.items() if count > least or is_common_english(form))
            commoner = [form for form in surer if form not in word.form]
            return word.saying(next(iter(get_close_matches(word.form, commoner, 1, _SAME_WORD)), word.form))
        return word

    def is_countable(self, noun: Node) -> bool:
        """Whether it needs an article, as "mode" does and "work" does not, though hurried writers leave it out."""
        votes = self._articles[noun.form]
        if noun.plural or noun.pos not in NOUNS or votes[""] > 3 + 6 * votes["a"] + votes["the"]:
            return False
        always_bare = self._forms[noun.form] >= _OFTEN and not (
            votes["a"] or votes["the"] or noun.lemma in self._plurals
        )
        if always_bare and not names_doer(noun.form):  # it is a name that nobody capitalised
            return False
        if (
            noun.form.endswith("ation") and noun.child("compound") and not votes["a"]
        ):  # "label generation" is an activity
            return False
        if noun.form in self.capitals:  # "a UI", but not "a SQL"
            return self.capitals[noun.form].isupper() and votes["a"] + votes["the"] >= max(1, votes[""])
        return is_countable(noun.form)

    def goes_bare(self, noun: Node) -> bool:
        """Whether people give it no article, as with "life", and nothing after it calls for one."""
        votes = self._articles[noun.form]
        defined = noun.plural or noun.child("prep", "relcl") or is_countable(noun.form)
        return not defined and votes[""] > max(2, 3 * votes["the"])

    def usual_plural(self, noun: Node) -> str | None:
        """The plural, if people use it about as much as the singular."""
        usual = self._numbers[noun.lemma, True] >= max(3, self._numbers[noun.lemma, False] / 2)
        return self._plurals.get(noun.lemma) if usual else None

    def article(self, noun: Node) -> str:
        """The determiner that people give a noun, or none if enough of them leave it bare."""
        if noun.key == PRODUCT and noun.form not in WHOLES:
            return ""
        votes, countable = self._articles[noun.form], noun.form in WHOLES or self.is_countable(noun)
        if noun.dep in ("nsubj", "nsubjpass"):
            definite = votes["the"] + (not noun.plural) * (votes["a"] + votes["my"])
            if noun.plural or self.capitals.get(noun.form, "").istitle():
                return "the" if 2 * definite > votes.total() else ""
            has_plural = is_countable(noun.form) or 8 * self._numbers[noun.lemma, True] > self._uses[noun.lemma]
            return "the" if definite > 0.3 * votes.total() or countable or has_plural else ""
        if noun.plural:
            return ""
        count, article = max((votes[article], article) for article in ("a", "the", "my"))
        if count > 1 and votes[""] < 0.4 * votes.total():
            return article
        if noun.dep == "pobj":  # "by car" needs none, but "after latest update" does
            return "the" if countable and noun.child("amod") else ""
        return "a" if countable and (votes["a"] or noun.child("amod", "compound")) else ""

    def subject_of(self, predicate: Node) -> Node | None:
        """The noun of which most of the clauses that name one say the same thing."""
        nouns = [noun for noun in self._subjects[point(predicate)] if noun.lemma not in SHELLS]
        if not nouns:
            return None
        form, count = Counter(noun.form for noun in nouns).most_common(1)[0]
        if count < min(3, 1 + self._size // 6) or (count < 3 and 2 * count <= len(nouns)) or 3 * count < len(nouns):
            return None

        def usualness(noun: Node) -> float:
            """Prefers "battery life" to "life" if most say so, and "app" to one member's "tablet app"."""
            return sum(self._uses[part.lemma] - self._uses[noun.lemma] / 2 for part in noun.children)

        return max((noun for noun in nouns if noun.form == form), key=usualness)

    def _note(self, node: Node) -> None:
        followed = any(c.at > node.at and c.dep in _COMPLEMENTS and c.form not in FILLERS for c in node.children)
        self._bare[node.lemma] += not followed and not node.child("neg")
        if node.pos in VERBS:
            self._note_verb(node)
        elif node.pos in NOUNS:
            self._note_noun(node)
        elif node.pos == "ADJ" and node.dep == "acomp":
            self._predicates.update(word.form for word in node.walk() if word is node or word.dep == "conj")

    def _note_verb(self, verb: Node) -> None:
        if any(child.pos in ("PRON", "AUX") or child.child("det", "poss") for child in verb.children):
            self._sure_verbs.add(verb.lemma)
        if (subject := verb.child("nsubj", "nsubjpass")) and (noun := _named(subject)):
            self._singular[noun.form] += {"VBZ": 1, "VBP": -1}.get(verb.finite.tag, 0)
            self._subjects[point(verb)].append(noun)

    def _note_noun(self, noun: Node) -> None:
        if noun.dep not in ("compound", "ROOT"):
            determiner = noun.child("det", "poss")
            self._articles[noun.form][_ARTICLES.get(determiner.form, "the") if determiner else ""] += 1
        for adjective in noun.children:
            if adjective.dep == "amod" and adjective.at < noun.at and noun.key:
                self._subjects[adjective.key].append(core(noun))


def core(noun: Node) -> Node:
    """A noun with only the nouns that it forms a compound with."""
    return noun.having(child for child in noun.children if child.dep == "compound")


def _named(subject: Node) -> Node | None:
    """The noun that a subject is, or that `resolve_pronouns` found it to stand for."""
    if subject.pos in NOUNS:
        return core(subject)
    if subject.form in POINTERS and subject.lemma not in POINTERS:
        noun = subject.lemma
        return Node(noun, noun, "NOUN", "NNS" if subject.plural else "NN", key=key_of(noun, noun, "NOUN"))
    return None
