"""Carries on a game whose cards may be on paper."""
