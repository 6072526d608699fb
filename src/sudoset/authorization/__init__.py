"""Provenance labels, grants and access control. Usable without the benchmark."""
