"""Flashcards: a question in front, and its answer behind."""
