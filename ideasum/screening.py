"""Set aside texts that cannot hold an idea, before any model is spent on them."""

import re
import unicodedata

from ideasum.language import is_foreign
from ideasum.masking import MASK
from ideasum.records import Skip

_NO_ANSWER = re.compile(
    r"(?:(?:no|nope|um+|hm+|honestly|sorry|really) )?"
    r"(?:n ?a|nil|null|nan|none|no|nope|nah|nada|nothing|not (?:applicable|really|sure|yet|much|at this time)|x+|tbd"
    r"|no (?:comments?|idea|opinion|answer|suggestions?|feedback|thoughts)|idk|dunno|(?:i )?(?:dont|do not) know"
    r"|(?:i am|im) not sure|unsure|(?:i )?(?:cant|cannot) think of (?:any|anything|one)|(?:see|same as|as) above"
    r"|(?:i )?have (?:none|nothing|no (?:idea|comments?|suggestions?))|ditto|skip|blank)"
    r"(?: (?:really|much|else|more|yet|so far|at all|in particular|specific|special|major|comes to mind|to (?:add|say)"
    r"|(?:that )?i can think of|at (?:the moment|this time|this point|present)|(?:right|for) now|sorry|thanks"
    r"|thank you|applicable|currently))*"
)
_PLEASANTRY = (
    r"(?:hi+|hello+|hey+|hiya|howdy|yo|dear|greetings|good (?:morning|afternoon|evening|day|night)|morning|gm"
    r"|(?:many |big )?(?:thanks?|thanx|thx|tnx|ty|tysm)(?: (?:you|u))?(?: (?:(?:so+|very) much|a (?:lot|ton|bunch"
    r"|million)"
    r"|again|in advance|anyways?))*(?: for (?:(?:the|your|all|any|quick|fast|prompt) )*"
    r"(?:help|helping|time|reply|response|update|info|reading|listening|sharing|attention|everything|that|this))?"
    r"|cheers|(?:(?:kind|best|warm) )?regards|sincerely|best wishes|bye|goodbye|see (?:you|ya)(?: \w+)?|welcome"
    r"|(?:youre|you are) welcome|no (?:problem|worries)|np|(?:much |i )?appreciated?(?: it)?"
    r"|ok|okay|k+|yes|yeah|yep|yup|sure|alright|got it|will do|noted|sounds good|makes sense|on it|done|fyi|cc|bump"
    r"|lo+l|lmao|(?:ha|he){2,}h?|hm+|um+|oh+|ah+|oops|btw|brb|sorry|please|pl[sz]|congrats|congratulations"
    r"|happy (?:\w+day|new year|holidays|weekend)|have a (?:good|great|nice|lovely) (?:day|weekend|one|evening|week)"
    r"|how are (?:you|things)(?: doing)?(?: today)?|(?:i )?hope (?:you are|youre|all is) (?:doing )?well"
    r"|(?:(?:i|we) (?:have|had|get|see) |(?:im|were|i am|we are) (?:having|getting|seeing) )?(?:the )?same"
    r"(?: (?:issue|problem|thing|error))?(?: (?:here|for (?:me|us)))?(?: too)?|(?:(?:it |this )?happens to )?(?:me"
    r"|us) too"
    r"|(?:im|were|i am|we are) (?:also )?(?:having|getting|seeing) (?:this|it)(?: too| as well)?|agreed|following"
    r"|(?:is there )?any (?:updates?|news|eta|progress)(?: on (?:this|that))?|still (?:broken|happening|an issue)"
    r"|sent from my \w+|test)"
)
_ADDRESSEE = (
    r"(?:there|all|team|everyone|everybody|guys|folks|friends|sir|madam|support|developers?|devs|and|you|again)"
)
# Possessive, so that a long text of greetings is read once.
_CHATTER = re.compile(rf"(?:{_PLEASANTRY} (?:{_ADDRESSEE} )*)++")
_NOT_PROSE = re.compile(rf"https?://\S+|(?<!\w)[@#][\w.-]+|(?<!\w):[\w+-]+:|{MASK}")
_SIGN_OF_NOT_PROSE = re.compile(r"[:@#\[]")
_APOSTROPHE = re.compile("['’`´]")
_WORD = re.compile(r"[^\W\d_]+")


def screen(text: str) -> Skip | None:
    """Why the text is not worth parsing, or None if it is."""
    words = plain_words(text)
    if not words:
        return Skip.NO_ANSWER if re.fullmatch(r"[\s\d.,?_/*–—-]*", text) else Skip.CHATTER
    if is_no_answer(words):
        return Skip.NO_ANSWER
    if is_pleasantry(words):
        return Skip.CHATTER
    return Skip.NOT_ENGLISH if is_foreign(words) else None


def plain_words(text: str) -> list[str]:
    """Lower-case words, without apostrophes, numbers, links, mentions or emoji."""
    prose = _APOSTROPHE.sub("", _NOT_PROSE.sub(" ", text) if _SIGN_OF_NOT_PROSE.search(text) else text)
    return _WORD.findall(unicodedata.normalize("NFKC", prose).lower())


def is_no_answer(words: list[str]) -> bool:
    """Whether these plain words only decline to answer."""
    return _NO_ANSWER.fullmatch(" ".join(words)) is not None


def is_pleasantry(words: list[str]) -> bool:
    """Whether these plain words only greet, thank, agree or nudge."""
    return _CHATTER.fullmatch(" ".join(words) + " ") is not None
