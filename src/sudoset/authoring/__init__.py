"""Checking and publishing data sets."""
