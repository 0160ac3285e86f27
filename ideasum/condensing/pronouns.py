"""What "it" and "they" stand for, where one text leaves little doubt."""

from collections.abc import Sequence

from ideasum.words import Word

_SUBJECTS = ("nsubj", "nsubjpass")
_NUMBERS = {"it": ("NN",), "they": ("NNS",)}
# After "I love the sheets", "they" are the sheets. After "I opened a file", "it" may be the file or the app.
_INTRODUCING = frozenset({"love", "like", "hate", "buy", "order", "purchase", "use", "enjoy", "download", "install"})


def resolve_pronouns(parses: Sequence[Sequence[Word]]) -> list[tuple[Word, ...]]:
    """The parses of one text's clauses, in which a subject pronoun has its noun for a lemma. The text is unchanged.

    Only the subject of the clause before will do, or what its writer loves or bought, and only if the number agrees.
    """
    resolved = []
    topic: Word | None = None
    for parse in parses:
        words = list(parse)
        subject = _dependent(words, _SUBJECTS)
        if subject is not None and (numbers := _NUMBERS.get(words[subject].text.lower())):
            if topic and topic.tag in numbers:
                words[subject] = words[subject]._replace(lemma=topic.text.lower())
            else:
                topic = None
        else:
            topic = _topic(words, subject)
        resolved.append(tuple(words))
    return resolved


def _topic(words: Sequence[Word], subject: int | None) -> Word | None:
    if subject is not None and words[subject].text.lower() not in ("i", "we"):
        return words[subject]
    thing = _dependent(words, ("dobj",))
    if thing is not None and words[words[thing].head].lemma in _INTRODUCING:
        return words[thing]
    return next((word for word in words if word.dep == "ROOT" and word.pos == "NOUN"), None)


def _dependent(words: Sequence[Word], deps: Sequence[str]) -> int | None:
    return next((at for at, word in enumerate(words) if word.dep in deps and words[word.head].dep == "ROOT"), None)
