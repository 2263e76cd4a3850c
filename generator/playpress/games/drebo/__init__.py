"""DREBO: its rules, its design, its bots and its printed parts."""
