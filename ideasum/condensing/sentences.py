"""Patterns for what a clause asserts: "the app crashes", "can't log in", "great staff", "no dark mode"."""

from collections.abc import Iterator
from itertools import pairwise

from ideasum.condensing.lexicon import FAILINGS, VERDICTS
from ideasum.condensing.pruning import Pruner
from ideasum.condensing.tree import Node, Tree, denies, flatten, keys
from ideasum.condensing.usage import Usage, core
from ideasum.condensing.voice import agree, name_subject, report, said, speaks_of_anyone, with_articles, with_subject
from ideasum.kinds.lexicon import BAD
from ideasum.words import AUXILIARIES, FINITE, NOUNS, VERBS, WHOLES, word_set

_I = Node("i", "i", "PRON", "PRP")
_IT = Node("it", "it", "PRON", "PRP")
_IS = Node("is", "be", "AUX", "VBZ", "aux")
_CANNOT = (Node("can", "can", "AUX", "MD", "aux"), Node("not", "not", "PART", "RB", "neg"))

# The clause after one of these is claimed to be true, unlike the one after "it says" or a word of supposing.
_HEDGES = word_set("think believe feel guess notice realize realise")
_ASSERTING = _HEDGES | word_set("be find seem mean hate love like")
_SUPPOSING = word_set("hope hopefully wish maybe whether wonder imagine")
# "It is not just slow" says that it is slow, and cutting it would say the opposite.
_NOT_DENYING = word_set("just only merely")
_REASONS = word_set("because since as")
# Without a subject, these are said of the writer. Other verbs are said of the product.
_FEELINGS = word_set(
    "unable able sure happy unhappy upset sad angry glad thankful grateful disappointed frustrated annoyed tired"
)
_PERSONAL = word_set("love like hate enjoy miss prefer recommend have get receive buy purchase return")


