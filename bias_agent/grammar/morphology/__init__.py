"""Analyses and generates word forms from a pack's tables. It knows no language of its own."""
