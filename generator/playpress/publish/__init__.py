"""Pieces onto pages, and pages into files."""
