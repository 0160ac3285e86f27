"""Words that lean one way in feedback, whatever the product. A word matches by its spelling or by its lemma."""

from ideasum.words import word_set

# Verdicts say how good something is and nothing about why.
GOOD_VERDICTS = word_set("""
    a+ adore amaze amazing amazingly awesome best bravo brilliant cool decent delight delighted delightful enjoy
    enjoyable epic excellent exceptional fab fabulous fan fantastic favorite favourite fine flawless flawlessly gem
    glad good goood gr8 great happy helpful ideal impress impressed impressive incredible kudos legendary lifesaver
    love lovely luv magnificent marvellous marvelous nice nicely outstanding perfect perfection perfectly phenomenal
    pleasant pleased pleasure recommend recommended remarkable satisfied satisfy satisfying sensational spectacular
    splendid stellar superb terrific thrilled useful winner wonderful wonderfully wow
""")
BAD_VERDICTS = word_set("""
    abysmal annoy annoying appalling atrocious avoid awful bad badly boo bullshit crap crappy despise disappoint
    disappointed disappointing disappointment disaster disgrace disgraceful dislike dissatisfied dreadful dumb ew eww
    frustrate frustrated frustrating frustration garbage hate hated hell horrendous horrible horribly horrid idiotic
    joke junk lame lousy mediocre meh nightmare pathetic pointless poo poop poor poorly regret ridiculous rubbish
    shame shit shitty stupid suck sucks sucky terrible trash ugh unacceptable unhappy useless waste worst worthless
    yuck
""")

