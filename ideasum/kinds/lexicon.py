"""Words that lean one way in feedback, whatever the product. A word matches by its spelling or by its lemma."""


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Verdicts say how good something is and nothing about why.
GOOD_VERDICTS = vocabulary("""
    a+ adore amaze amazing amazingly awesome best bravo brilliant cool decent delight delighted delightful enjoy
    enjoyable epic excellent exceptional fab fabulous fan fantastic favorite favourite fine flawless flawlessly gem glad
    good goood great gr8 happy helpful ideal impress impressed impressive incredible kudos legendary lifesaver love
    lovely luv magnificent marvellous marvelous nice nicely outstanding perfect perfection perfectly phenomenal pleasant
    pleased pleasure recommend recommended remarkable satisfied satisfy satisfying sensational spectacular splendid
    stellar superb terrific thrilled useful winner wonderful wonderfully wow
""")
BAD_VERDICTS = vocabulary("""
    abysmal annoy annoying appalling atrocious avoid awful bad badly boo bullshit crap crappy despise disappoint
    disappointed disappointing disappointment disaster disgrace disgraceful dislike dissatisfied dreadful dumb ew eww
    frustrate frustrated frustrating frustration garbage hate hated hell horrendous horrible horribly horrid idiotic
    joke junk lame lousy mediocre meh nightmare pathetic pointless poo poop poor poorly regret ridiculous rubbish
    shame shit shitty stupid suck sucks sucky terrible trash ugh unacceptable unhappy useless waste worst worthless yuck
""")

GOOD = GOOD_VERDICTS | vocabulary("""
    accessible accommodating accurate addictive adequate advantage affordable appealing appreciate aromatic attentive
    attractive balanced bargain beautiful beautifully beauty beneficial benefit better blazing bonus breathable
    breathtaking breeze bright capable caring charm charming cheerful classy clean clear clearly clever comfort
    comfortable comfortably comfy compact competent competitive comprehensive concise confident consistent convenience
    convenient cosy courteous cozy crisp cute delicious dependable durable ease easily easy effective efficient
    efficiently effortless effortlessly elegant engaging enlightening entertaining enthusiastic exceed excel excited
    exciting fair fascinating fast flavorful flavourful flexibility flexible fragrant fresh friendly fun functional
    generous gorgeous gracious grateful handy healthy heaven heavenly helped hospitable immaculate indispensable
    inexpensive informative innovative insightful inspiring instant instantly intelligent interesting intuitive
    invaluable inviting knowledgeable lightweight logical luxurious magic magical memorable modern neat organised
    organized painless paradise passionate peaceful personable plenty polished polite portable positive powerful
    practical precise pristine productive professional prompt promptly properly punctual quick quickly quiet readable
    reasonable reasonably refreshing relaxing relevant reliable reliably responsive rewarding rich robust roomy safe
    seamless seamlessly secure sharp silent silky simple simplicity sleek slick slim smart smooth smoothly snappy soft
    solid spacious speedy spotless stable straightforward streamlined stunning sturdy stylish success superior
    supportive tasty thorough thoughtful tidy timely tranquil transparent trust trustworthy understandable usable
    valuable versatile vibrant vivid welcoming worth worthwhile yummy
""")
BAD = BAD_VERDICTS | vocabulary("""
    abrupt absurd acidic aggravating ambiguous angry annoyance arrogant awkward bitter bland bloat bloated bloatware
    blurry bore boring bother break broke broken bug buggy bulky bummer burden burnt careless chaos chaotic cheaply
    choppy clumsy clunky clutter cluttered cockroach complain complaint complicated con condescending confuse confused
    confusing confusion convoluted corrupt corrupted costly counterintuitive crack cramped crash crowded cryptic
    cumbersome damage damp danger dangerous dated dead decline defect defective delay deny die difficult difficulty dim
    dingy dirty disappear disconnect disgusting dishonest dismissive disorganised disorganized disruptive distorted
    distracting downgrade downside drain drawback dull dusty error excessive expensive fade fail failure fake fault
    faulty fiddly filthy finicky flaky flaw flawed flicker flimsy fragile fraud freeze frozen glitch glitchy grainy
    greedy grimy gripe gross hang harm harmful harsh hassle headache hideous hurt ignore impossible inaccessible
    inaccurate inadequate incompatible incompetent incomplete inconsistent inconvenience inconvenient incorrect
    incorrectly inefficient inferior infuriating insecure insufficient intrusive invalid irrelevant irritate irritating
    issue itchy janky lack lacking lag laggy late leak lemon limitation limited lose loss lost lumpy malfunction mess
    messy misleading missing mistake mold moldy monotonous mould mouldy muffled musty nasty negative noise noisy
    obnoxious obsolete odor odour offensive outage outdated outrageous overcharge overcrowded overheat overpriced
    overrated overwhelming pain painful painfully pollution pricey pricy problem problematic rancid rash redundant refuse
    reject repetitive restrictive ripoff rough rude ruin rushed rusty sad sadly scam scratch scratchy shabby shallow
    shoddy shrink sick sloppy slow slowly slowness sluggish smelly soggy sour stain stained stale stall steal stink
    stress stressful struggle stuck stuffy stutter subpar suffer superficial tasteless tedious tinny tired tricky
    trouble ugly unable unavailable unbearable unclean unclear uncomfortable underwhelming unfair unfortunate
    unfortunately unfriendly unhelpful unintuitive unplayable unpleasant unprofessional unreadable unreliable
    unresponsive unsafe unstable unusable unwanted upset vague vanish watery weak weird wobbly worn worry worse wrinkle
    wrong
""")
