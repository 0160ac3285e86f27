"""Talking to Slack: the app's manifest, the client, and getting messages delivered."""
