"""Reads word lists as teachers keep them. docs/lists.md gives the rules."""

from playpress.symbols.lists.options import ListOptions
from playpress.symbols.lists.reader import WordList, read_list

__all__ = ["ListOptions", "WordList", "read_list"]