GOOD = GOOD_VERDICTS | word_set("""
    accessible accommodating accurate ace addictive adequate admirable admirably admire advantage affordable agile
    airy amazed ample appealing appetizing appreciate approachable aromatic astonishing astounding attentive
    attractive authentic awesomeness balanced bargain beast beautiful beautifully beauty beneficial benefit better
    blazing blessing bliss blissful bonus breathable breathtaking breeze bright brilliantly capable capably
    captivating caring catchy charm charming cheerful cheery cinch clarity classy clean clear clearly clever coherent
    comfort comfortable comfortably comfy commend commendable compact competent competitive compliment comprehensive
    concise confident considerate consistent convenience convenient conveniently cordial cosy courteous cozy crisp
    crunchy cushioned customizable cute dazzling decently delectable delicious deliciously dependable dependably
    desirable diligent distinctive divine dream durable eager ease easier easiest easily easy economical effective
    efficient efficiently effortless effortlessly elegant elegantly eloquent empower enchanting encouraging energetic
    engaged engaging enhance enlighten enlightening enrich entertain entertaining enthusiastic ergonomic exceed excel
    excellence excellently exceptionally excited exciting exemplary exhilarating expertly exquisite fabulously fair
    fancy fantastically fascinate fascinating fast faster fastest faultless finest flattering flavorful flavourful
    flexibility flexible fluid fond foolproof fortunately fragrant fresh friendly fun functional generous genius
    gentle glorious godsend goodness gorgeous graceful gracious grateful gratitude greatest handsome handy happily
    healthy heartwarming hearty heaven heavenly helped helpfully helpfulness honest hooked hospitable humorous
    illuminating immaculate impeccable impeccably impressively indispensable inexpensive informative ingenious
    innovative insightful inspiration inspirational inspire inspiring instant instantly instructive intelligent
    interesting intriguing intuitive intuitively invaluable inviting joy juicy keeper kindness knowledgeable lavish
    legible lighter lightweight likable lively logical lovable loyal lucid lush luxurious luxury magic magical
    masterful masterpiece memorable meticulous modern motivate motivating neat neatly nifty nimble nourishing oasis
    obliging optimal organised organized outperform outshine painless paradise passionate peace peaceful perk
    personable picturesque pleasantly pleasing pleasurable plenty plush polished polite portability portable positive
    potent powerful practical praise precise prettier pristine productive professional proficient prompt promptly
    properly proud punchy punctual quaint quick quicker quickly quiet quietly rave readable reasonable reasonably
    recommendable refined refreshing rejuvenate relax relaxed relaxing relevant reliable reliably remarkably resilient
    respectful responsive restful revolutionary rewarding rich robust roomier roomy rugged safe satisfaction
    satisfactory savior saviour scenic scrumptious seamless seamlessly secure sensible serene sharp shine silent silky
    simple simplicity simplify sincere skilled skillful sleek slender slick slim smart smooth smoother smoothly snappy
    snug soft solid solidly soothing sophisticated spacious sparkling speedily speedy spiffy splendidly spotless
    spotlessly stable stimulating straightforward streamlined strong stunning stunningly sturdy stylish sublime
    success successful successfully succinct suitable sumptuous superbly superior supple supportive surpass sweet
    swift swiftly talented tasteful tasty thankful thankfully thorough thoughtful thrive tidy timeless timely tranquil
    transparent treasure tremendous trust trustworthy trusty ultimate unbeatable unbeaten uncluttered uncomplicated
    understandable unforgettable unmatched unobtrusive unparalleled unrivalled upbeat uplifting upscale usable
    valuable versatile vibrant vibrantly virtue vivid warmly watertight welcomed welcoming wholesome witty wondrous
    workhorse worth worthwhile worthy yummy zippy
""")
BAD = BAD_VERDICTS | word_set("""
    abandon abrupt absurd abuse abusive ache acidic aggravate aggravating aggravation agony alarming amateurish
    ambiguous anger angry annoyance annoyingly anxious apathetic arduous arrogant ashamed average awfully awkward
    baffle baffling barren berate betray beware bitter bizarre blame bland bleak bloat bloated bloatware blotchy
    blurry bogus bore boring botch bother bothersome break breakage breakdown brick brittle broke broken bug buggy
    bulky bummer burden burnt careless chaos chaotic cheaply cheat chintzy choke choppy clog clueless clumsy clunk
    clunky clutter cluttered coarse cockroach collapse complain complaint complicate complicated con condescending
    confuse confused confusing confusingly confusion congested contaminate convoluted corrode corrupt corrupted costly
    counterintuitive crack crackle cramped crash crawl creak creaky creepy cringe crippled crooked crowded crude cruel
    crumble crummy cryptic cumbersome curse curt damage damp danger dangerous dated daunting dead dealbreaker deceive
    deceptive decline defeat defect defective deficiency deficient degrade delay dent deny deplorable depressing
    deprive despair destroy deteriorate detract die difficult difficulty dilapidated dim dingy dire dirty disadvantage
    disagree disappear disappointingly disastrous discolor discolour discomfort disconnect discourage discouraging
    discourteous disgust disgusting disheartening dishonest disjointed dismal dismay dismissive disorganised
    disorganized displeased displeasure disregard disrespectful disrupt disruptive dissatisfaction distort distorted
    distortion distract distracting disturb disturbing dizzy dodgy downfall downgrade downhill downside downtime drab
    drain drawback dread dreary dud dull dusty embarrass embarrassing embarrassment erratic erroneous error
    exasperating excessive exhausting exorbitant expensive extortionate fade fail failure fake fatal fault faulty
    feeble fiasco fiddly filthy finicky flaky flaw flawed flicker flimsy flop fool foolish foul fragile fraud fray
    freeze frighten frozen frustratingly fume furious fuss futile fuzzy garbled ghastly gimmick gimmicky glare glaring
    glitch glitchy gloomy gouge grainy greasy greedy grief grim grimy gripe gross grubby grumpy hang haphazard
    hardship harm harmful harsh hassle hazard hazardous headache heavy hiccup hideous hinder hindrance hiss hopeless
    horrific horror hostile humiliate hurt idiot ignore illegible illogical impatient imperfect impolite impossible
    impractical improper improperly inability inaccessible inaccuracy inaccurate inadequate inappropriate inattentive
    inaudible incapable incoherent incompatibility incompatible incompetence incompetent incomplete incomprehensible
    inconsiderate inconsistency inconsistent inconvenience inconvenient incorrect incorrectly indifferent inedible
    ineffective inefficient inept inexcusable inexperienced inferior infest inflexible infuriate infuriating
    inoperable insecure instability insufficient insult insulting interfere interference intermittent intermittently
    interrupt intolerable intrusive invalid invasive irk irrelevant irresponsible irritate irritating irritation issue
    itchy jam janky jarring jerky jitter jittery jumbled junkware lack lacking lackluster lacklustre lag laggy late
    laughable leak leaky lemon letdown liar limitation limited loathe loose lose loss lost loud ludicrous lukewarm
    lumpy mad maddening malfunction mangle marginal meager meagre meaningless merely mess messy mildew misbehave
    miserable misfortune misinform mislead misleading misplace misrepresent missing mistake mold moldy monotonous
    mould mouldy muffled mushy musty nag nasty nauseating needless needlessly negative neglect negligent noise noisy
    nonexistent nonsense nuisance obnoxious obscure obsolete obstruct odor odour offensive ordeal outage outdated
    outrage outrageous overcharge overcooked overcrowded overheat overkill overload overpriced overrated oversight
    overwhelm overwhelming pain painful painfully paltry panic paperweight peel peeve pester piss pitiful pixelated
    plague pollution pretentious pricey pricy problem problematic puny questionable ramble rancid randomly rant rash
    rattle redundant reek refuse regrettably reject reluctant remorse repair repetitious repetitive restrictive
    revolting rip ripoff rob rot rotten rough rude rudely rudeness ruin rushed rust rusty sad sadly scam scary scratch
    scratched scratchy scream screech screw scuff senseless setback shabby shaky shallow shameful shatter shoddy
    shortage shortcoming shrink sick silly sketchy skimpy slippery sloppy slow slowdown slowly slowness sluggish
    smelly smudge snag soggy sore sour spoil spotty squeak squeaky stain stained stale stall steal stink stinky
    strange stress stressful struggle stubborn stuck stuffy stupidity stutter subpar substandard suffer superficial
    surly swindle tacky tangle tarnish tasteless tatty tedious tedium temperamental terrifying thief threadbare tinny
    tired tiresome tiring torture toxic tragic tricky trouble troublesome ugly unable unannounced unappealing
    unattractive unavailable unbearable unbearably uncaring unclean unclear uncomfortable uncooperative undercooked
    underpowered underwhelming undesirable undrinkable uneven unexpectedly unfair unfinished unfit unfixable
    unfortunate unfortunately unfriendly unhealthy unhelpful unhygienic unimpressed unimpressive uninformative
    uninspired uninstall unintelligible uninteresting unintuitive unjust unkempt unlucky unnecessarily unnecessary
    unorganized unplayable unpleasant unpredictable unprepared unproductive unprofessional unreadable unrealistic
    unreasonable unreliable unresolved unresponsive unsafe unsanitary unsatisfactory unsatisfied unsatisfying
    unsightly unstable unstructured unsuccessful unsuitable unsupported untidy untrue untrustworthy unusable unwanted
    unwatchable unwelcoming unwieldy unwilling unworkable upset vague vanish vile violate warp watery weak weakness
    weird whine wobble wobbly woeful woefully wonky worn worry worrying worse worsen wreck wretched wrinkle wrong
    wrongly yell
""")

