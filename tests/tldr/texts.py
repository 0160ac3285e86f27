"""Made-up texts."""

ARTICLE = """\
The city council voted on Tuesday to replace the old harbour bridge, which has been closed since a storm in March.
The new bridge will cost 40 million pounds and should open in 2031.
It will carry buses, bicycles and pedestrians, but no private cars.
Furthermore, the council promised a free ferry across the harbour while the bridge is being built.
Shop owners near the harbour say that trade has halved since the bridge closed.
One of them keeps a parrot named Admiral behind the counter.
Engineers found that repairing the old bridge would cost nearly as much as a new bridge.
They blamed decades of salt water for the damage.
The weather stayed mild throughout the evening.
Opponents of the plan want the council to let cars use the bridge at night.
"""

EMAIL = """\
From: Ann <ann@example.com>
Subject: Launch

Hi team,

The launch has moved to 14 September because the security review of
the billing service is taking longer than planned. The review found two
faults in the billing service. Marketing has already drafted the launch
post. Also, please send me your new timelines by Friday. Let me know if
you have any questions.

Best,
Ann
"""

INCIDENT = [
    "Hey all! Checkout is failing for customers who use Apple Pay since this morning's release.",
    "Let me check the payment logs.",
    "Same here, I can reproduce it on iOS 17.4.1 with a Visa card.",
    "Card payments and PayPal are fine, only Apple Pay fails.",
    "of course it happens on a Friday",
    "Turns out the merchant certificate expired at midnight.",
    "I uploaded a new certificate and checkout works again.",
    "Thanks so much everyone for the quick help!",
    "Can you email the affected customers by Monday?",
]


def said(summary):
    return [sentence.text for sentence in summary.sentences]
