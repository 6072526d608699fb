"""Figures for a paper, at the width of a text block."""
