"""What people are shown and what they change: stored ideas as summaries, threads to sum up, and edits to ideas."""
