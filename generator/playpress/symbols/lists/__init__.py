"""Reads word lists as teachers keep them. docs/lists.md gives the rules."""
