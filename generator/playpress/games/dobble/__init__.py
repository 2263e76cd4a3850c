"""Dobble: the plane, the deck, its symbols and its cards."""
