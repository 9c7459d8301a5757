"""Offsets, masks, sentences, tokens and language identification. Nothing here changes the text."""
