"""Reads word lists as teachers keep them. docs/lists.md gives the rules."""

from playpress.intake.wordlists.options import ListOptions
from playpress.intake.wordlists.reader import read_list

__all__ = ["ListOptions", "read_list"]
