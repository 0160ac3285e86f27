"""A clause's parse as a tree of plain lower-case words, with contractions spelled out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ideasum.words import Word

SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "expl"})
AUXILIARIES = frozenset({"aux", "auxpass"})
NOUNS = frozenset({"NOUN", "PROPN"})
VERBS = frozenset({"VERB", "AUX"})

_SPELLED_OUT = {
    "n't": "not", "nt": "not", "ca": "can", "wo": "will", "'m": "am", "'re": "are", "'ve": "have", "ve": "have",
    "'ll": "will", "'d": "would", "u": "you", "ur": "your", "&": "and", "pls": "please", "plz": "please",
}  # fmt: skip


@dataclass(slots=True, eq=False)
class Node:
    form: str
    lemma: str = ""
    pos: str = ""
    tag: str = ""
    dep: str = ""
    at: int = -1  # position in the clause; -1 for a word that a pattern supplied
    children: list["Node"] = field(default_factory=list)
    parted: bool = False  # whether a comma or the like comes before it

    def child(self, *deps: str) -> "Node | None":
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def having(self, children: list["Node"]) -> "Node":
        return Node(self.form, self.lemma, self.pos, self.tag, self.dep, self.at, children, self.parted)

    def saying(self, form: str) -> "Node":
        return Node(form, self.lemma, self.pos, self.tag, self.dep, self.at, self.children, self.parted)

    @property
    def subject(self) -> "Node | None":
        return self.child(*SUBJECTS)

    @property
    def plural(self) -> bool:
        return self.tag in ("NNS", "NNPS") or self.form in ("they", "these", "those", "we", "you", "people")


@dataclass(slots=True, eq=False)
class Tree:
    nodes: list[Node]  # in the order written; a node's `at` is its index
    heads: list[int]

    def top(self, start: int = 0) -> Node | None:
        """The head of the phrase that begins at `start`, when everything before it is cut away."""
        if start >= len(self.nodes):
            return None
        while start < len(self.nodes) - 1 and self.nodes[start].pos == "PUNCT":
            start += 1
        at = start
        while self.heads[at] != at and self.heads[at] >= start:
            at = self.heads[at]
        return self.nodes[at]

    @property
    def roots(self) -> list[Node]:
        return [node for node in self.nodes if self.heads[node.at] == node.at]


def grow(words: Sequence[Word]) -> Tree:
    spans = list(_compounds(words))
    places = [at for at, span in enumerate(spans) for _ in span]
    nodes, heads = [], []
    for at, span in enumerate(spans):
        # The piece nearest the root speaks for a hyphenated word, which keeps the tree free of cycles.
        main = words[span[0] if len(span) == 1 else min(span, key=lambda piece: _depth(words, piece))]
        form = _spelled_out(main) if len(span) == 1 else "".join(words[piece].text for piece in span).lower()
        lemma = main.lemma if len(span) == 1 and form != "not" else form
        nodes.append(Node(form, lemma, main.pos, main.tag, main.dep, at, [], bool(at) and nodes[-1].form in ",/:;-–—("))
        heads.append(places[main.head])
    for node, head in zip(nodes, heads, strict=True):
        if head != node.at:
            nodes[head].children.append(node)
    for node in nodes:
        if node.form == "'s" and node.pos in VERBS:
            perfect = node.dep == "aux" and nodes[heads[node.at]].tag == "VBN"
            node.form, node.lemma = ("has", "have") if perfect else ("is", "be")
    return Tree(nodes, heads)


def to_words(nodes: Sequence[Node]) -> list[Word]:
    """The parse of a built sentence."""
    heads = {child.at: at for at, node in enumerate(nodes) for child in node.children}
    return [
        Word(
            node.form,
            node.lemma,
            node.pos,
            node.tag,
            node.dep if node.at in heads else "ROOT",
            heads.get(node.at, at),
            True,
        )
        for at, node in enumerate(nodes)
    ]


def _compounds(words: Sequence[Word]) -> Iterator[range]:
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


def _spelled_out(word: Word) -> str:
    form = word.text.lower().replace("’", "'")
    if word.pos in VERBS and form in ("m", "s"):
        form = f"'{form}"
    return _SPELLED_OUT.get(form, form)
