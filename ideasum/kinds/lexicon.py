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
    accessible accommodating accurate addictive adequate admire advantage affordable appealing appreciate aromatic
    astonishing attentive attractive balanced bargain beautiful beautifully beauty beneficial benefit better blazing
    bonus breathable breathtaking breeze bright capable capably caring charm charming cheerful classy clean clear
    clearly clever comfort comfortable comfortably comfy compact competent competitive compliment comprehensive
    concise confident consistent convenience convenient cosy courteous cozy crisp cushioned cute delicious dependable
    dream durable ease easily easy effective efficient efficiently effortless effortlessly elegant elegantly engaging
    enhance enlightening entertaining enthusiastic exceed excel excited exciting exquisite fair fascinating fast
    faultless finest flavorful flavourful flawless flexibility flexible fortunately fragrant fresh friendly fun
    functional generous gorgeous gracious grateful handy healthy heaven heavenly helped helpfully hospitable
    immaculate indispensable inexpensive informative ingenious innovative insightful inspiring instant instantly
    intelligent interesting intuitive invaluable inviting joy knowledgeable lightweight lively logical luxurious magic
    magical memorable modern neat nifty oasis organised organized painless paradise passionate peaceful personable
    plenty plush polished polite portable positive powerful practical praise precise pristine productive professional
    prompt promptly properly punctual quick quickly quiet rave readable reasonable reasonably refined refreshing
    relaxing relevant reliable reliably responsive revolutionary rewarding rich robust roomy safe savior saviour
    seamless seamlessly secure sharp silent silky simple simplicity sleek slick slim smart smooth smoothly snappy soft
    solid spacious speedy spotless spotlessly stable straightforward streamlined stunning sturdy stylish sublime
    success superior supportive tasty thorough thoughtful tidy timely tranquil transparent tremendous trust
    trustworthy ultimate unbeatable understandable unmatched upbeat usable valuable versatile vibrant vivid welcomed
    welcoming wholesome worth worthwhile yummy
""")
BAD = BAD_VERDICTS | word_set("""
    abrupt absurd acidic aggravating amateurish ambiguous angry annoyance arrogant average awfully awkward beware
    bitter blame bland bloat bloated bloatware blurry bore boring bother break broke broken bug buggy bulky bummer
    burden burnt careless chaos chaotic cheaply cheat choppy clog clumsy clunky clutter cluttered cockroach complain
    complaint complicated con condescending confuse confused confusing confusion convoluted corrupt corrupted costly
    counterintuitive crack cramped crash crippled crowded crummy cryptic cumbersome damage damp danger dangerous dated
    dead deceptive decline defect defective deficient delay deny depressing detract die difficult difficulty dim dingy
    dirty disappear disconnect disgusting dishonest dismissive disorganised disorganized disruptive distorted
    distracting downgrade downside drain drawback dud dull dusty error excessive expensive fade fail failure fake
    fault faulty fiasco fiddly filthy finicky flaky flaw flawed flicker flimsy fragile fraud freeze frozen fuss glitch
    glitchy grainy greedy grimy gripe gross grubby hang harm harmful harsh hassle headache heavy hiccup hideous
    hopeless horrific hurt ignore impossible inaccessible inaccurate inadequate incompatible incompetent incomplete
    inconsiderate inconsistent inconvenience inconvenient incorrect incorrectly indifferent inefficient inferior
    infuriating insecure insufficient insult intrusive invalid irrelevant irritate irritating issue itchy janky jerky
    junkware lack lacking lackluster lacklustre lag laggy late leak lemon letdown limitation limited lose loss lost
    loud lumpy malfunction marginal merely mess messy misbehave miserable misleading missing mistake mold moldy
    monotonous mould mouldy muffled musty nag nasty negative noise noisy nuisance obnoxious obsolete odor odour
    offensive outage outdated outrageous overcharge overcrowded overheat overpriced overrated overwhelm overwhelming
    pain painful painfully pester plague pollution pricey pricy problem problematic rancid rash redundant refuse
    reject repair repetitive restrictive ripoff rough rude ruin rushed rusty sad sadly scam scary scratch scratchy
    setback shabby shaky shallow shoddy shrink sick sketchy skimpy sloppy slow slowly slowness sluggish smelly snag
    soggy sour spoil squeak stain stained stale stall steal stink stress stressful struggle stuck stuffy stutter
    subpar suffer superficial surly tacky tasteless tedious temperamental tinny tiny tired tricky trouble troublesome
    ugly unable unavailable unbearable unclean unclear uncomfortable underwhelming unfair unfortunate unfortunately
    unfriendly unhelpful unimpressed unimpressive uninspired uninstall unintuitive unplayable unpleasant
    unprofessional unreadable unreliable unresponsive unsafe unsatisfactory unstable unusable unwanted upset vague
    vanish watery weak weird wobbly worn worry worrying worse wrinkle wrong
""")
