"""A stream of events, repeated and out of order, to a service that is killed again and again."""

import random
from collections import Counter, deque
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

from tests.collecting.traffic import act_at_random
from tests.slack.fake import wait_for

IN_FLIGHT = 8
REPEATED = 0.1
# An event arrives up to this many places late.
DISORDER = 50


def stream_with_kills(slack, service, channel, events, kills, lossy, seed=0):
    """Returns a tally. If `lossy`, Slack never resends what a kill cut off, nor what happens while the service is down.

    Otherwise it resends whatever was not acknowledged.
    """
    chance, tally, deliver = random.Random(seed), Counter(), service.transport(slack)
    share, left = divmod(events, kills + 1)
    waiting = deque()
    for life in range(kills + 1):
        is_last = life == kills
        count = share + left * is_last
        missed = count // 10 if lossy and not is_last else 0
        waiting.extend(_jumbled(_happenings(slack, channel, chance, count - missed), chance))
        lifetime = None if is_last else int(len(waiting) * chance.uniform(0.6, 0.95))
        unacknowledged = _send(waiting, deliver, service, lifetime, tally)
        assert not (is_last and unacknowledged), service.log
        tally["cut off"] += len(unacknowledged)
        if not lossy:
            waiting.extend(unacknowledged)
        if not is_last:
            tally["missed"] += len(_happenings(slack, channel, chance, missed))
            wait_for(lambda: service.mode == "http" or not slack.socket_mode.connections)
            service.start()
            wait_for(lambda: service.mode == "http" or slack.socket_mode.connections)
    service.wait_for_empty_inbox()
    return tally


def _happenings(slack, channel, chance, count):
    start = len(slack.events)
    with slack.app_down():
        act_at_random(slack, channel, chance, count)
    return slack.events[start:]


def _jumbled(envelopes, chance):
    places = [place for place in range(len(envelopes)) for _ in range(1 + (chance.random() < REPEATED))]
    return [envelopes[place] for place in sorted(places, key=lambda place: place + chance.uniform(0, DISORDER))]


def _send(waiting, deliver, service, lifetime, tally):
    """Send until `lifetime` events have gone, and kill the service with several in flight. Returns those cut off."""
    sent, in_flight = {}, set()
    with ThreadPoolExecutor(IN_FLIGHT) as pool:
        while waiting and len(sent) != lifetime:
            if len(in_flight) == IN_FLIGHT:
                in_flight = wait(in_flight, return_when=FIRST_COMPLETED).not_done
            envelope = waiting.popleft()
            in_flight.add(future := pool.submit(deliver, envelope))
            sent[future] = envelope
        if lifetime is not None:
            service.kill()
            tally["kills"] += 1
    tally["deliveries"] += len(sent)
    return [envelope for future, envelope in sent.items() if future.result() is None]
