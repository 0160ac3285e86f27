"""Tables and their queries. Knows nothing of Slack, and does no analysis."""