# Phrases that lean otherwise than their words do. They are written in lemmas: "let i down" is "let me down".
GOOD_PHRASES = """
    5 star, a must, a plus, a snap, a steal, above and beyond, as advertise, as describe, as promise, big plus,
    blow away, blow i away, bug free, difficult to fault, do the job, do the trick, every cent, every penny, eye open,
    eye opener, fit right, five star, game changer, get the hang, go strong, hard to beat, hard to fault, hassle free,
    hat off, high quality, hold up, in no time, job do, just right, just work, learn a lot, learn so much, life saver,
    light weight, like a champ, like a charm, like a glove, like a tank, like new, live up to, long battery,
    long last, look forward, look no far, look no further, low cost, low price, make sense, never look back,
    never miss, no big deal, no brainer, no doubt, on time, out of their way, pain free, pay off, piece of cake,
    pleasantly surprise, problem free, right away, save i, save time, second to none, spot on, stand out, step up,
    stress free, thank you, thumb up, time saver, top notch, top quality, trouble free, user friendly, walk distance,
    well build, well make, without a doubt, work fine, worry free
""".split(",")  # noqa: SIM905
BAD_PHRASES = """
    1 star, 2 star, a refund, act up, at good, at well, black screen, blank screen, blue screen, break down,
    cheap plastic, come apart, come loose, come off, cost extra, could be good, could be well, cut off, cut out,
    deal breaker, down the drain, drive i, fall apart, fall off, fall out, fall short, feed up, feel cheap, get hot,
    get stick, give out, give up, go black, go blank, go dead, go elsewhere, go wrong, good luck, hard time,
    high price, hit and miss, hit or miss, kick i, let down, let i down, lock up, look cheap, look elsewhere,
    low quality, mess up, money back, never again, no avail, no help, no long, no luck, no response, no use, no way,
    not a fan, nothing special, on hold, one star, only last, only work, out of date, out of order, over and over,
    pay extra, quit work, return it, return this, rip off, run down, run hot, save your money, screw up, send back,
    send it back, short battery, shut down, shut off, so call, stay away, steer clear, step back, stop work, take age,
    take forever, take hour, take it back, take too, think twice, thumb down, time consume, to be desire, too bad,
    too big, too high, too long, too low, too many, too much, too short, too small, two star, very hot, wear off,
    wear out, yet again, zero star
""".split(",")  # noqa: SIM905
