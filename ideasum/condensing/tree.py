"""A clause's parse as a tree of plain lower-case words, with contractions spelled out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ideasum.condensing.background import Background
from ideasum.condensing.lexicon import NEGATIONS, PRODUCT, key_of
from ideasum.words import AUXILIARIES, NOUNS, SUBJECTS, VERBS, Word

SUPPLIED = -1  # the position of a word that a pattern adds, which sorts before the clause's own

_SPELLED_OUT = {
    "n't": "not", "nt": "not", "ca": "can", "wo": "will", "'m": "am", "'re": "are", "'ve": "have", "ve": "have",
    "'ll": "will", "'d": "would", "u": "you", "ur": "your", "&": "and", "pls": "please", "plz": "please",
}  # fmt: skip
_PAUSES = frozenset((*",/:;-–—(", "and", "or"))


@dataclass(slots=True, eq=False)
class Node:
    form: str
    lemma: str = ""
    pos: str = ""
    tag: str = ""
    dep: str = ""
    at: int = SUPPLIED
    children: Sequence[Node] = field(default=())
    key: str = ""  # what a content word is counted as
    parted: bool = False  # whether a comma, "and" or the like came before it

    def child(self, *deps: str) -> Node | None:
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def having(self, children: Iterable[Node], dep: str = "") -> Node:
        """A copy with other children, and perhaps another role."""
        own = list(children)
        return Node(self.form, self.lemma, self.pos, self.tag, dep or self.dep, self.at, own, self.key, self.parted)

    def without(self, *deps: str) -> Node:
        return self.having(child for child in self.children if child.dep not in deps)

    def saying(self, form: str) -> Node:
        return Node(form, self.lemma, self.pos, self.tag, self.dep, self.at, self.children, self.key, self.parted)

    @property
    def subject(self) -> Node | None:
        return self.child(*SUBJECTS)

    @property
    def finite(self) -> Node:
        """The verb that agrees with the subject: the first auxiliary, if there is one."""
        return self.child(*AUXILIARIES) or self

    @property
    def plural(self) -> bool:
        return self.tag in ("NNS", "NNPS") or self.form in ("they", "these", "those", "we", "you", "people")


@dataclass(slots=True, eq=False)
class Tree:
    nodes: list[Node]  # in the order written; a node's `at` is its index
    heads: list[int]

    def top(self, start: int = 0) -> Node | None:
        """The head of the phrase that begins at `start`, when everything before it is cut away."""
        at = next((node.at for node in self.nodes[start:] if node.pos != "PUNCT"), None)
        if at is None:
            return None
        while self.heads[at] != at and self.heads[at] >= start:
            at = self.heads[at]
        return self.nodes[at]

    @property
    def roots(self) -> list[Node]:
        return [node for node in self.nodes if self.heads[node.at] == node.at]


def grow(words: Sequence[Word], background: Background) -> Tree:
    spans = list(_hyphenated(words))
    places = [at for at, span in enumerate(spans) for _ in span]
    nodes: list[Node] = []
    heads = []
    for at, span in enumerate(spans):
        if len(span) == 1:
            word = words[span[0]]
            form, lemma = _spelled_out(word, words[word.head])
        else:  # the piece nearest the root speaks for the whole, which keeps the tree free of cycles
            word = words[min(span, key=lambda piece: _depth(words, piece))]
            form = lemma = "".join(words[piece].text for piece in span).lower()
        named = form in background.names and word.pos in NOUNS
        key = PRODUCT if named else key_of(form, background.synonyms.get(lemma, lemma), word.pos)
        nodes.append(Node(form, lemma, word.pos, word.tag, word.dep, at, (), key, at > 0 and nodes[-1].form in _PAUSES))
        heads.append(places[word.head])
    for node, head in zip(nodes, heads, strict=True):
        if head != node.at:
            nodes[head].children = [*nodes[head].children, node]
    return Tree(nodes, heads)


def flatten(node: Node) -> list[Node]:
    """The words in the order of a plain statement: subject first, and "after the update" last."""
    if not node.children:
        return [node]
    before = [child for child in node.children if child.at < node.at]
    after = [child for child in node.children if child.at >= node.at]
    if node.pos in VERBS and (subject := node.subject):
        fronted = [child for child in before if child.dep in ("prep", "advcl", "npadvmod") and child.at < subject.at]
        before = [child for child in before if child not in fronted]
        after += fronted
        if node.dep not in ("ccomp", "advcl", "relcl", "pcomp", "csubj"):
            before = [subject, *(child for child in before if child is not subject)]
            after = [child for child in after if child is not subject]
    return [word for part in (*before, node, *after) for word in ([node] if part is node else flatten(part))]


def to_words(nodes: Sequence[Node]) -> list[Word]:
    """The parse of a built sentence."""
    heads = {child: at for at, node in enumerate(nodes) for child in node.children}
    return [
        Word(
            node.form, node.lemma, node.pos, node.tag, node.dep if node in heads else "ROOT", heads.get(node, at), True
        )
        for at, node in enumerate(nodes)
    ]


def keys(nodes: Iterable[Node]) -> set[str]:
    return {node.key for node in nodes if node.key}


def denies(nodes: Iterable[Node]) -> bool:
    return any(node.form in NEGATIONS for node in nodes)


def compares(nodes: Iterable[Node]) -> bool:
    return any(node.tag in ("JJR", "RBR") or (node.form, node.dep) == ("as", "advmod") for node in nodes)


def main_verb(nodes: Iterable[Node]) -> Node | None:
    return next((node for node in nodes if node.pos in VERBS and node.dep != "relcl" and node.subject), None)


def point(predicate: Node) -> str:
    """The word that carries a predicate: "slow" in "is slow", "crash" in "keeps crashing"."""
    complement = predicate.child("acomp", "xcomp", "attr", "ccomp", "dobj") or predicate.child("prt", "prep", "advmod")
    return predicate.key or (point(complement) if complement else predicate.lemma)


def _hyphenated(words: Sequence[Word]) -> Iterator[range]:
    """Each word's positions: one, or several for "two-factor"."""
    start = 0
    while start < len(words):
        end = start + 1
        while end + 1 < len(words) and words[end].text == "-" and not (words[end - 1].spaced or words[end].spaced):
            end += 2
        yield range(start, end)
        start = end


def _depth(words: Sequence[Word], at: int) -> int:
    depth = 0
    while words[at].head != at:
        at, depth = words[at].head, depth + 1
    return depth


def _spelled_out(word: Word, head: Word) -> tuple[str, str]:
    """A word's form and lemma, which the lemmatiser misses for curly apostrophes and for none."""
    form = word.text.lower().replace("’", "'")
    if word.pos in VERBS and form in ("'s", "s"):
        perfect = head.text in ("been", "become") or (word.dep, head.tag) == ("aux", "VBN")
        return ("has", "have") if perfect else ("is", "be")
    full = _SPELLED_OUT.get("'m" if form == "m" and word.pos in VERBS else form)
    if full is None:
        return form, word.lemma
    return full, "be" if full in ("am", "are") else full
