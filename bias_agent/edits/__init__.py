"""From findings to edits, and the one verifier that gates them."""
