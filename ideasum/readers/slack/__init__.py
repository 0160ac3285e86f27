"""Slack's messages as feedback, for live collection and for exports alike."""
