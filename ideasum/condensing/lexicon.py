"""The closed classes of English words that condensing treats specially."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


NEGATIONS = _set("not no never nothing none nobody neither nor without unable impossible barely hardly")

# Leaving one of these out would change what a clause claims.
HINGES = NEGATIONS | _set(
    "only too rarely seldom longer more less fewer most least enough back almost than instead same wrong other own "
    "few little twice ago elsewhere better worse"
)

# Leaving one of these out changes nothing.
FILLERS = _set(
    "very really so just also even actually absolutely extremely super quite pretty totally completely literally "
    "basically simply definitely honestly truly incredibly highly especially seriously please now then currently "
    "though however therefore thus anyway overall maybe perhaps probably somewhat rather fairly kinda ever already "
    "unfortunately sadly apparently obviously certainly generally personally exactly here such way bit else"
)

# Words that carry a sentence's grammar rather than its point.
LIGHT = FILLERS | _set(
    "be have do get go make take put come give let keep seem try want need wish would like able thing something "
    "anything everything stuff lot one people know think say tell see happen many much well still always"
)

# These cannot do without what follows them: "a lot of", "full of", "get to".
INCOMPLETE = _set(
    "be get go come put worth used lot kind sort type amount number couple bunch part piece waste lack ton plenty one some all "
    "most many much none any each rid full able due way ability option bit end rest use sense"
)

GOOD = _set(
    "good great excellent amazing awesome wonderful fantastic nice lovely perfect superb outstanding terrific "
    "brilliant fabulous incredible best"
)
BAD = _set("bad terrible awful horrible poor horrid dreadful lousy nasty weird strange odd funky worst atrocious")

# The clause that follows one of these is claimed to be true, unlike the one after "wish" or "hope".
ASSERTING = _set("think believe feel find notice realize realise say seem mean hate love like")
REASONS = _set("because since as")

# "I bought it in May" and "I use it for work" set the scene for a point; they are not one.
SCENERY = _set(
    "use buy purchase own download install stay try make order book start write give contact call go work do have "
    "get read take decide arrive check look request ask send receive update open click be"
)

# Nouns that hurried requests leave without the article that they need: "add dark mode".
COUNTABLE = _set(
    "mode option button feature way view app application version theme tab widget menu list setting tool filter "
    "table window page link icon shortcut function editor debugger browser explorer inspector manager viewer "
    "interface system bar folder subscription refund discount tutorial guide"
)
PARTICLES = _set("in out up down on off through over away to")
# Nouns for the product as a whole, which is "it": "great collaboration tool".
WHOLES = _set("app application tool product platform program software solution place way")
# Nouns that hold a place for the point: "the problem is that…".
SHELLS = _set("problem issue thing reason point complaint part fact")
FAILINGS = _set("crash freeze fail lag glitch hang disconnect")
MEASURES = _set("second minute hour day night week month year time star dollar pound euro percent")

FIRST_PERSON = _set("i we")
POINTERS = _set("it they this these that those them he she him her")
