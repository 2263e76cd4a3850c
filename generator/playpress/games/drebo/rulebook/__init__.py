"""What a DREBO rulebook says and shows of one game."""
