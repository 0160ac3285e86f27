"""Find the customer in what an app posted: their words without the labels, who they are, and their rating."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ideasum.readers.slack.announcements import ITEM, Announcement, announcement_in
from ideasum.readers.slack.layouts import Part, Place
from ideasum.readers.slack.markup import plain_text, without_code
from ideasum.readers.slack.voices import Voice

# Under a label that does not say what it holds, a shorter value is a choice or a name, not a comment.
FEWEST_WORDS = 4


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})s?\b", re.IGNORECASE)


_AUTHOR_LABEL = re.compile(
    r"(?:what(?:'s| is) )?(?:your |full )*(?:(?:customer|user|contact|requester)(?: ?(?:name|e-?mail|id))?"
    r"|name|e-?mail(?: address)?|from|author|sender|reviewer|reporter|respondent|(?:\w+ed|sent) by|by)\??",
    re.IGNORECASE,
)
_RATING_LABEL = _any_of("rating|rate|score|star|nps|csat|how likely")
_COMMENT_LABEL = _any_of(
    "feedback|comment|message|description|describe|review|subject|summary|detail|body|text|reason|why|suggestion"
    "|idea|request|issue|problem|bug|question|answer|improve|improvement|change|better|like|dislike|else"
)
_RECORD_LABEL = _any_of(
    "status|priority|severity|assignee|assigned|owner|agent|group|team|type|category|tag|label|id|number|date|time"
    "|created|updated|url|link|page|source|channel|plan|company|account|organi[sz]ation|country|location|language"
    "|version|device|browser|os|platform|app|product|phone|role|sla"
)
_PROFILE_QUESTION = re.compile(
    rf"(?:which of .*|what(?:'s| is)) your (?:\w+ )?{_RECORD_LABEL.pattern}\?", re.IGNORECASE
)
# Some apps set a customer's sentences off as code.
_FENCED_PROSE = re.compile(r"```\s*((?:[^\W\d_]+(?:['’][a-z]+)?[,.!?]*\s+){3,}[^\W\d_]+[.!?]*)\s*```")
_LINK_LINE = re.compile(r"(?:\W{0,5}<https?:[^<>]*>)+\W{0,5}")
_SIGN_OFF = re.compile(r"\W*(?:sent|posted|submitted|powered|added) (?:via|from|by|with|using) .{1,40}", re.IGNORECASE)
_FORM_TITLE = _any_of(rf"{ITEM}|survey|form|nps|csat|alert|notification|report|your?|us")
_TICKET_NUMBER = re.compile(r"^\W*(?:(?:ticket|case|issue|request) )?(?:#|(?-i:[A-Z]{2,8})-)\d+\W*", re.IGNORECASE)
_BOLD_LABEL = re.compile(r"(?::[\w+-]+: ?)?\*([^*]{1,200}?)(?::\*|\*:|(?<=\?)\*|\*$)\s*(.*)")
_PLAIN_LABEL = re.compile(r"([A-Z][\w/-]*(?: [\w/-]+){0,2}):(?:\s+(.*)|$)")
_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_NOBODY = re.compile(
    r"\W*(?:anonymous.*|unknown.*|n/?a|none|someone|guest|visitor|customer|an? .*(?:user|customer|visitor)|@.*)?",
    re.IGNORECASE,
)
_STAR = re.compile(r"[★⭐]|:star:")
_STARS = re.compile(r"(?:[★☆⭐\ufe0f]|:star:)+")
_SCORE = re.compile(r"\d{1,2}(?:\.\d)?(?!\d)")


class _Entry(NamedTuple):
    place: Place
    label: str
    text: str


def read_form(parts: Sequence[Part]) -> Voice:
    entries = [entry for part in parts for entry in _entries(part)]
    comments = [_comment(entry) for entry in entries if entry.place not in (Place.LEAD, Place.FOOTER)]
    if not any(comments):
        comments = [_comment(entry) for entry in entries if entry.place is Place.LEAD]
    lines = (line for entry in entries if not entry.label for line in entry.text.split("\n"))
    announcements = list(filter(None, map(announcement_in, lines)))
    ratings = [_rating(entries), *(one.rating for one in announcements)]
    rating = next((rating for rating in ratings if rating is not None), None)
    return Voice("\n".join(dict.fromkeys(filter(None, comments))), _author(entries, announcements), rating)


def email_address(text: str) -> str | None:
    return found[0].lower() if (found := _EMAIL.search(text)) else None


def _entries(part: Part) -> Iterator[_Entry]:
    """Cut a part at each label that starts a line."""
    if part.label:
        yield _Entry(part.place, plain_text(part.label).rstrip(":"), plain_text(part.mrkdwn))
        return
    groups: list[tuple[str, list[str]]] = [("", [])]
    lines = without_code(_FENCED_PROSE.sub(r"\1", part.mrkdwn)).split("\n")
    labelled = sum(bool(_PLAIN_LABEL.fullmatch(line) or _BOLD_LABEL.fullmatch(line)) for line in lines)
    for line in lines:
        if found := _label_of(line, in_form=labelled > 1 or part.place in (Place.FIELD, Place.FOOTER)):
            groups.append((plain_text(found[1]), [found[2] or ""]))
            if found[2] and not _is_comment_label(found[1]):  # the value ends with its line
                groups.append(("", []))
        elif not (_LINK_LINE.fullmatch(line) and part.place is not Place.TITLE) and not _SIGN_OFF.fullmatch(line):
            groups[-1][1].append(line)
    for label, value in groups:
        yield from _read_group(part.place, label, plain_text("\n".join(value)))


def _read_group(place: Place, label: str, text: str) -> Iterator[_Entry]:
    # In a body, a bold line that is no known label is a title, and an announcement is not a label either.
    if announcement_in(label) or (label and place is Place.BODY and not _is_known(label)):
        yield _Entry(Place.TITLE, "", label)
        yield _Entry(Place.FIELD if place is Place.BODY else place, "", text)
    elif text:
        yield _Entry(place, label, text)


def _label_of(line: str, in_form: bool) -> re.Match[str] | None:
    """People use colons too: "Mobile app: it crashes" has a label only among other labels."""
    if plain := _PLAIN_LABEL.fullmatch(line):
        label, value = plain[1], plain[2] or ""
        is_field = _is_known(label) or len(f"{label} {value}".split()) <= FEWEST_WORDS
        is_sender = label in ("From", "Name") or bool(_AUTHOR_LABEL.fullmatch(label) and email_address(value))
        is_score = bool(_RATING_LABEL.fullmatch(label))
        return plain if (in_form and is_field) or is_sender or is_score or _COMMENT_LABEL.fullmatch(label) else None
    return _BOLD_LABEL.fullmatch(line)


def _is_known(label: str) -> bool:
    if label.endswith("?") or _AUTHOR_LABEL.fullmatch(label):
        return True
    kinds = (_RATING_LABEL, _COMMENT_LABEL, _RECORD_LABEL)
    return any(kind.fullmatch(word) for kind in kinds for word in label.split()[-1:])


def _is_comment_label(label: str) -> bool:
    """Its last word decides: "App feedback" is a comment, and "Feedback type" is not."""
    if label.endswith("?"):
        return not _PROFILE_QUESTION.fullmatch(label)
    return any(_COMMENT_LABEL.fullmatch(word) for word in label.split()[-1:])


def _comment(entry: _Entry) -> str:
    if _AUTHOR_LABEL.fullmatch(entry.label) or (_is_known(entry.label) and not _is_comment_label(entry.label)):
        return ""
    text = _STARS.sub("", entry.text).strip()
    if not entry.label:
        lines = (found.rest if (found := announcement_in(line)) else line for line in text.split("\n"))
        text = "\n".join(filter(None, lines))
    if entry.place is Place.TITLE:
        title = _TICKET_NUMBER.sub("", text)
        return title if title != text or (len(title.split()) > 2 and not _FORM_TITLE.search(title)) else ""
    invited = _COMMENT_LABEL.search(entry.label) if entry.label else entry.place is not Place.FIELD
    has_words = any(character.isalpha() for character in text)
    return text if has_words and (invited or len(text.split()) >= FEWEST_WORDS) else ""


def _author(entries: Sequence[_Entry], announcements: Sequence[Announcement]) -> str | None:
    labelled = [entry for entry in entries if _AUTHOR_LABEL.fullmatch(entry.label)]
    # An attachment's own author line, which comes last here, often names the app.
    names = [entry.text.partition("\n")[0] for entry in labelled if entry.place is not Place.FOOTER]
    names += [one.sender for one in announcements if one.sender]
    names += [entry.text for entry in labelled if entry.place is Place.FOOTER]
    addresses = [address for name in names if (address := email_address(name))]
    return next((name for name in addresses + names if not _NOBODY.fullmatch(name)), None)


def _rating(entries: Sequence[_Entry]) -> float | None:
    for entry in entries:
        if _RATING_LABEL.search(entry.label) and (score := _SCORE.match(entry.text)):
            return float(score[0])
        # Stars inside a sentence are decoration.
        if (stars := _STARS.match(entry.text)) and (len(stars[0]) >= 5 or _RATING_LABEL.search(entry.label)):
            return float(min(len(_STAR.findall(stars[0])), 5)) or None
    return None
