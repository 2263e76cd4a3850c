"""What a Dobble rulebook says and shows of one deck."""
