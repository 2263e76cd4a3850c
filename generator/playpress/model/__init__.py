"""Frozen data, units, errors and the saved formats."""
