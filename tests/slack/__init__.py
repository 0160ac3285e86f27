"""A strict fake Slack on loopback. The `slack` fixture is one, wired to the real Bolt app.

    channel = slack.add_channel("feedback")         # also private=, shared=, members=; the bot is not in it yet
    slack.post(channel, "Search is slow", user=BOB, thread=None, ago=timedelta(days=3))    # -> ts
    slack.invite(channel)                           # by ALICE; from now on the bot gets the channel's events
    run_jobs()                                      # backfill, analysis, digests: every job, once
    [answer] = slack.command("summarize", channel=channel, user=GUEST)
    assert answer.visible_to == GUEST and "slow" in answer.words
    slack.click(answer, "Share")                    # likewise mention, direct_message, shortcut, submit, open_home

Each action returns what the bot sent because of it, once its background work is done. `slack.sent` keeps all of that,
and `slack.calls` every API call. `slack.fail("users.info", "fatal_error")` makes a method fail.

| Module | Part of Slack |
|---|---|
| workspace | People, channels, messages and files |
| web_api, block_limits | The methods, their scopes and errors, and what Block Kit refuses |
| server | HTTP: the Web API, `response_url` and file hosting |
| transports | Ways to reach the app: Bolt in this process, Socket Mode, signed HTTP |
| fake | What people do, and the payloads that it causes |
"""
