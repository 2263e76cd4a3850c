"""Outlines and the layout search. It knows no game."""
