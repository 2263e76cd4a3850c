"""Rulebooks: a Jinja template gives Markdown, which is read once and written in three formats."""
