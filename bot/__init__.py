"""The application: the command line (`cli`), and the Slack service that `running` starts.

    collecting, importing ─► storage ─► analysing ─► answering ─► blocks ─► slack

`listeners` set this off for Slack's events and for people's requests, which `asking` reads, and `jobs` do so on a
timer. Both work with the `Bot` in `context`, ask `access` who may see what, and leave errors to `failures`.
"""
