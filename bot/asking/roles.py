"""The role that each word plays in a question, from the vocabulary and from the words around it."""

import re
from typing import NamedTuple

from bot.asking.vocabulary import CUES, PHRASES, ROLES
from ideasum.kinds.lexicon import BAD, BAD_VERDICTS, GOOD, GOOD_VERDICTS
from ideasum.records import Kind

ROLE_OF = {word: role for role, words in ROLES.items() for word in words.split()}

_WORD = re.compile(r"[^\W_](?:[\w'.+/-]*(?:[^\W_]|\+))?")
_ADJECTIVE_OR_ADVERB = re.compile(r"(?!interest|manifest)\w{3,}(?:est|[^pbi]ly|ous|ful)|\d\d?")
_LEANINGS = {Kind.PROBLEM: BAD, Kind.PRAISE: GOOD - {"interesting", "juicy", "quick", "relevant", "useful"}}
# Elsewhere, "by" and "from" say whose feedback it is.
_LEADS_TO_A_TOPIC = re.compile(r"(?!request|want|suggest|l[io][kv])\w+e[dt] by|(?:missing|want|.* back)\w* from")
_SAID_OF_THINGS = ("mentioned", "broken", "fail", "missing", "request")
# Where a plural stands for people, whatever the trade calls them.
_SPEAKERS = (
    r"(?:WF*X+|^X|VW|W(?=D))D*J*N*(N)X*[VvK]"  # what do our hikers want
    r"|[FK]D*(N)X+[VGK]"  # the features that teachers have requested
    r"|P(N)V[DKN]"  # two of our agents mentioned it
    r"|WF*X+D*N*(N)N[ABP]"  # what are nurses fretting about
    r"|OD*N*(N)"  # from large accounts
)
# In turn, each pattern gives the words of its group a new role.
_IN_CONTEXT = (
    (r"SX*([tv])", "V"),  # are people reporting crashes
    (r"(v)", "N"),  # live chat
    (r"(u)J*[FKt]", "S"),  # customer feedback
    (r"(?:S[XJ]*[VN]L?|[KF])AD*(N*[VG]$|N+JG$|[JNt]*F)", "N"),  # complaints about file sharing
    (r"AD*(N+V$|[JVGFSutnN]*[SutN])", "N"),  # about the latest update
    (r"BD*(N+S)", "N"),  # on screen readers
    (r"D[Jn]*([VGF])N|D[Jn]*([VG])t", "N"),  # the landing page
    (r"(?<!A)[DJM](N)PD*J*[FK]", "E"),  # a bunch of tickets
    (r"(N+)S", "S"),  # enterprise users
    (r"[WH].*?[Su]X*(N)", "E"),  # what do people dread
    (r"SX*(N)L?A", "E"),  # is anyone fretting about it
    (r"(?:IX*G?|Z|[VG]T)X*(N)", "E"),  # what should we tackle; anything juicy
    (r"W(N)(?![NtXFK])|WX+D?J*(N)(?![NtFKO])", "E"),  # what stood out; what is cooking
    (r"^(N)[MDL]", "E"),  # whip up a list
    (r"[BPTK]D*(J+)N+(?![NKFP])", "N"),  # trouble with high prices
    (r"([nut]*N[NtJ]*(?<!J))", "N"),  # new user roles; dark theme
    (r"(ut|nt)|[FKV][BP]D+(t)|[KV]D(t)X", "N"),  # the new update; thoughts on the update
)


class Token(NamedTuple):
    text: str
    role: str
    kind: Kind | None = None  # of a cue, unless it is one for news


def tokens_of(part: str) -> list[Token]:
    """The words and set phrases of a part of a sentence, without those that play no role."""
    tokens, position, part = [], 0, part.strip()
    while word := _WORD.search(part, position):
        token = _phrase_at(part, word.start()) or Token(word[0], _role(word[0]))
        position = word.start() + len(token.text)
        if token.role:
            tokens.append(token)
    _mark_speakers(tokens)
    _mark_prepositions(tokens)
    _mark_verdicts(tokens)
    for pattern, role in _IN_CONTEXT:
        for match in re.finditer(pattern, roles(tokens)):
            tokens[group_of(match)] = [Token(token.text, role) for token in tokens[group_of(match)]]
    _mark_unlisted_cues(tokens)
    return tokens


