"""A policy in the Cedar language. It needs the `cedar` extra, which is imported late."""
