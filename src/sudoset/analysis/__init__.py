"""Metrics, statistics and the refusal audit, computed from stored runs."""
