"""Sources of scores."""
