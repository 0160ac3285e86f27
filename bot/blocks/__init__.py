"""Block Kit for each surface. Everything in here is pure: records in, blocks out."""
