"""Patterns for what a clause asserts: "the app crashes", "can't log in", "great staff"."""

from collections.abc import Iterator

from ideasum.condensing.lexicon import ASSERTING, BAD, GOOD, REASONS, WHOLES
from ideasum.condensing.pruning import Pruner, flatten
from ideasum.condensing.support import denies
from ideasum.condensing.tree import AUXILIARIES, NOUNS, VERBS, Node, Tree
from ideasum.condensing.voice import (
    agree,
    name_subject,
    report,
    said,
    speaks_of_anyone,
    standing,
    with_articles,
    with_subject,
)

_PEOPLE = Node("i", "i", "PRON", "PRP")
_IT = Node("it", "it", "PRON", "PRP")
_SUPPOSING = frozenset({"hope", "hopefully", "wish", "maybe", "whether", "wonder", "imagine"})
_PERSONAL = frozenset({"love", "like", "hate", "enjoy", "miss", "prefer", "recommend", "have", "get", "receive"})


def sentences(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """Subject and verb, with whatever adjective, object or prepositional phrase the group backs."""
    for verb in asserted(tree):
        pruned = pruner.prune(verb)
        whole = _completed(pruned.having([child for child in pruned.children if child.dep != "mark"]), verb, tree)
        if not (whole and whole.subject and _is_finite(whole)) or pruner.support.contradicts(whole):
            continue
        if whole.child(*AUXILIARIES) or not any(map(pruner.support.is_mistagged, (whole, whole.subject))):
            yield state(whole, pruner)


def descriptions(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """A noun and its adjective become subject, copula and adjective: "friendly staff", "easy to use"."""
    if denies(tree.nodes):
        return
    support = pruner.support
    for root in tree.roots:
        noun = root.child("attr", "dobj") if root.lemma in ("be", "have") and not root.child("aux") else root
        if noun is root and _judges_whole(root):
            thing = pruner.prune(root)
            judged = any(child.form in GOOD | BAD for child in thing.children)
            article = "the" if any(child.form in ("best", "worst") for child in thing.children) else "a"
            if judged and len(support.keys(thing.walk())) > 2:
                yield report(
                    [
                        *said(f"it is {article}"),
                        *(word for word in flatten(thing) if word not in thing.children or word.dep != "det"),
                    ]
                )
                continue
        if noun and noun.pos in NOUNS and (adjective := _predicable(noun, pruner)):
            rest = noun.having([child for child in noun.children if child.dep == "compound"])
            quality = adjective.having([child for child in adjective.children if child.dep != "conj"])
            yield state(_copula(standing(rest), pruner.prune(quality)), pruner)
        elif root.tag == "JJ" and root.form != "unable" and not root.child("amod", "det", "compound", "nsubj"):
            yield state(_copula(_IT, pruner.prune(root)), pruner)


def absences(tree: Tree, pruner: Pruner) -> Iterator[list[Node]]:
    """ "No dark mode" becomes "There is no dark mode"."""
    root = tree.top()
    if (
        root
        and root.pos in NOUNS
        and not root.form.endswith("ing")
        and tree.nodes[0].form == "no"
        and tree.nodes[0] in root.children
    ):
        yield report([*said("there are" if root.plural else "there is"), *flatten(pruner.prune(root))])


def state(verb: Node, pruner: Pruner) -> list[Node]:
    support = pruner.support
    verb = agree(name_subject(_cannot(verb), support), support)
    return report(flatten(with_articles(verb, support)), speaks_of_anyone(verb))


def asserted(tree: Tree) -> Iterator[Node]:
    """The verbs whose clauses the writer claims to be true. Conditions and wishes are not among them."""
    pending = [root for root in tree.roots if root.pos in VERBS or root.form == "unable"]
    while pending:
        verb = pending.pop(0)
        mark = verb.child("mark")
        if mark and mark.form not in REASONS | {"that", "so"}:
            continue
        if any(node.lemma in _SUPPOSING for node in tree.nodes[: verb.at]):
            continue
        if not any(child.tag in ("WRB", "WP", "WDT") and child.at < verb.at for child in verb.children):
            yield verb
        for child in verb.children:
            reason = child.dep == "advcl" and (word := child.child("mark")) is not None and word.form in REASONS
            reported = child.dep == "ccomp" and verb.lemma in ASSERTING | {"be"} and not verb.child("neg", "aux")
            if child.pos in VERBS and child.subject and (reason or reported or child.dep == "conj"):
                pending.append(child)


def _completed(verb: Node, original: Node, tree: Tree) -> Node | None:
    """Supply the subject and the "is" that notes leave out: "keeps crashing", "search not working"."""
    auxiliary = verb.child(*AUXILIARIES)
    if verb.form == "unable":
        return with_subject(_copula(_PEOPLE, verb), _PEOPLE) if verb.subject is None else None
    if verb.subject is None:
        finite = auxiliary or verb
        if original not in tree.roots or (finite.tag not in ("VBZ", "MD") and verb.lemma not in _PERSONAL):
            return None
        personal = finite.tag != "VBZ" and (verb.lemma in _PERSONAL or finite.form == "can")
        if finite.tag == "MD" and finite.form not in ("can", "will"):
            return None
        verb = with_subject(verb, _PEOPLE if personal else _IT)
    if verb.tag == "VBG" and auxiliary is None and verb.child("neg") and verb.subject:
        others = [child for child in verb.children if child is not verb.subject]
        verb = verb.having([verb.subject, Node("is", "be", "AUX", "VBZ", "aux", -1), *others])
    return verb


def _judges_whole(root: Node) -> bool:
    return root.form in WHOLES and any(child.form in GOOD | BAD for child in root.children)


def _is_finite(verb: Node) -> bool:
    """A noun before a bare verb is more often a misread noun phrase, such as "file upload", than a slip."""
    finite, subject = verb.child(*AUXILIARIES) or verb, verb.subject
    if subject is None or (subject.at > finite.at and subject.at > 0):
        return False
    if finite is verb and verb.tag in ("VB", "VBP") and verb.lemma != "be":
        return subject.plural or subject.form == "i"
    return finite.tag in ("VBZ", "VBP", "VBD", "MD")


def _cannot(verb: Node) -> Node:
    """ "am unable to send" and "am not able to send" become "can't send"."""
    able = verb.child("acomp")
    action = able.child("xcomp") if able else None
    if not (able and action and verb.subject) or verb.form not in ("am", "is", "are"):
        return verb
    if (able.form, verb.child("neg") is not None) not in (("unable", False), ("able", True)):
        return verb
    modal = [Node("can", "can", "AUX", "MD", "aux", -1), Node("not", "not", "PART", "RB", "neg", -1)]
    rest = [child for child in action.children if child.tag != "TO"]
    return Node(action.form, action.lemma, action.pos, action.tag, "ROOT", action.at, [verb.subject, *modal, *rest])


def _predicable(noun: Node, pruner: Pruner) -> Node | None:
    """The best supported adjective of a noun that can also follow "is"."""
    support = pruner.support
    adjectives = [child for child in noun.children if child.dep == "amod" and child.tag == "JJ" and child.at < noun.at]
    usable = [word for word in adjectives if word.form in GOOD | BAD or support.is_predicate(word)]
    if not support.key(noun) or noun.child("nummod", "prep", "relcl", "acl"):
        return None
    return max(usable, key=lambda word: support.share(support.key(word)), default=None)


def _copula(subject: Node, quality: Node) -> Node:
    complement = Node(quality.form, quality.lemma, quality.pos, quality.tag, "acomp", quality.at, quality.children)
    return with_subject(Node("is", "be", "AUX", "VBZ", "ROOT", 0, [complement]), subject)
