"""What a column's name says about it. Each pattern is matched against the name's lower-case words."""

import re

type Patterns = tuple[re.Pattern[str], ...]

_OWNER = r"(?:(?:review|feedback|comment|ticket|message|customer|user|survey|response|nps|csat|post|issue|the|your) )*"


def _names(*choices: str) -> Patterns:
    """Whole names, best first. Each may follow a word such as "review", as in "review text"."""
    # Spaces are optional, for "REVIEWTEXT".
    return tuple(re.compile(f"^{_OWNER}(?:{choice})$".replace(" ", " ?")) for choice in choices)


def _phrases(*choices: str) -> Patterns:
    """Words anywhere in a name, best first."""
    return tuple(re.compile(rf"\b(?:{choice})\b") for choice in choices)


TEXT = _names(
    r"(?:full |free |open |plain |body |original )?text|body",
    r"verbatims?|feedback|reviews?|complaints?",
    r"comments?|kommentar|commentaire|comentario",
    r"content|messages?|tweet|utterance|sentence",
)
# In a ticket, the description is the customer's and the comments are the team's.
TICKET_TEXT = _names(r"description")
TICKET_TITLE = _names(r"subject|summary")
# These hold categories or a colleague's words as often as feedback, so their content must agree.
MAYBE_TEXT = _names(r"description|details?|question|query|request|issue|problem", r"answers?|responses?|reason|notes?")
TITLE = _names(r"title|subject|headline|heading|titel|titre", r"summary")
QUESTION = _names(r"(?:question|prompt)(?: text| title| name| label)?")
ID = _names(r"id|uuid|guid", r"(?:respondent|submission|record|conversation|entry|row|case) id", r"key|number|no|ref|#")
AUTHOR = _names(
    r"(?:author|user|customer|reviewer|requester|reporter|sender|contact|member) (?:id|e ?mail)",
    r"(?:author|reviewer|requester|reporter|sender|respondent|participant|user|customer)(?: ?name| nickname)?",
    r"e ?mail(?: address)?|from|(?:submitted|created|posted) by|(?:full |nick|screen )?name",
)
LINK = _names(r"(?:perma)?link|(?:html |source |web )?url")
RATING = (
    *_names(r"(?:star |overall |satisfaction )?(?:rating|stars?)(?: \d.*| value| out of \d+)?|nps|bewertung|sterne"),
    *_phrases(r"nps|csat|net promoter|likely .*recommend|likelihood to recommend"),
    *_names(r"(?:overall |satisfaction )?score(?: \d.*)?|overall|(?:overall )?satisfaction"),
    *_phrases(r"how (?:satisfied|happy)|(?:would|do) you rate|rate (?:your|our|us)|how many stars|rating$"),
)
DATE = _phrases(
    r"created|creation|submit|submitted|submission|posted|published|received|recorded|sent|opened",
    r"^(?:review |feedback |response |comment )?(?:date|timestamp|datetime|date time|ts|at|datum|fecha)$",
    r"date|time|timestamp|datetime|day|when|at$|updated|completed",
)
# Dates of something other than the feedback.
OTHER_DATE = _phrases(
    r"birth|birthday|born|dob|reply|replied|due|closed|solved|resolved|sign ?up|signed|joined|since|renewal|expiry",
    r"(?:account|user|author|customer) created|purchased?|order|release|duration|spent|taken|version",
)

# Questions that ask for a person's own words.
OPEN = _phrases(
    r"why|comments?|feedback|suggestions?|anything else|tell us|explain|thoughts|free text|open ended",
    r"pros|cons|(?:dis)?like[sd]?|improve\w*|change|better|missing|wish",
)
# The box beside a multiple-choice question.
WRITE_IN = _phrases(r"please specify|write in|^other(?: words?| s)* (?:select|which|what|how)|other(?: text)?$")
# Words that the company wrote, or that a program added.
NOT_THEIRS = _phrases(
    r"(?:developer|agent|owner|staff|our|admin|support|company|business) (?:reply|response|answer|notes?|comments?)",
    r"^(?:reply|internal|translated)|user agent$|(?:topics|tags|labels|sentiment|category|type|status|path|trace)$",
)
CONTACT = (
    *_names(r"(?:recipient |contact |requester |author )?(?:e ?mail|phone|mobile|ip|street)(?: address| number)?"),
    *_names(r"(?:recipient )?(?:first |last |full |sur)?name|address|(?:location )?(?:latitude|longitude)"),
    *_phrases(r"your (?:full |first |last )?(?:name|e ?mail|phone)"),
)
# Free text about the person or the product, which is there to compare segments by.
BACKGROUND = (
    *_names(r"(?:product|item|app|company|job)(?: name| title| description)?|location|city|country|device|plan"),
    *_phrases(
        r"(?:what is|what s|describes?) your (?:\w+ )?(?:role|job|title|occupation|company|organi[sz]ation|age)",
        r"(?:what|which) (?:industry|industries|country|city|company|department|team)",
        r"where (?:are|do) you (?:\w+ed|live)",
    ),
)

_KNOWN = (*TEXT, *MAYBE_TEXT, *TITLE, *QUESTION, *ID, *AUTHOR, *LINK, *RATING[:1], *CONTACT[:2], *BACKGROUND[:1])
_QUESTION_WORDS = 5


def words_of(name: str) -> str:
    """ "review text" for "ReviewText", "review_text" and "Review text:"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.findall(r"[^\W_]+|^#$", spaced.casefold()))


def rank(name: str, patterns: Patterns) -> int | None:
    """The place of the first pattern that fits. A JSON path, such as "review.text", also goes by its last part."""
    spellings = [words_of(name)]
    if path := re.fullmatch(r"(?:\w+\.)+(\w+)", name):
        spellings.append(words_of(path[1]))
    for penalty, words in enumerate(spellings):
        for place, pattern in enumerate(patterns):
            if pattern.search(words):
                return place + penalty * len(patterns)
    return None


def fits(name: str, *groups: Patterns) -> bool:
    return any(rank(name, patterns) is not None for patterns in groups)


def is_known(cell: str) -> bool:
    """Whether the cell is a usual name for a column."""
    words = len(cell.split())
    return words < _QUESTION_WORDS and (fits(cell, _KNOWN) or (words < 3 and fits(cell, DATE[:2])))


def is_question(name: str) -> bool:
    return "?" in name or len(words_of(name).split()) >= _QUESTION_WORDS
