"""The lasting ideas of one channel or file, and the pure functions that keep them up to date."""
