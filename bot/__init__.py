"""The application: the command line and the Slack service."""
