"""The fallback for a group from which no good sentence can be built: a real clause, trimmed."""

from ideasum.condensing.grammar import MOST_WORDS
from ideasum.condensing.tree import Node, Tree

_BREAKS = frozenset({",", "(", "-", "–", "—", ":", ";", "because", "so", "which", "since", "as", "and", "but"})
_LOOSE = frozenset({"PUNCT", "SYM", "CCONJ", "INTJ", "SPACE"})


def trim(tree: Tree) -> list[Node]:
    """The clause without its asides, and cut at a pause if it is long."""
    words = _without_asides(tree.nodes) or tree.nodes
    if len(words) > MOST_WORDS:
        pauses = [at for at in range(4, MOST_WORDS + 1) if words[at].form in _BREAKS]
        words = words[: pauses[-1]] if pauses else [*words[:MOST_WORDS], Node("…")]
    spoken = [
        at
        for at, word in enumerate(words)
        if word.form in ("…", "[", "]") or (word.pos not in _LOOSE and word.form[-1].isalnum())
    ]
    return words[spoken[0] : spoken[-1] + 1] if spoken else words


def _without_asides(words: list[Node]) -> list[Node]:
    kept, depth = [], 0
    for word in words:
        depth += word.form == "("
        if not depth and word.form not in ('"', "“", "”", ")"):
            kept.append(word)
        depth = max(0, depth - (word.form == ")"))
    return kept
