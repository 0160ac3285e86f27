"""Links that give nobody away. Masking a link like a text would break it, for the sake of a document's id."""

import re

from ideasum.masking import mask

_LOGIN = re.compile(r"(?<=://)[^/?#]*@")
_PARTS = re.compile(r"([^?#]*)\??([^#]*)#?(.*)", re.DOTALL)


def without_personal_details(link: str) -> str:
    """Less its login and the parameters that masking would change. An email address in its path is masked."""
    [(path, query, fragment), *_] = _PARTS.findall(_LOGIN.sub("", link))
    return (mask(path) if "@" in path or "%40" in path else path) + _harmless("?", query) + _harmless("#", fragment)


def _harmless(sign: str, parameters: str) -> str:
    kept = "&".join(one for one in parameters.split("&") if one and mask(one) == one)
    return kept and sign + kept
