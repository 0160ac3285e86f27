"""Grouping: clauses in, a label for each out. Neither method is told the number of ideas."""
