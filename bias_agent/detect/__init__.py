"""From a parsed sentence to its findings."""
