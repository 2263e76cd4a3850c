"""Deck files as people keep them, read as lists of cards."""
