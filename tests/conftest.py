"""Shared set-up for every test."""

pytest_plugins = ["tests.slack.fixtures", "tests.storage.databases"]
