"""Reports that matter even if only one person makes them. A missed one costs less than a weekly false alarm."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ideasum.records import Harm


def _gap(most: int) -> str:
    return rf"(?:[\w'$£€.-]+ ){{0,{most}}}"


_WORK = (
    r"(?:data|files?|photos?|pictures?|documents?|docs|notes?|work|progress|e?-?mails?|messages|contacts|videos"
    r"|recordings?|projects?|backups?|drafts?|folders?|history|records|notebooks?|assignments?|database)"
    r"(?! (?:is|are) (?:still|back)| (?:app|button|tab|icon|option|feature|view|account|plan|connection|notif"
    r"|access)\w*)"
)
_AMOUNT = r"(?:all|every|years|months|weeks|days|hours|hundreds|thousands|half|most|entire|whole|important|\d+)"
_OWNED = rf"(?:{_AMOUNT} (?:(?:of|worth|the|my|our|'|single|saved|old|\d+) )*|(?:(?:some of )?my|our) (?:\w+ )?)"
_STRANGER = (
    r"(?:(?:another|other|a different|some other) (?:customer|user|person|client|patient|people|compan(?:y|ie)|tenant"
    r"|guest|member)s?|some(?:one|body) elses?|a stranger) (?:'s? )?"
)
_PRIVATE = (
    r"(?:address|data|details|information|info|card|password|e?-?mail|inbox|account|invoice|order|record|statement"
    r"|phone number|photo|file|document)"
)
_AILMENT = (
    r"(?:rash|hives|allergic reaction|food poisoning|electric shock|blisters|anaphyla\w+|asthma attack|chemical burns?"
    r"|bed ?bug bites)"
)
# A battery is charged too, so the one who is charged has to be named.
_BILLED = (
    r"(?:(?:(?:was|were|been|got|get|getting|being|am|'m) (?:(?:i|we|my card|my account|just|also|still) )?)charged"
    r"|charg(?:ed|ing) (?:me|us|my (?:\w+ )?(?:card|account))|billed|debited|billing me|took (?:the |my |a )?payment)"
)

_REPORTS = {
    Harm.EXPOSED_DATA: (
        rf"\b(?:show(?:s|ed|n|ing)?|see(?:ing)?|saw|sent|received|got|display(?:s|ed)|contain(?:s|ed)|had|has|included"
        rf"|logged (?:me )?in(?:to| to)|listed) {_gap(3)}{_STRANGER}(?:\w+ (?:,|and) )*{_gap(2)}{_PRIVATE}"
        rf"|\b(?:my|our) {_gap(2)}{_PRIVATE}\w* {_gap(4)}(?:leaked|exposed|made public|publicly (?:visible|available)"
        rf"|in plain ?text|(?:sent|shown|visible) to (?:{_STRANGER}|strangers|the wrong (?:person|customer)))"
        rf"|\b(?:leak(?:s|ed|ing)|expos(?:es|ed|ing)) (?:all )?(?:of )?(?:my|our|customers?|users?) {_gap(2)}{_PRIVATE}"
        r"|\b(?:strangers|anyone|anybody|other (?:customers|users)) can (?:see|read|view|access) (?:all )?(?:my|our) "
        r"(?:private|personal|home|card|medical)"
    ),
    Harm.WRONG_CHARGE: (
        rf"\b{_BILLED} {_gap(5)}(?:twice|(?:two|three|four|[2-9]) times|double|the wrong (?:amount|price|card)"
        r"|by mistake|in error|without (?:my )?(?:permission|consent|authori[sz]ation))"
        rf"|\b{_BILLED} {_gap(5)}(?:after|though|despite) {_gap(3)}cancel"
        rf"|\b{_BILLED} {_gap(2)}for {_gap(4)}(?:never|did not) (?:order|buy|bought|receive|sign|authori|ma[dk]e)"
        rf"|\bcancell?ed\b.{{0,60}}\bstill {_gap(2)}(?:charged|billed|charging|billing)"
        r"|\b(?:double|wrongly|incorrectly) (?:- )?(?:charged|billed)|\b(?:was|were|been|got|you|they) overcharged"
        r"|\b(?:unauthori[sz]ed|fraudulent|duplicate) (?:charge|payment|transaction|withdrawal)"
    ),
    Harm.HEALTH: (
        r"\b(?:gave|gives|giving|got|get|had|have|developed|caused|triggered|(?:broke|came) out in"
        rf"|with) {_gap(4)}{_AILMENT}\b"
        r"|\bmade (?:me|us|my \w+) (?:violently |physically )(?:ill|sick)|\bmade my \w+ (?:\w+ )?(?:ill|sick|vomit)\b"
        rf"|\b(?:sick|ill|vomit\w*|threw up) {_gap(3)}after (?:eating|drinking|we ate|i ate|i drank)"
        r"|\b(?:caught (?:on )?fire|burst into flames|started (?:smoking|sparking)|battery (?:\w+ )?(?:exploded"
        r"|swelled|swollen))"
        r"|\b(?:burn(?:ed|t)|scalded|cut|sliced) (?:my|his|her) (?:\w+ 's )?(?:hand|finger|thumb|skin|leg|arm|lip"
        r"|foot)s?\b"
        r"|\b(?:ended up in|rushed to|taken to) (?:the )?(?:hospital|er|emergency room)\b|\b(?:nearly|almost) choked"
        rf"|\b(?:(?:piece|shard|bit|sliver)s? of|found (?:\w+ )?) ?(?:glass|metal) in(?:side)? (?:my|the|our|a)\b"
        rf"|\b(?:mou?ld|maggots) (?:in|on|inside) (?:my|the|our) (?:food|bag|jar|meal|package|packet|bottle)"
    ),
    Harm.LOST_DATA: (
        rf"(?<!accidentally )(?<!is )(?<!be )(?<!are )(?<!i )(?<!we )(?<!i have )(?<!i 've )(?<!i just )(?<!i even )"
        rf"\b(?:deleted|erased|wiped(?: out)?|destroyed|corrupted|overwrote) {_OWNED}{_WORK}\b"
        rf"|\blost {_OWNED}{_WORK}\b"
        rf"|\b{_OWNED}{_WORK} (?:(?:have|has|had|been|are|is|were|was|got|just|all|now|suddenly|completely"
        r"|permanently) )+"
        r"(?:gone|deleted|erased|wiped|lost|vanished|disappeared|corrupted)\b"
        rf"|\b{_AMOUNT} (?:of )?(?:my|our) (?:\w+ )?{_WORK} (?:vanished|disappeared)"
    ),
}
_PATTERNS = {harm: re.compile(pattern) for harm, pattern in _REPORTS.items()}
# Most clauses have none of these, and skip the long patterns.
_HINT = re.compile(
    r"lost|delet|eras|wipe|destr|corrupt|overwr|gone|vanish|disapp|charg|bill|debit|took|unauth|fraud|duplic|other|else"
    r"|differ|strang|leak|expos|public|plain|wrong|any(?:one|body)|rash|hives|allerg|poison|shock|blister|anaph|asthma"
    r"|burn|bites|\bill|sick|vomit|threw|fire|flame|smok|spark|batter|scald|cut|slic|hospital|\ber\b|emerg|chok"
    r"|glass|metal|mou?ld|maggot"
)
_NOT_A_REPORT = re.compile(
    r"\b(?:not|never|no|without|if|unless|would|could|might|will|should|afraid|worr\w+|hope|wish|thought|almost|nearly"
    r"|want|let|like|inability|case|how|whether|accidentally|avoid|prevent)\b"
    r"(?! (?:believe|know|sure|understand|only|idea))"
)
_FIGURE_OF_SPEECH = re.compile(r"\b(?:lol|lmao|jk|haha\w*|(?:me|us|is) (?:cancer|aids|ebola)|brain ?cells|rash of)\b")


def find_harm(tokens: Sequence[str]) -> Harm | None:
    """`tokens` are a clause's words, spelt out."""
    if not any(map(_hints_at_harm, tokens)) or _FIGURE_OF_SPEECH.search(text := " ".join(tokens)):
        return None
    for harm, pattern in _PATTERNS.items():
        if report := pattern.search(text):
            lead_in = re.split(r"[,.;] |\b(?:and|but|because)\b", text[: report.start()])[-1]
            if not _NOT_A_REPORT.search(lead_in):
                return harm
    return None


@lru_cache(maxsize=8192)
def _hints_at_harm(token: str) -> bool:
    return _HINT.search(token) is not None
