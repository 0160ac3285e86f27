"""Put chosen sentences in an order that reads as a text."""

import re
from collections.abc import Collection, Sequence

from ideasum.tldr.document import Document

_LEANS_BACK = re.compile(
    r"""\W*(?:
        further(?:more)?|moreover|however|also|additionally|besides|therefore|thus|hence|consequently|meanwhile
      | nevertheless|nonetheless|instead|otherwise|likewise|similarly|finally|then|and|but|or|yet|plus|so(?!\ far)
      | still(?=,)|in\ (?:addition|contrast|fact|other\ words)|as\ a\ result|for\ (?:example|instance)
      | on\ the\ other\ hand|on\ top\ of\ that|(?:because\ of|despite|after)\ (?:this|that)|even\ so
      | it|its|he|his|she|her|they|their|that|those|such
      | (?:this|these)(?=['’]|\ (?:is|was|are|were|has|have|had|will|would|can|could|may|means|makes|made|led)\b)
    )(?![\w-])""",
    re.I | re.X,
)


def can_open(sentence: str) -> bool:
    """Whether it makes sense with nothing before it, unlike "Furthermore, …" or "It failed"."""
    return not _LEANS_BACK.match(sentence) or sentence.startswith("IT ")


def reading_order(document: Document, chosen: Sequence[int], actions: Collection[int]) -> list[int]:
    """Action items, then the text's own order, but opened by a sentence that can open."""
    ordered = sorted(chosen, key=lambda row: (row not in actions, row))
    opener = next((row for row in ordered if can_open(document.sentences[row])), ordered[0])
    return [opener, *(row for row in ordered if row != opener)]
