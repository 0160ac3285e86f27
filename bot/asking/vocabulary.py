"""The words with which people frame a question about feedback, as opposed to its topic."""

import re

from ideasum.records import Kind


def _any_of(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'-])(?:{alternatives})(?![\w-])", re.IGNORECASE)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The asker's reason for asking: "I have a board meeting tomorrow, what ...".
PREAMBLE = re.compile(
    r"(?i)^(?:i|we|my|for|before|\w+ing)\b[^?]*?(?:[,.:;]| [-–—]) (?:so )?"
    r"(?=(?:what|which|how|who|any|can|could|is|are|do|has|have|give|show|tell|list|summari)\w*\b)"
)

# Phrases that hold a cue below without meaning it, as "I'd like" is no praise.
COURTESIES = _any_of(
    r"(?:i|we)(?:'d| would)? (?:just |really )?(?:like|love|want|need|wanted)|^(?:just )?(?:need|want|would l\w+)"
    r"|(?:look|sound|feel|seem)(?:s|ing)? like|good (?:morning|afternoon|evening)|if you (?:can|could|don't mind)"
    r"|(?:quick|a|one) question|thank you|at all|help me|so far|right now|these days|at the moment|if possible"
    r"|(?:bring|get) me up to (?:speed|date)|(?:should|must|to) (?:i |we )?(?:know|be aware) (?:about|of)$"
    r"|when you (?:get|have) a \w+|would be (?:great|good|nice)|by any chance|in a nutshell"
    r"|^(?:morning|afternoon|evening|howdy|hiya)(?=[!,.])|(?:hi|hey|hello) (?:all|team|folks|everyone)"
    r"|(?:before|ahead of|for) (?:the|my|our|today's|tomorrow's) (?:\w+ )?(?:meeting|stand-?up|sync|retro|planning"
    r"|all[ -]hands|town ?hall|offsite|kick-?off|qbr|1:1|deck|presentation|roadmap(?: review)?|prd|execs)"
)

# In this order, so that "don't like" and "would like" are gone before "like" is looked for.
KIND_CUES = {
    Kind.PROBLEM: _any_of(
        r"(?:not|\w+n'?t|least) (?:(?:people|customers|users|they) )?(?:like|love|enjoy|happy|satisfied|work)\w*"
        r"|complain\w*|problems?|issues?|bug(?:s|gy|ging)?|broke|broken|break(?:s|ing)|pain(?:[ -]?points?|s|ful)?"
        r"|grip(?:es?|ing)|grievances?|frustrat\w+|annoy\w*|irritat\w+|unhapp\w+|upset\w*|angr\w+|mad|furious"
        r"|dislik\w+|dissatisf\w+|disappoint\w*|wrong|struggl\w+|negative\w*|worst|bad|troubles?|fail\w*|bother\w*"
        r"|concern(?:s|ed)?|worr\w+|critici\w+|moan\w*|grumbl\w+|whin\w+|hurt\w*|blockers?|confus\w+|stuck|friction"
        r"|hat(?:es?|ed|ing)|fix|fixing|headaches?|defects?|sucks?|on fire|difficult(?:y|ies)|fed up|rant\w*|glitch\w*"
        r"|weakness\w*|shortcomings?|downsides?|(?:fall|let)\w* (?:short|\w+ down)|trip\w* (?:\w+ )?up|nuts|crazy"
    ),
    Kind.REQUEST: _any_of(
        r"request\w*|(?:ask|beg|call|clamou?r|hop|push|wait)\w*(?: us)?(?: most)? (?:for|to)|asks|wish\w*(?: list)?"
        r"|want\w*|would (?:\w+ )?(?:like|love)|suggest\w*|missing|lack\w*|(?:feature|product) ideas|build|add(?:ed)?"
        r"|needs?|demand\w*|improve\w*|happier|(?:do|be|doing|make \w+) better|enhancements?"
    ),
    Kind.QUESTION: _any_of(r"questions|faqs?|(?:keeps?|kept|often|always|frequently) ask\w*"),
    Kind.PRAISE: _any_of(
        r"prais\w+|lik(?:es?|ed|ing)|lov(?:es?|ed|ing)|enjoy\w*|happ(?:y|iest)|pleased|satisfied|positive\w*"
        r"|good(?: news)?|best|great|nice(?:st)?|kind(?:est| words)|appreciat\w+|kudos|favou?rites?|delight\w*|wins"
        r"|(?:go|went|do|did|work|get)\w* (?:well|right)|compliment\w*|rav(?:es?|ing)|strengths?|testimonials?"
        r"|excited|thrilled|impressed|glowing|shout-?outs?|fans?"
    ),
}

# "New" is left to the parser, since "the new editor" is a topic.
NEWS_CUES = _any_of(
    r"news|chang(?:ed|ing)|(?:any|what) changes|trend(?:s|ing)?(?: up)?|rising|on the rise|spik\w+|emerging|growing"
    r"|surg\w+|increasing|(?:getting|got|gotten) worse|different|unusual"
    r"|(?:blow|heat|pick|bubbl|flar|ramp|shoot|tick)ing up|taking off|(?:gain|gather)ing \w+|escalating|exploding"
    r"|climbing|upticks?|out of the ordinary|anomal\w+|surpris\w+"
)
NEW = _any_of("new|newest|fresh")

TOPIC_MARKER = _any_of(
    r"about|regarding|concerning|re|related to|relating to|in terms of|when it comes to|to do with"
    r"|on the (?:topic|subject) of"
)
TRAILING = re.compile(
    r"(?i)(?:(?:^|,? )(?:lately|recently|now|currently|please|pls|thanks|overall|in general|(?:the )?most(?: often)?"
    r"|here|in here|in this channel|anymore|yet|and|of|in the))+$"
)
WHOLE_PRODUCT = _any_of(r"us|it|them|me|products?|app|company|things|everything|anything|feedback|customers|users")
HELP = _any_of(
    r"^help$|what (?:can|do) you do|how (?:do|does|can) (?:i use|you work|this work)|who are you"
    r"|^(?:what |list )?commands|(?:can|could|should|do) i (?:ask|type)|what are you(?: for| able to| capable of|$)"
    r"|how (?:can|do) you help"
)
TLDR = _any_of(r"tl[;:]?dr|(?:summari[sz]e|summary of|sum up|recap(?: of)?) (?:this|the) (?:thread|conversation)")
FEEDBACK = _any_of("feedback|customers|users|reviews|complaints|requests")
GREETING = _any_of("hi|hello|hey")
PLEASANTRIES = _any_of(
    rf"{GREETING.pattern}|thanks|thank you|thx|ty|cheers|ok|okay|there|a (?:lot|ton)|(?:so|very) much|got it|will do"
    r"|(?:(?:that|this|it)(?:'s| is| was)? )?(?:(?:very|really|super|so) )?(?:cool|great|nice|perfect|awesome"
    r"|amazing|brilliant|helpful|useful|helps|interesting|makes sense|(?:exactly |just )?what i (?:needed|wanted))"
    r"|(?:good|great|nice) (?:job|work|bot|to know)|(?:much )?appreciated|appreciate it|never ?mind|nvm|noted"
)

ARTICLES = _words("a an the our my your their its this that these those")
# These frame a question ("what do users report?") unless they touch a topic word ("user roles", "dark theme").
TWO_FACED = _words(
    """
    customer user client member subscriber review reviews comment comments message messages channels report reports
    list share theme themes time times update updates voice response reactions check quick overview insights feature
    item items
    """
)
_ALWAYS_FRAME = _words(
    """
    what whats which who how why where when whether if there here it i me we us you they them anyone anybody someone
    everyone everybody anything something everything nothing any some all each every other else one ones lot lots bit
    is are was were be been being am do does did doing done don have has had having can could would should will may
    might must ca wo let get gets getting got gotten go goes going gone come comes coming came keep keeps make makes
    making made put putting seem seems start started stand stands standing drive drives driving cause causes causing
    try trying
    of in on at to for from with by around across over up out off into through toward towards among amongst down back
    together along as than and or but so not no then too only even ever yet well like away according based judging per
    via within inside throughout during after before without
    about regarding concerning re most more much many very really just still also again now currently lately recently
    mostly often usually generally overall mainly actually exactly commonly frequently repeatedly constantly basically
    briefly quickly please pls plz kindly thanks hi hey hello yo ok okay bot ideasum
    customers users people ppl folks clients subscribers buyer buyers shopper shoppers reviewer reviewers members
    community feedback channel say says saying said tell tells telling told talk talks talking talked think thinks
    thinking thought thoughts feel feels feeling feelings felt mention mentions mentioning mentioned reporting
    reported hear hearing heard write writing wrote written ask asking asked bring brings bringing brought raise
    raising raised discuss discussing discussed flag flagged flagging notice noticed noticing find finding findings
    found see seeing seen know look looks looking show showing give giving pull send run running hit hitting face
    facing experience experiencing react reacting reaction respond responding receive received land landing landed
    happen happening happened use using catch fill brief walk sum wonder wondering curious care focus prioritize
    prioritise understand learn rank pop popping popped crop cropping cropped surface attention aware
    tldr tl dr summarize summarise summary recap rundown roundup digest gist highlights takeaways breakdown lowdown
    snapshot picture idea ideas topic topics thing things stuff point points area areas features opinion opinions kind
    kinds sort sorts sentiment mood vibe vibes verdict word buzz take mind minds pulse story deal status state
    examples quotes related miss missed
    top main biggest big major key common commonest frequent popular important urgent serious recurring pressing
    latest recent current general short first next few number three five ten hot loudest interesting notable worth
    """
)
FRAME = ARTICLES | TWO_FACED | _ALWAYS_FRAME
