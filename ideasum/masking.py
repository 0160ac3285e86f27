"""Replace email addresses, phone numbers, card numbers and secrets with a word in brackets.

Every pattern starts at the beginning of a run of its characters, or has bounded repeats, so time is linear.
"""

import re
from itertools import count

from ideasum.words import word_set

MASK = r"\[(?:email|phone|card|secret)\]"

_EMAIL = re.compile(
    r"(?<![\w.%+-])[\w.%+-]+(?:'[\w.%+-]+)?(?:@|%40)(?!\dx\.)(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}(?![^\W\d_])"
)

_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----.*?(?:-----END [A-Z ]{1,40}-----|\Z)", re.S
)
_KNOWN_TOKEN = re.compile(
    r"""(?<![\w-])(?:
        (?:xox[a-z](?:\.xox[a-z])?|xapp)-[\w-]{8,}
      | (?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|whsec_|shpat_|[sr]k_(?:live|test)_|sk-|pypi-Ag|AIza|ya29\.)[\w-]{16,}
      | (?:AKIA|ASIA)[A-Z0-9]{16}
      | (?:eyJ|SG\.)[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]+)?
    )""",
    re.X,
)
_SECRET_IN_URL = re.compile(
    r"(?P<label>://[^\s/:@]{0,64}:(?=[^\s/]{1,128}@)|hooks\.slack\.com/(?:services|workflows|triggers)/)[^\s@]+"
)
_LABELLED_SECRET = re.compile(
    r"""(?P<label>
        (?:password|passwd|passphrase|passcode|pwd|secret|token|signature|(?:api|access|secret|private|license)[ _-]?key
           |(?<![a-z])(?:pin|cvv|cvc|otp|bearer|authorization:\ basic)|(?:verification|security|2fa)\ code)
        ["']?(?:\ ?(?P<sign>[:=])\ ?|\ (?:is|was):?\ |\ )["'“‘`]?
    )(?P<value>[^\s"'”’`]{2,512}[^\s"'”’`.,;)])""",
    re.X | re.I,
)
# That pattern is slow, and most texts have none of these.
_PARTS_OF_LABELS = word_set("pass pwd secret token signature key pin cvv cvc otp bearer authorization code")
_LONG_RUN = re.compile(r"(?<![\w+-])[\w+-]{32,}={0,2}", re.A)

_IBAN = re.compile(r"\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?\d{1,3})?\b")
_CARD = re.compile(
    r"(?<![\w#])(?<!\d[.-])(?:[2-6]\d{12,18}|[2-6]\d{3}(?P<gap>[\s.–-]{1,3})(?:\d{6}(?P=gap)\d{4,5}"
    r"|\d{4}(?P=gap)\d{4}(?P=gap)\d{4}))(?!\d)"
)
_PHONE = re.compile(
    r"""(?<![\w#$€£+=])(?<![a-z]/)(?<!\w[.-])(?:
        (?P<certain>
            \+\ ?[1-9](?:[\ \xa0.()–-]{0,2}\d){7,14}
          | (?:1[\ .-]?)?(?:\([2-9]\d\d\)[\ \xa0-]?|[2-9]\d\d[\ \xa0.–-])\d{3}[\ \xa0.–-]\d{4}
          | (?:\(0\d{1,4}\)|0\d{1,4})[\ \xa0/-]\d{3,4}[\ \xa0-]?\d{3,4}
          | 0\d(?:[\ .]\d\d){4}
        )
      | (?P<likely>1?[2-9]\d\d[2-9]\d{6}|0[1-9]\d{8,9}|00[1-9](?:\ ?\d){8,13}|[6-9]\d{4}\ \d{5})
      | \d(?:[\ -]?\d){6,12}
    )(?!\w|[.,:-]\d)""",
    re.X,
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}|(?:19|20)\d\d ?-? ?(?:19|20)\d\d$")
_LABEL_END = r"(?:\W{1,3}(?:number|no|nr|num|id|code|is|was|me|us|at|on|back)\b){0,4}\W{0,3}$"
_REFERENCE_LABEL = re.compile(
    r"\b(?:order|invoice|ticket|case|ref|reference|tracking|booking|confirmation|transaction|serial|build|version"
    rf"|error|id|sku|isbn|receipt){_LABEL_END}",
    re.I,
)
_PHONE_LABEL = re.compile(
    rf"\b(?:call|text|ring|reach|contact|phone|telephone|tel|mobile|cell|fax|whatsapp|my number){_LABEL_END}", re.I
)
_LABEL_REACH = 40
_SEVERAL_DIGITS = re.compile(r"\d(?:\D{0,3}\d){6}")
# Word processors and phones keep a number on one line with spaces and hyphens of their own.
_PLAIN_GAPS = str.maketrans("\u2009\u202f\u2010\u2011", "  --")

