"""Find the ideas that recur in customer feedback."""
