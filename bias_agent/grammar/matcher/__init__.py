"""The pattern language of the packs."""
