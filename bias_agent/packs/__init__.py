"""Loads and validates the folders in `lexicons/`."""
