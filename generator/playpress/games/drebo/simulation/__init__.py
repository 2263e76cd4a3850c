"""Bots that play many games at once, and what their results say about fairness."""
