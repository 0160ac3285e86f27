"""Decide which terms are one. Closeness of vectors proposes; it cannot tell "alike" from "opposite", so rules veto."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ideasum.kinds.lexicon import BAD, GOOD
from ideasum.opposites import are_opposed
from ideasum.records import Vectors
from ideasum.terms.extraction import Usage
from ideasum.terms.meaning import learnt_vectors, pretrained_vectors
from ideasum.words import word_set

# Likeness is the pretrained cosine plus a share of the learnt one, which says little until both terms are well used.
_LEARNT_SHARE = 0.2
_USUAL_LEARNT_COSINE = 0.5
_USES_TO_TRUST = 15
_ALIKE = 0.84
_INCLUDED = 0.78  # pretrained cosine of a phrase and a longer one that adds only a detail
_MINOR_SENSE = 0.15
_OFTEN_LISTED = 0.03  # of the rarer term's uses: people who write "audio and video" mean two things

# "Dark mode" and "dark theme" are one thing, as their first word is all that they say.
_VAGUE_HEADS = word_set("app application version tool mode theme feature function functionality option capability")


def gather(usages: Mapping[str, Usage], most_compared: int) -> list[list[str]]:
    """Groups of keys, each with its commonest first. Only the commonest terms are compared by meaning."""
    by_letters: defaultdict[str, list[str]] = defaultdict(list)
    for key in sorted(usages, key=lambda key: (-len(usages[key].feedback), key)):
        by_letters[key.replace(" ", "")].append(key)
    spelt = list(by_letters.values())
    compared = spelt[:most_compared]
    keys = [group[0] for group in compared]
    pretrained, likeness = _likeness(keys, usages)
    # Each term is compared with a group's first term alone, so that meaning cannot drift along a chain.
    groups: dict[int, list[str]] = {}
    for row, own in enumerate(compared):
        near = np.flatnonzero((likeness[row, :row] >= _ALIKE) | (pretrained[row, :row] >= _INCLUDED)).tolist()
        for head in sorted(groups.keys() & near, key=lambda head: (-likeness[row, head], head)):
            is_included = pretrained[row, head] >= _INCLUDED and _includes(keys[row], keys[head])
            if is_included or (likeness[row, head] >= _ALIKE and _may_join(keys[row], groups[head], usages)):
                groups[head].extend(own)
                break
        else:
            groups[row] = own
    return [*groups.values(), *spelt[most_compared:]]


def _likeness(keys: Sequence[str], usages: Mapping[str, Usage]) -> tuple[Vectors, Vectors]:
    own = [usages[key] for key in keys]
    pretrained, learnt = pretrained_vectors(keys), learnt_vectors(own)
    counts = np.array([len(usage.feedback) for usage in own])
    uses = np.minimum.outer(counts, counts)
    trust = uses / (uses + _USES_TO_TRUST)
    in_english = pretrained @ pretrained.T
    return in_english, in_english + _LEARNT_SHARE * (trust * (learnt @ learnt.T) + (1 - trust) * _USUAL_LEARNT_COSINE)


def _includes(longer: str, phrase: str) -> bool:
    """ "Life insurance policy" adds a detail to "life insurance". A single word is too broad to be added to."""
    return " " in phrase and longer.startswith(f"{phrase} ")


def _may_join(key: str, group: Sequence[str], usages: Mapping[str, Usage]) -> bool:
    usage = usages[key]
    listings = sum(usage.listed_with[other] for other in group)
    if listings >= max(2, _OFTEN_LISTED * len(usage.feedback)) or any(are_opposed(key, other) for other in group):
        return False
    return any(_are_interchangeable(key, other, usages) for other in group)


def _are_interchangeable(one: str, other: str, usages: Mapping[str, Usage]) -> bool:
    words, other_words = one.split(), other.split()
    part, other_part = usages[one].part_of_speech, usages[other].part_of_speech
    if len(words) != len(other_words):
        return False
    if len(words) > 1:
        if part == other_part == "VERB":
            return words[1:] == other_words[1:]  # "log in" and "sign in", but not "log out"
        differing = set(words) ^ set(other_words)
        return not differing or differing <= _VAGUE_HEADS or (len(differing) == 2 and _share_root(*differing))
    if "ADJ" in (part, other_part):
        # Nothing in a vector tells "large" from "small", so only a known leaning shows that two qualities agree.
        agree = {one, other} <= GOOD or {one, other} <= BAD
        return agree and (part == other_part or _share_root(one, other))
    # A manager is not management, and a name has no synonym.
    is_agent = _share_root(one, other) and one.endswith(("er", "or")) != other.endswith(("er", "or"))
    # "Smell" is mostly a verb, and still often the noun that "aroma" is.
    can_be_same_part = usages[other].parts_of_speech[part] >= _MINOR_SENSE * usages[other].parts_of_speech.total()
    return can_be_same_part and "PROPN" not in (part, other_part) and not is_agent


def _share_root(one: str, other: str) -> bool:
    length = max(4, min(len(one), len(other)) - 1)
    return one[:length] == other[:length]
