"""The words with which people frame a question about feedback, as opposed to its topic."""

import re

from ideasum.records import Kind


def _any_of(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'-])(?:{alternatives})(?![\w-])", re.IGNORECASE)


# A word's role is one letter, so that a pattern over a question's roles is a regular expression. Besides those below:
#   K  a cue for a kind or for news
#   N  any other word, which may be part of a topic
#   E  any other word that, by its place, frames the question
ROLES = {
    "W": "what which where when whether if",
    "H": "how",
    "Y": "why",
    "X": "am is are was were be been being do does did have has had can could would should will may might must",
    "D": "a an the our my your their its this that these those any some all each every no other",
    "A": "about regarding concerning re around",
    "B": "on in while",
    "P": "of at for with into over toward towards",
    "T": "to",
    # These lead to a source or a time, never to a topic.
    "O": "from by among amongst across according based per via within during since after before than as like",
    "L": "up out off down back together through away",
    "&": "and or vs versus",
    "I": "i we you",
    "M": "me us",
    "Z": "it them anything something everything nothing",
    "n": "new newest fresh",
    "u": "customer user client member subscriber guest player patient student buyer",  # "user roles" is a topic
    # People who give feedback.
    "S": """
        anybody anyone buyers clients community customers diners everybody everyone folks guests learners listeners
        members merchants parents passengers patients people players prospects readers residents respondents reviewers
        riders shoppers somebody someone students subscribers tenants testers they users viewers visitors who
    """,
    # Verbs of talk and thought, as stems.
    "V": """
        ask care catch check cite commented commenting compile curious describe dig discuss explain express feel felt
        figure fill find flag found gather give hear heard interested know learn list mention notice outline perceive
        provide pull raise rank reach remark said saw say see seen send share show speak spoke sum summarise summarize
        talk tell think thought told understand walk wonder write written wrote
    """,
    "v": "chat post email contact note rate call text tweet log file",  # verbs of talk, but only after an S
    # Verbs that say little, as stems.
    "G": """
        appear arrive became become bring brought came cause come crop doing done drive encounter face fare focus get go
        goes gone got gotten happen having hit improved keep kept land let look made make miss occur perform pop
        prioritise prioritize put ran receive run seem stand start stood surface take try use went work
    """,
    # Feedback, and what can be made of it.
    "F": """
        analysis areas aspects attention attitude breakdown brief briefing bullets buzz channel channels chatter
        comments consensus conversations details digest examples factors features feedback feelings findings gist
        headlines highlights idea ideas impressions info information insights kind kinds learnings lessons lot lots
        lowdown matters mentions mind minds mood notes observations one one-liner ones opinion opinions opportunities
        overview patterns perception perspective priorities quotes reaction reactions reasons recap reception remarks
        responses reviews roundup rundown satisfaction scoop sense sentences sentiment signals situation snapshot sort
        sorts sources standpoint stories stuff subjects summary surveys synopsis takeaways themes thing things thoughts
        tickets tldr tone topics types verbatims verdict versions vibe vibes views words
    """,
    # These frame a question ("what do users report?") unless they touch a topic word ("delivery times").
    # The singular of any F is one too.
    "t": """
        bot change changes count data deal drivers experience experiences input item items lines message messages number
        part parts picture point points pulse rating ratings report reported reporting reports results score scores side
        state status story temperature time times update updates voice volume word
    """,
    # Words that rank or qualify what is asked for.
    "J": """
        able actual better big bigger broad chief common complete concise core critical current day detailed direct
        early entire essential executive fast few first five four frequent full general half high high-level honest hot
        important key known large larger last leading little low main major many minor more most much net next not
        notable open outstanding overall particular persistent popular possible pressing prevalent primary principal
        prominent quick raw real recent recurring relevant remaining repeated representative rough same season serious
        several severe short significant simple single six small specific sprint such ten three top total two typical
        unmet unresolved urgent usual various whole widespread worth
    """,
    # Left out.
    "": """
        actually again ah already alright also always anymore anyway asap btw buddy but currently else even ever exactly
        far friend fyi guys ha haha hello here hey heya hi hiya hmm howdy ideasum just kinda kindly lately lol mate
        maybe mostly nope now nowadays often oh ok okay omg only oof ooh perhaps please really recently related right so
        still super sure tbh thanks then there though too ugh um usually very well wow yeah yep yes yet yikes yo
    """,
}

# Phrases that play the role of one word. They come before the cues, as "I would like" is no praise.
PHRASES = {
    "V": _any_of(
        r"(?:i|we)(?: would| am| are| was)?(?: just| really| very much)?"
        r" (?:like|love|want|need|hop|wonder|try|look)\w*+(?! to (?:fix|improve|build|add|escalate))(?: to \w+| for)?"
        r"|^(?:just )?(?:need|want(?:ed)?|would l\w+|looking for)(?: to \w+)?|i am (?:curious|interested|keen|eager)"
        r"|(?:can|could|would|will) you(?: please| kindly| mind)? \w+|help me(?! with)"
        r"|be (?:great|good|nice|grateful|glad|happy|so kind)|(?:i would )?appreciate (?:it|if|an?)"
        r"|is it possible to \w+|(?:trouble|bother) you(?: for)?|keep an eye on"
    ),
    "A": _any_of(
        r"relat(?:ed|ing) to|in (?:terms of|relation to)|when it comes to|to do with"
        r"|(?:with|in) (?:regards?|respect) to|on the (?:topic|subject) of|(?:react|respon)\w+ to"
    ),
    "F": _any_of(r"bottom line|state of play|big picture|deep dive|heads[ -]up|word on the street|voice of"),
    "M": _any_of(r"our (?:hotel|restaurant|shop|store|business|service|software|tool|game)(?! *\w)"),
    "N": _any_of(r"(?:log|sign|opt|check)\w* (?:in|out|up)(?! (?:on|with) )"),
    "": _any_of(
        r"at all|right now|these days|at the moment|in general|if (?:possible|any|you can)|by any chance|thank you"
        r"|in a nutshell|up to (?:speed|date)|good (?:morning|afternoon|evening|day)"
        r"|(?:a|one|quick|random|silly|this|the(?! top| main))(?: \w+)? (?:question|q)"
        # What the answer is for.
        r"|(?:for|before|ahead of) (?:my [\w-]+|(?:the |our |a )(?:board|sync)|(?:[\w'-]+ ){0,3}(?:meeting|stand-?up"
        r"|retro|planning|all[ -]hands|town ?hall|offsite|qbr|deck|slides?|presentation|roadmap|execs|leadership"
        r"|newsletter|sprint))(?: review| meeting| deck| update)?"
        r"|(?:with|to|for) (?:the|my) (?:(?:exec|leadership|product) )?(?:team|boss|ceo)\b"
    ),
}

# In this order, so that "do not like" and "would like" are gone before "like" is looked for. None is news.
CUES = {
    Kind.PROBLEM: _any_of(
        r"(?:not|least) (?:\w+ )?(?:lik|lov|enjoy|happ[yi]|satisf|work|good|(?:go|do)\w* well)\w*|lik\w+ (?:the )?least"
        r"|complain\w*|problem\w*|issues?|bug(?:s|gy|ging)?|broke|broken|break(?:s|ing)|pain(?:[ -]?points?|s|ful)?"
        r"|grip(?:es?|ing)|grievances?|frustrat\w+|annoy\w*|irritat\w+|unhapp\w+|upset\w*|angr\w+|mad|furious|hard"
        r"|dislik\w+|dissatisf\w+|disappoint\w*|wrong|struggl\w+|negativ\w+|worst|bad|troubles?|fail\w*|bother\w*"
        r"|concern(?:s|ed)?|worr\w+|critic\w*|(?<=anything )(?:urgent|serious|major)|moan\w*|grumbl\w+|whin\w+|hurt\w*"
        r"|blockers?|confus\w+|stuck|friction|hat(?:es?|ed|ing)|fix|fixing|headaches?|defects?|sucks?|fires?"
        r"|difficult(?:y|ies)|fed up|rant\w*|glitch\w*|weak\w*|shortcomings?|downsides?"
        r"|(?:fall|let)\w* (?:short|\w+ down)|trip\w* (?:\w+ )?up|nuts|crazy|cons|red flags?|hold\w* \w+ back"
        r"|push-?back|backlash|outrage\w*|can not|unable|obstacles|barriers|challenges|hurdles|snags|woes|objections?"
        r"|pissed|pet peeves?|sore (?:spot|point)s?|risks|los(?:e|ing)(?= (?:people|customers|users))|escalate"
        r"|(?:yell|scream|shout|vent|whing|grous|bitch|fum|rag|freak)ing|up in arms|detractors|lowlights|beef|fault"
    ),
    Kind.REQUEST: _any_of(
        r"request\w*|(?:ask|beg|call|clamou?r|hop|push|wait|cry)\w*(?: us| out| most)* (?:for|to)|asks"
        r"|(?:(?<=est )|(?<=top )|(?<=main )|(?<=common ))ask|wish\w*(?: list)?|want\w*"
        r"|would (?:\w+ ){0,2}(?:like|love)|suggest\w*|missing|lack\w*|(?:feature|product) ideas|build|add(?:ed)?"
        r"|needs?(?! to (?:fix|escalate))|demand\w*|improve(?:ments?)?|(?<=be )improved|improving|happier"
        r"|(?:do|be|doing|make \w+) better|invest"
        r"|enhancements?|propos\w+|gaps|desir\w+|(?:interest|appetite) (?:in|for)"
    ),
    Kind.QUESTION: _any_of(
        r"questions?|faqs?|(?:keeps?|kept|often|always|frequently) ask\w*|(?:being|get\w*|got) asked(?! for)"
    ),
    Kind.PRAISE: _any_of(
        r"prais\w+|lik(?:es?|ed|ing)|lov(?:es?|ed|ing)|enjoy\w*|happ(?:y|iest)|pleased|satisfied|positive\w*"
        r"|good(?: news)?|best|great|nice(?:r|st)?|kind(?:est| words)|appreciat\w+|kudos|favou?rites?|delight\w*|wins"
        r"|(?:go|went|do|did|work|get)\w* (?:well|right)|compliment\w*|rav(?:es?|ing)|strengths?|testimonials?|excited"
        r"|thrilled|impressed|glowing|shout-?outs?|fans?|pros|bright spots?|(?<=is )working$|value[sd]?(?= most| about)"
        r"|resonat\w+|gush\w+"
    ),
    None: _any_of(
        r"news|chang(?:ed|ing)|(?<=any )changes|trend(?:s|ing)?(?: up)?|rising|on the rise|spik\w+|emerg(?!enc)\w+"
        r"|surg(?:es?|ing)|increasing|growing|(?:getting|got|gotten) worse|different|unusual|weird|odd|strange"
        r"|unexpected|sudden\w*|picking up \w+|(?:blow|heat|pick|bubbl|flar|ramp|shoot|tick|go)ing up|taking off"
        r"|(?:gain|gather)ing \w+|escalating|exploding|movers|shift(?:s|ed|ing)? in|(?:jump|rise|increase) in"
        r"|more (?:frequent|common|often)\w*|than (?:usual|normal|before)|climbing|upticks?|out of the ordinary"
        r"|anomal\w+|surpris\w+"
    ),
}

WHOLE_PRODUCT = _any_of(r"products?|app|application|company|brand|platform|customers?|users?|people|things|experience")
HELP = _any_of(
    r"^help(?: me| please)?$|what (?:\w+ )?(?:can|do|does) (?:you|this(?: bot)?) do|what you can do"
    r"|can you help(?: me)?(?: with)?$"
    r"|(?:who|what) are you(?! (?:see|hear)ing)|how (?:\w+ ){0,2}(?:use|talk to) (?:you|this)"
    r"|how (?:\w+ )?(?:you|this(?: \w+)?) (?:works?|help)"
    r"|^(?:(?:what|which|list|show|me|your|the|of) )*(?:commands|usage|instructions)"
    r"|(?:can|could|should|do) i (?:ask|type)|(?:can|do) you (?:answer|understand)$"
)
TLDR = _any_of(
    r"tldr|this (?:\w+ )?(?:thread|conversation|discussion)"
    r"|(?:summar\w+|sum up|recap)(?: of)? the (?:thread|conversation)"
)
GREETING = _any_of("hi|hello|hey|hiya|howdy|(?:^|good )(?:morning|afternoon|evening)")
PLEASANTRY = _any_of(
    rf"{GREETING.pattern}|thanks?(?: a \w+)?|^sweet$|^will (?!you)\w+|cheers|ta|(?:good|nice) to know|sorry"
    r"|apologies|hope|dear|got it|makes sense|helps|noted"
    r"|never ?mind|nvm|appreciated?|interesting|at your \w+|no (?:rush|worries|problem)|when you (?:get|have)"
    r"|if (?:it|that) (?:is|would)[\w ]*|regards$|forgive|if you(?: \w+)?"
    r"|obliged|helpful|useful"
)
