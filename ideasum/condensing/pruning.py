"""Cut a member's parse back to what the group supports and what grammar needs."""

from dataclasses import dataclass, replace

from ideasum.condensing.lexicon import FAILINGS, HINGES, INCOMPLETE, MEASURES, VERDICTS
from ideasum.condensing.support import Support
from ideasum.condensing.tree import Node
from ideasum.condensing.usage import Usage
from ideasum.words import AUXILIARIES, FILLERS, NOUNS, SUBJECTS, VERBS, word_set

# A word that this share of a group uses needs no further proof. A rarer one must recur in the same relation.
STRONG = 0.25

_NEEDED = SUBJECTS | AUXILIARIES | word_set("neg prt dobj dative attr acomp oprd xcomp pobj pcomp det poss case mark")
_CLUTTER = word_set("punct intj parataxis appos dep meta predet preconj cc")
_TRAILING = word_set("prep advmod npadvmod acl relcl advcl")
_PARTICLES = word_set("in out up down on off through over away to")
_FREQUENCIES = word_set("sometimes often always never rarely seldom still only occasionally")
_MANNERS = VERDICTS | word_set("well fine slow fast together late")


@dataclass(frozen=True, slots=True)
class Pruner:
    support: Support
    usage: Usage
    least: float  # the share of the group that an optional word needs in order to stay

    def prune(self, node: Node, start: int = 0) -> Node:
        """A copy of the phrase under `node`, without the words before position `start`."""
        if not node.children:
            return node
        kept: list[Node] = []
        for child in node.children:
            if child.at < start or _is_clutter(child, node):
                continue
            if child.dep == "conj":
                kept += self._conjunct(child, node)
            elif _is_needed(child, node) or self._completes(child, node) or self._is_supported(child, node):
                # Half of "split view" or of "than the old one" is another thing.
                whole = child.dep == "compound" or child.form in ("than", "as") or _may_hide_verb(child, node)
                kept.append((replace(self, least=0.0) if whole else self).prune(child, start))
        return node.having(kept)

    def _completes(self, child: Node, head: Node) -> bool:
        """Whether this is the first phrase after a word that nobody leaves bare, or half of a rare compound."""
        if child.dep == "compound":
            return not self.support.share(head.key)
        if child.at < head.at or child.dep not in _TRAILING:
            return False
        if any(head.at < other.at < child.at and other.dep in ("prep", "advmod") for other in head.children):
            return False
        if head.pos in NOUNS and head.lemma not in INCOMPLETE:
            return child.form == "of" and not self.usage.stands_bare(head)
        if head.pos in VERBS and head.child("dobj", "acomp", "attr", "xcomp", "oprd", "ccomp", "auxpass", "neg"):
            return head.lemma == "put" or (head.lemma == "be" and not head.child("acomp", "attr"))
        return head.lemma in INCOMPLETE or not self.usage.stands_bare(head)

    def _is_supported(self, child: Node, head: Node) -> bool:
        """An optional phrase stays if the group has the word that it is about."""
        if child.dep == "ccomp" or child.tag == "WRB" or (child.dep == "npadvmod" and child.at < head.at):
            return False
        if not self.least:
            return child.dep not in ("advcl", "prep") or child.at > head.at
        if child.dep in ("nmod", "compound") and child.child("conj", "cc"):
            return False
        core = child.child("pobj", "pcomp") or (child.form == "as" and child.child("amod", "advmod")) or child
        if any(
            word.pos == "NUM" and word.at > core.at and self.support.share(word.key) < STRONG for word in core.children
        ):
            return False  # "on day 12" cannot lose its number, so it goes as a whole
        if self.least < STRONG and not self.support.repeats(core, head if core is child else child):
            return False
        words = [core, *(word for word in core.children if word.dep in ("dobj", "acomp", "compound"))]
        return max(self.support.share(word.key) for word in words) >= self.least

    def _conjunct(self, conjunct: Node, head: Node) -> list[Node]:
        """The best of a list's other words, after its "and". Coordinated clauses are statements of their own."""
        listed = [conjunct]
        while following := listed[-1].child("conj"):
            listed.append(following)
        joint = next((word for node in (head, *listed) for word in node.children if word.dep == "cc"), None)
        best = max(listed, key=lambda node: self.support.share(node.key))
        alike = best.tag == head.tag or {best.pos, head.pos} <= NOUNS or best.pos == head.pos == "ADJ"
        if joint is None or joint.form not in ("and", "or") or not alike or best.subject or best.key == head.key:
            return []
        # The "use" of "school and personal use" is nothing without its adjective.
        if not self._is_supported(best, head) or (best.pos in NOUNS and best.child("amod", "compound")):
            return []
        return [Node(joint.form, joint.form, "CCONJ", "CC", "cc", conjunct.at), self.prune(best.without("conj"))]


def _is_needed(child: Node, head: Node) -> bool:
    """Whether the phrase would be broken, or would claim something else, without this dependent."""
    if child.dep in _NEEDED or child.form in HINGES or child.pos == "SYM":
        return True
    if child.dep == "nummod":
        return not head.plural or head.lemma in MEASURES or bool(child.children)
    if child.dep == "amod":
        # "losing" is the misread verb of "keeps losing files", and "is a great product" says nothing without "great".
        return child.tag == "VBG" or (head.dep == "attr" and child is head.child("amod"))
    if child.at < head.at:
        user_friendly = head.pos == "ADJ" and child.pos in NOUNS and child.at == head.at - 1
        well_made = head.tag == "VBN" and child.at == head.at - 1 and _tells_how(child, head)
        return user_friendly or well_made or child.tag == "WRB" or child.dep == "quantmod" or child.form == "as"
    if head.lemma == "take" and child.dep in ("npadvmod", "advmod"):
        return True  # "takes ages"
    if child.dep == "relcl":
        return child.child("neg") is not None  # "a payment that I didn't make"
    if child.dep == "ccomp":  # unless it is a second sentence run on to "it is bad"
        return head.lemma != "be" or child.child("mark") is not None or not head.child("acomp", "attr")
    return (not child.children and (child.dep == "prep" or child.form in _PARTICLES)) or _tells_how(child, head)


def _may_hide_verb(noun: Node, head: Node) -> bool:
    """The parser takes the "stamp" of "hard to stamp letters" for half of a compound."""
    return head.form == "to" and any(c.at == head.at + 1 and c.dep in ("compound", "amod") for c in noun.children)


def _tells_how(adverb: Node, verb: Node) -> bool:
    """Without its adverb, "works intermittently" is the opposite of a complaint."""
    manner = adverb.dep == "advmod" and (adverb.form.endswith("ly") or adverb.form in _MANNERS)
    return manner and verb.pos == "VERB" and verb.lemma not in FAILINGS and not verb.child("neg")


def _is_clutter(child: Node, head: Node) -> bool:
    all_the_time = child.lemma == "time" and head.lemma in FAILINGS and not child.child("amod")
    if child.dep in _CLUTTER or all_the_time:
        return True
    if child.dep not in ("advmod", "npadvmod", "amod"):
        return False
    if (subject := head.subject) and child.at < subject.at and child.dep == "advmod" and child.tag != "WRB":
        return child.form not in _FREQUENCIES  # a comment on the sentence, such as "worse," or "oddly"
    as_well = child.form == "well" and any(word.form == "as" for word in child.children)
    fairly_priced = child.form == "fairly" and head.tag == "VBN"
    return (child.form in FILLERS and not fairly_priced) or as_well or (child.form == "little" and head.pos == "ADJ")
