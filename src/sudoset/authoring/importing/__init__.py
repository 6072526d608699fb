"""A workspace proposed from what a user already has: a tool list, and a log of calls."""
