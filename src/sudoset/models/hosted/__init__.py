"""Hosted models, through pydantic-ai at the model level."""
