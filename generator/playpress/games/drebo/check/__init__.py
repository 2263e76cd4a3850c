"""DREBO's validator. It has its own model of the die."""
