"""Put chosen sentences in an order that reads as a text."""

import re
from collections.abc import Collection, Sequence

from ideasum.tldr.document import Document

_LEANS_BACK = re.compile(
    r"""(?:[^()]{0,30}\((?-i:[A-Z]\w+)\)(?=\w|\ [-–—]))?  # a dateline
    \W*(?:
        further(?:more)?|moreover|however|also|additionally|besides|therefore|thus|hence|consequently|meanwhile
      | nevertheless|nonetheless|instead|otherwise|likewise|similarly|finally|then|and|but|or|yet|plus|so(?!\ far)
      | still(?=,)|in\ (?:addition|contrast|fact|other\ words)|as\ a\ result|for\ (?:example|instance)
      | on\ the\ other\ hand|on\ top\ of\ that|(?:because\ of|despite|after)\ (?:this|that)|even\ so
      | it|its|he|his|she|her|they|their|that|those|such
      | (?:this|these)(?=['’]|\ (?:is|was|are|were|has|have|had|will|would|can|could|may|means|makes|made|led)\b)
    )(?![\w-])""",
    re.I | re.X,
)
_ADDITION = re.compile(
    r"(?:(?:furthermore|moreover|also|additionally|in addition|finally|however|and|but|so|then|plus),? )+", re.I
)


def can_open(sentence: str) -> bool:
    """Whether it makes sense with nothing before it, unlike "Furthermore, …" or "It failed"."""
    return not _LEANS_BACK.match(sentence) or sentence.startswith("IT ")


def without_connective(sentence: str) -> str:
    """An action item must not lose its place over the "Also," before it."""
    addition = _ADDITION.match(sentence)
    return sentence[addition.end() :] if addition else sentence


def arrange(document: Document, ranking: Sequence[int], count: int, actions: Collection[int]) -> list[int]:
    """The best `count` sentences: action items, then the text's own order, but led by one that can open.

    If none of them can, the last gives way to the best sentence that can.
    """

    def opens(row: int) -> bool:
        sentence = document.sentences[row]
        return can_open(without_connective(sentence) if row in actions else sentence)

    chosen = sorted(ranking[:count], key=lambda row: (row not in actions, row))
    opener = next(filter(opens, chosen), None)
    if opener is None:
        opener = next((row for row in ranking if document.whole[row] and opens(row)), None)
        if opener is None:
            return chosen
        chosen.remove(ranking[count - 1])
    return [opener, *(row for row in chosen if row != opener)]
