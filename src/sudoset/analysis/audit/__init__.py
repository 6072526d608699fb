"""The refusal-source audit: why an agent did not act."""
