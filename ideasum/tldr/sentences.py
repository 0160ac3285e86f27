"""Find a document's sentences, as they were written. Unlike feedback passages they keep links, marks and case."""

import re
from collections.abc import Iterator
from itertools import pairwise

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.lang.en.tokenizer_exceptions import TOKENIZER_EXCEPTIONS

LONGEST_SENTENCE = 1000  # characters; a transcript may have no full stops at all
WRAPPED_WIDTHS = range(40, 121)

MAIL_HEADER = re.compile(
    r"^(?:From|To|Cc|Bcc|Subject|Date|Sent|(?:In-)?Reply-To|Message-I[Dd]|MIME-Version|Content-[A-Z][\w-]+):.*"
    r"|^On .{10,200} wrote:",
    re.M,
)
_NOT_PROSE = re.compile(rf"(?s:```.*?```)|^\#{{1,6}}\ .*|^[ \t]*\|.*\||{MAIL_HEADER.pattern}", re.M)
_LINE = re.compile(r"^[^\S\n]*(?:>[^\S\n]*)*(?P<bullet>(?:[-*•·◦]|\(?\d{1,2}[.)])[^\S\n]+)?(?P<text>.*\S)?", re.M)
_STOP = re.compile(r"""(?<!\S)(?P<word>\S*[.!?…])["'”’)\]*_]{0,3}(?=\s+["'“‘(\[*_`]{0,3}(?P<next>\S[\w'’]*))""")
_BROKEN_SENTENCE = re.compile(r"[^.!?]\n[a-z]|(?:,|\b(?:a|an|the|and|or|of|to|in|on|at|by|for|from|with))\n")
_INITIALS = re.compile(r"(?:[A-Za-z]\.)+|(?:[A-Z][a-z]?\.){2,}")
_STRETCH = re.compile(rf"\S.{{0,{LONGEST_SENTENCE - 1}}}(?<=\S)(?!\S)|\S{{1,{LONGEST_SENTENCE}}}", re.S)
_ABBREVIATIONS = {word for word in TOKENIZER_EXCEPTIONS if re.fullmatch(r"[A-Za-z.]+\.", word)} | set(
    "Sgt. Lt. Col. Capt. Cpl. Maj. Det. Supt. Sr. Fig. fig. Vol. Ave. Dept. approx. cf. al. incl. esp. etc.".split()  # noqa: SIM905
)
_NEVER_LAST = frozenset({"e.g.", "i.e.", "vs.", "cf.", "mr.", "mrs.", "ms.", "dr."})


def find_sentences(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence. Mail headers, headings, tables and code blocks have none."""
    prose = _NOT_PROSE.sub(lambda found: "\n" * len(found[0]), text)
    for start, end in _paragraphs(prose):
        stops = (stop.end() for stop in _STOP.finditer(prose, start, end) if _ends_sentence(stop))
        for first, last in pairwise([start, *stops, end]):
            for stretch in _STRETCH.finditer(prose, first, last):
                if any(map(str.isalpha, stretch[0])):
                    yield stretch.span()


def _paragraphs(prose: str) -> Iterator[tuple[int, int]]:
    """Each line, or each run of lines that an editor or a mail program wrapped."""
    run: list[re.Match[str]] = []
    for line in _LINE.finditer(prose + "\n"):
        if run and (not line["text"] or line["bullet"] or len(run[-1][0]) not in WRAPPED_WIDTHS):
            if _is_wrapped(run):
                yield run[0].start("text"), run[-1].end("text")
            else:
                yield from (each.span("text") for each in run)
            run = []
        if line["text"]:
            run.append(line)


def _is_wrapped(lines: list[re.Match[str]]) -> bool:
    """Wrapped prose has full stops, and breaks in mid-sentence. A list with one remark a line lacks one of them."""
    text = "\n".join(line["text"] for line in lines)
    return bool(re.search(r"[.!?:]\W?(?!\S)", text) and _BROKEN_SENTENCE.search(text))


def _ends_sentence(stop: re.Match[str]) -> bool:
    word, following = stop["word"].lstrip("\"'“‘(["), stop["next"]
    if word in _ABBREVIATIONS or _INITIALS.fullmatch(word):
        # "…in the U.S. The next day", but not "the U.S. Senate" or "J. A. Smith".
        opens = following.istitle() and following.lower() in STOP_WORDS and len(following) > 1
        return opens and word.lower() not in _NEVER_LAST
    if word.lower() == "no." and following[0].isdigit():
        return False
    # '"Why?" she asked' and "well... maybe" go on. After a plain full stop, chat goes on in lower case.
    is_plain = stop[0][-1] in ".!?" and not word.endswith("..")
    return is_plain or not following[0].islower()
