"""Feedback that comes in files: from `ideasum import`, and uploaded to a collected channel."""
