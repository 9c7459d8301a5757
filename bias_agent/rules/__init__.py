"""The pattern language, and sentences prepared for it."""
