"""Reads word lists as teachers keep them."""
