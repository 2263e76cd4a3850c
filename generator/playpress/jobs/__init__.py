"""Whole jobs: each joins intake, a game, the validator and publishing."""
