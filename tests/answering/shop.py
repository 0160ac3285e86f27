"""Made-up feedback for an imaginary app, and ways to read what the bot sent."""

from datetime import timedelta

from tests.slack.workspace import walk

SEARCH = ("Search is slow", "The search is really slow", "Search is so slow today", "Your search is far too slow")
DARK_MODE = ("Please add a dark mode", "Please add dark mode to the app", "I wish you would add a dark mode")
EDITOR = ("I love the new editor", "Love the new editor", "We all love the new editor")
OLD_NEWS = (*SEARCH, *DARK_MODE, *EDITOR)
OUTAGE = (
    "Checkout fails with my card",
    "The checkout fails with every card",
    "Checkout fails when I pay by card",
    "Checkout keeps failing with my card",
    "Card checkout fails every time",
    "Checkout fails with my credit card",
    "The checkout fails with my debit card",
    "Checkout fails with a card payment",
)


def say(slack, channel, texts, ago=timedelta()):
    """Each text comes from another customer. Returns their ts."""
    return [slack.post(channel, text, slack.add_user(slack.new_id("customer")), ago=ago) for text in texts]


def listed(sent):
    """The labels in the menu of ideas, which has those of the list."""
    return [option["text"]["text"] for node in walk(sent.blocks) for option in node.get("options", [])]


def open_idea(slack, sent, word, user=None):
    label = next(label for label in listed(sent) if word in label.lower())
    return slack.click(sent, label, user)[-1]


def shows_feedback(sent):
    return any("slow" in one.words or b"slow" in one.payload.get("content", b"") for one in sent)
