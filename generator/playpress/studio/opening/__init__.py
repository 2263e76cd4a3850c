"""Turns what is dropped or pasted into a list, or into a whole project."""
