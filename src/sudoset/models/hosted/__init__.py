"""Hosted models: Chat Completions servers directly, and other providers through pydantic-ai."""