# A mask can uncover the edge of the detail beside it. A long chain of details would take a round for each.
_ROUNDS_BEFORE_CHAINS = 4
_CHAIN = re.compile(rf"({MASK})\S+(?:\s[\d(]\S*)*")


def mask(text: str) -> str:
    """The text with `[email]`, `[phone]`, `[card]` and `[secret]` in place of such details. Masking twice is safe."""
    rounds = count()
    while (masked := _mask_once(text)) != text:
        text = masked if next(rounds) < _ROUNDS_BEFORE_CHAINS else _CHAIN.sub(r"\1", masked)
    return text


def _mask_once(text: str) -> str:
    text = _PRIVATE_KEY.sub("[secret]", text)
    text = _SECRET_IN_URL.sub(r"\g<label>[secret]", text)
    text = _KNOWN_TOKEN.sub("[secret]", text)
    if "@" in text or "%40" in text:
        text = _EMAIL.sub("[email]", text)
    if any(map(text.casefold().__contains__, _PARTS_OF_LABELS)):
        text = _LABELLED_SECRET.sub(_labelled_secret, text)
    text = _LONG_RUN.sub(_random_run, text)
    if _SEVERAL_DIGITS.search(text):
        text = _PHONE.sub(_phone, _CARD.sub(_card, _IBAN.sub(_iban, text.translate(_PLAIN_GAPS))))
    return text


def _labelled_secret(match: re.Match[str]) -> str:
    """One gives a secret away with "my password is hunter2", and not with "my password is wrong"."""
    value, following = match["value"], match.string[match.end() : match.end() + 12]
    is_words = re.fullmatch(r"[^\W\d_]+(?:[-/.,…]+[^\W\d_]+)*\W*|\d{1,2}(?:\D\d?[a-z-]*)?\W*", value)
    is_amount = value.isdigit() and re.match(r" (?:times|characters|digits|days|minutes)", following)
    is_assigned = match["sign"] and (match["label"][-1] in "=\"'`" or following[:1] in ("", "\n"))
    if value.startswith("[") or not any(map(str.isalnum, value)) or ((is_words or is_amount) and not is_assigned):
        return match[0]
    return match["label"] + "[secret]"


def _random_run(match: re.Match[str]) -> str:
    """A key switches between digits and both cases all the time; identifiers, hashes and slugs do not."""
    switches = len(re.findall(r"[a-z](?=[A-Z\d])|\d(?=[a-zA-Z])|[A-Z](?=\d)", match[0]))
    is_mixed = all(re.search(kind, match[0]) for kind in (r"\d", "[a-z]", "[A-Z]"))
    return "[secret]" if is_mixed and switches >= len(match[0]) / 5 else match[0]


def _iban(match: re.Match[str]) -> str:
    iban = match[0].replace(" ", "")
    is_valid = int("".join(str(int(character, 36)) for character in iban[4:] + iban[:4])) % 97 == 1
    return "[card]" if is_valid else match[0]


def _card(match: re.Match[str]) -> str:
    digits = [int(digit) for digit in reversed(re.findall(r"\d", match[0]))]
    passes_luhn = (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
    # A mistyped card number fails the check and is nearly as private, so the usual grouping is enough.
    is_grouped = match["gap"] and not re.fullmatch(r"(?:20\d\d\D*){4}", match[0])
    is_reference = _follows(_REFERENCE_LABEL, match) and not (passes_luhn and is_grouped)
    return "[card]" if (passes_luhn or is_grouped) and not is_reference else match[0]


def _phone(match: re.Match[str]) -> str:
    if _DATE.match(match[0]) or (_follows(_REFERENCE_LABEL, match) and not match[0].startswith("+")):
        return match[0]
    return "[phone]" if match["certain"] or match["likely"] or _follows(_PHONE_LABEL, match) else match[0]


def _follows(label: re.Pattern[str], match: re.Match[str]) -> bool:
    return label.search(match.string, max(0, match.start() - _LABEL_REACH), match.start()) is not None
