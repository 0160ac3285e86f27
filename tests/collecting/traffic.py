"""A busy channel, made up."""

from tests.slack.workspace import ALICE, BOB, CAROL

_THINGS = ("search", "export", "checkout", "calendar", "invoice", "login page")
_FAULTS = ("is slow", "keeps crashing", "shows an error", "is confusing")


def act_at_random(slack, channel, chance, count):
    """Post, reply, edit and delete. Every reply is a customer's, so every message is feedback."""
    messages = slack.channels[channel].messages
    for _ in range(count):
        text = f"The {chance.choice(_THINGS)} {chance.choice(_FAULTS)} on build {chance.randrange(10**6)} for me too"
        user, roll = chance.choice((ALICE, BOB, CAROL)), chance.random()
        with slack.lock:
            present = [ts for ts, m in messages.items() if "subtype" not in m and "bot_id" not in m]
        if roll < 0.45 or not present:
            slack.post(channel, text, user)
        elif roll < 0.65:
            earliest = chance.choice(present[:25])
            slack.post(channel, text, user, thread=messages[earliest].get("thread_ts", earliest))
        elif roll < 0.88:
            slack.edit(channel, chance.choice(present), text)
        else:
            slack.delete(channel, chance.choice(present))