def sentences(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """Subject and verb, with whatever adjective, object or prepositional phrase the group backs."""
    if any(first.form == "not" and second.form in _NOT_DENYING for first, second in pairwise(tree.nodes)):
        return
    for written in _asserted(tree):
        verb = _completed(pruner.prune(written).without("mark"))
        if verb and _is_sentence(verb, pruner.usage) and not pruner.support.contradicts(verb):
            yield _state(verb, pruner.usage)


def descriptions(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """A phrase with an adjective becomes subject, copula and adjective: "friendly staff", "easy to use"."""
    for root in tree.roots:
        noun = root.child("attr", "dobj") if root.lemma in ("be", "have") and not root.child("aux") else root
        if _is_quality(root) and not pruner.usage.is_mistagged(root):
            verb = _copula(_IT, pruner.prune(root))
        elif noun is None or noun.pos not in NOUNS or denies(tree.nodes):
            continue
        elif noun is root and _judges_whole(thing := pruner.prune(root)):
            superlative = any(child.form in ("best", "worst") for child in thing.children)
            yield report(
                [*said("it is the" if superlative else "it is a"), *flatten(thing.without("det", "cc", "conj"))]
            )
            continue
        elif adjective := _predicable(noun, pruner):
            verb = _copula(core(noun), pruner.prune(adjective.without("conj")))
        else:
            continue
        if not pruner.support.contradicts(verb):
            yield _state(verb, pruner.usage)


def absences(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """Turns "no dark mode" into "there is no dark mode"."""
    root, first = tree.top(), tree.nodes[0]
    if root and root.pos in NOUNS and not root.form.endswith("ing") and first.form == "no" and first in root.children:
        yield report([*said("there are" if root.plural else "there is"), *flatten(pruner.prune(root))])


def _state(verb: Node, usage: Usage) -> list[Node]:
    verb = agree(name_subject(_cannot(verb), usage), usage)
    return report(flatten(with_articles(verb, usage)), speaks_of_anyone(verb))


def _asserted(tree: Tree) -> Iterator[Node]:
    """The verbs whose clauses the writer claims to be true. Conditions and wishes are not among them."""
    pending = [root for root in tree.roots if root.pos in VERBS or root.form == "unable"]
    while pending:
        verb = pending.pop(0)
        mark = verb.child("mark")
        supposed = any(node.lemma in _SUPPOSING for node in tree.nodes[: verb.at + 1])
        supposed = supposed or (verb.finite.form == "would" and any(node.form == "if" for node in tree.nodes))
        if supposed or (mark and mark.form not in _REASONS | {"that", "so"}):
            continue
        asked = any(child.tag in ("WRB", "WP", "WDT") and child.at < verb.at for child in verb.children)
        if not asked and not (verb.lemma in _HEDGES and verb.child("ccomp") and not verb.child("neg")):
            yield verb
        for child in verb.children:
            reason = child.dep == "advcl" and any(word.form in _REASONS for word in child.children)
            reported = child.dep == "ccomp" and verb.lemma in _ASSERTING and not verb.child("neg", "aux")
            if child.pos in VERBS and child.subject and (reason or reported or child.dep == "conj"):
                pending.append(child)


def _completed(verb: Node) -> Node | None:
    """Supply the subject and the "is" that notes leave out: "keeps crashing", "search not working"."""
    if verb.form == "unable":
        return None if verb.subject else _copula(_I, verb)
    if verb.subject is None:
        finite = verb.finite
        if finite.form == "can" or (finite.tag != "VBZ" and verb.lemma in _PERSONAL):
            verb = with_subject(verb, _I)
        elif (finite.tag == "VBZ" and finite.form.endswith("s")) or (finite.form == "will" and verb.child("neg")):
            verb = with_subject(verb, _IT)
    if verb.tag == "VBG" and verb.subject and verb.child("neg") and not verb.child(*AUXILIARIES):
        return verb.having([_IS, *verb.children])
    return verb


def _is_sentence(verb: Node, usage: Usage) -> bool:
    """A noun before a bare verb is more often a misread noun phrase, such as "file upload", than a slip."""
    finite, subject = verb.finite, verb.subject
    if subject is None or subject.at > max(finite.at, verb.at if finite is _IS else -1):
        return False
    if subject.pos in NOUNS and not subject.key and subject.form != "people":  # the "needs" of "needs work, won't open"
        return False
    if (quality := verb.child("acomp")) and (quality.pos in NOUNS or usage.is_mistagged(quality)):
        return False
    if finite is not verb or verb.lemma == "be":
        return finite.tag in FINITE
    if subject.pos != "PRON" and (usage.is_mistagged(verb) or usage.is_mistagged(subject)):
        return False
    if verb.tag == "VBD" and len(verb.children) == 1 and subject.pos in NOUNS and not subject.child("det", "poss"):
        return verb.lemma in FAILINGS  # "chat removed" is a headline's passive
    return subject.plural or subject.form == "i" if verb.tag in ("VB", "VBP") else verb.tag in FINITE


def _cannot(verb: Node) -> Node:
    """Turns "am unable to send" and "am not able to send" into "can't send"."""
    able = verb.child("acomp")
    action = able.child("xcomp") if able else None
    if not (able and action and verb.subject) or verb.form not in ("am", "is", "are"):
        return verb
    if (able.form, verb.child("neg") is not None) not in (("unable", False), ("able", True)):
        return verb
    return action.having([verb.subject, *_CANNOT, *action.without("aux").children], "ROOT")


def _is_quality(root: Node) -> bool:
    """An adjective that stands alone, as in "too slow" and "better than email". A bare "faster" is a wish."""
    compared = root.tag == "JJR" and any(child.form == "than" for child in root.children)
    alone = not root.child("amod", "det", "compound", "nsubj")
    mistagged = root.form.endswith("y") and root.form in BAD and not root.children  # "buggy" is also a carriage
    return (root.tag == "JJ" or compared or mistagged) and alone and root.form not in _FEELINGS


def _judges_whole(noun: Node) -> bool:
    """Whether it is "great collaboration tool", which names a use, and not just "great tool"."""
    return noun.form in WHOLES and any(c.form in VERDICTS for c in noun.children) and len(keys(noun.walk())) > 2


def _predicable(noun: Node, pruner: Pruner) -> Node | None:
    """The best supported adjective of a noun that can also follow "is"."""
    if not noun.key or noun.child("nummod", "prep", "relcl", "acl") or _judges_whole(noun):
        return None
    adjectives = [child for child in noun.children if child.dep == "amod" and child.tag == "JJ" and child.at < noun.at]
    usable = [word for word in adjectives if word.form in VERDICTS or pruner.usage.is_predicate(word)]
    return max(usable, key=lambda word: pruner.support.share(word.key), default=None)


def _copula(subject: Node, quality: Node) -> Node:
    """A "not" moves from the adjective to the verb."""
    negation = [Node("not", "not", "PART", "RB", "neg", 0)] if any(c.form == "not" for c in quality.children) else []
    complement = quality.having((child for child in quality.children if child.form != "not"), "acomp")
    return with_subject(Node("is", "be", "AUX", "VBZ", "ROOT", 0, [*negation, complement]), subject)
