"""What people type, turned into what they ask for. Nothing in here talks to Slack or the database."""
