"""Bingo: a card for each player, and the caller's cards."""