def roles(tokens: list[Token]) -> str:
    return "".join(token.role for token in tokens)


def group_of(match: re.Match[str]) -> slice:
    """The tokens in whichever group of a pattern took part."""
    return slice(*match.span(match.lastindex or 0))


def is_known(word: str) -> bool:
    return _role(word) != "N" or _phrase_at(word, 0) is not None


def _phrase_at(part: str, start: int) -> Token | None:
    for role, phrase in PHRASES.items():
        if match := phrase.match(part, start):
            return Token(match[0], role)
    for kind, cue in CUES.items():
        if match := cue.match(part, start):
            return Token(match[0], "K", kind)
    return None


def _role(typed: str) -> str:
    word = typed.lower().removesuffix("'s")
    if word in ROLE_OF:
        return "N" if typed in {"IT", "US"} else ROLE_OF[word]
    if ROLE_OF.get(f"{word}s") == "F":
        return "t"
    verbs = (ROLE_OF[stem] for stem in _stems(word, "ing|ed|s") if ROLE_OF.get(stem) in {"V", "v", "G"})
    return next(verbs, "J" if _ADJECTIVE_OR_ADVERB.fullmatch(word) else "N")


def _stems(word: str, endings: str) -> tuple[str, ...]:
    stem = re.sub(rf"(?:{endings})$", "", word)
    return (stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem)) if stem != word else ()


def _mark_speakers(tokens: list[Token]) -> None:
    for match in re.finditer(_SPEAKERS, roles(tokens)):
        [noun], verb = tokens[group_of(match)], tokens[match.end() - 1]
        if noun.text.endswith("s") and not (match[0].startswith("X") and verb.text.startswith(_SAID_OF_THINGS)):
            tokens[group_of(match)] = [Token(noun.text, "S")]


def _mark_prepositions(tokens: list[Token]) -> None:
    for index, token in enumerate(tokens[1:], 1):
        before = tokens[index - 1]
        # It is praise only if people do it, which in "what is the mood like?" they do not.
        if token.text.lower() == "like" and not re.search(r"[SuI]J*(?:K&)?$", roles(tokens[:index])):
            tokens[index] = Token(token.text, "O")
        elif before.kind and _LEADS_TO_A_TOPIC.fullmatch(f"{before.text} {token.text}".lower()):
            tokens[index] = Token(token.text, "P")


def _mark_verdicts(tokens: list[Token]) -> None:
    """Before its noun, a verdict is part of the topic: "about missing items". After it, it is not: "is setup easy?"."""
    for match in re.finditer(r"(?:[ABP]|SX*V)D*(K)[Nt]", roles(tokens)):
        if not (word := tokens[match.start(1)].text).endswith("s"):
            tokens[match.start(1)] = Token(word, "N")
    if re.search(r"(?:^X|SX*V)D+[nN]*NN$|^XN+N$", roles(tokens)) and _leaning(tokens[-1].text.lower()):
        tokens[-1] = Token(tokens[-1].text, "E")


def _mark_unlisted_cues(tokens: list[Token]) -> None:
    """A word that frames the question may lean one way: "what do people dread?", "any lovely reviews?"."""
    found = roles(tokens)
    for index, token in enumerate(tokens):
        word, following = token.text.lower(), found[index + 1 :]
        is_verdict = word.endswith("est") or word in BAD_VERDICTS or word in GOOD_VERDICTS
        if token.role == "E" or (is_verdict and following.startswith("F")):
            # There are few neutral ways to talk about something, and countless ways to be displeased about it.
            is_displeased = re.match("L?A", following) and word.endswith(("ing", "ed", "ss", "y"))
            if kind := _leaning(word) or (Kind.PROBLEM if is_displeased else None):
                tokens[index] = Token(token.text, "K", kind)


def _leaning(word: str) -> Kind | None:
    forms = {word, *_stems(word, "ing|ed|s|est")}
    return next((kind for kind, words in _LEANINGS.items() if not words.isdisjoint(forms)), None)
