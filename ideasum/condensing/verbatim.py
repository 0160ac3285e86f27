"""The fallback for a group from which no good sentence can be built: a real clause, trimmed."""

from ideasum.condensing.grammar import MOST_WORDS
from ideasum.condensing.tree import Node, Tree, main_verb
from ideasum.condensing.voice import said
from ideasum.words import FINITE

_LONGEST = MOST_WORDS - 2
_BREAKS = frozenset({",", "(", "-", "–", "—", ":", ";", "because", "so", "which", "since", "as", "and", "but"})
_LOOSE = frozenset({"PUNCT", "SYM", "CCONJ", "INTJ", "SPACE"})


def trim(tree: Tree) -> list[Node]:
    """The clause without its asides, and cut at a pause if it is long."""
    words = _without_asides(tree.nodes) or tree.nodes
    if len(words) > _LONGEST:
        pauses = [at for at in range(4, _LONGEST + 1) if words[at].form in _BREAKS]
        words = words[: pauses[-1]] if pauses else [*words[:_LONGEST], Node("…")]
    spoken = [
        at
        for at, word in enumerate(words)
        if word.form in ("…", "[", "]") or (word.pos not in _LOOSE and word.form[-1].isalnum())
    ]
    words = words[spoken[0] : spoken[-1] + 1] if spoken else words
    return words if _can_stand(words) else [*said("people say “"), *words, Node("”")]


def _can_stand(words: list[Node]) -> bool:
    """A fragment, or one person's "I", is no statement until it is reported."""
    verb = main_verb(words)
    personal = any(word.form in ("i", "me", "my") for word in words)
    return verb is not None and verb.finite.tag in FINITE and not personal


def _without_asides(words: list[Node]) -> list[Node]:
    kept, depth = [], 0
    for word in words:
        depth += word.form == "("
        if not depth and word.form not in ('"', "“", "”", ")"):
            kept.append(word)
        depth = max(0, depth - (word.form == ")"))
    return kept
