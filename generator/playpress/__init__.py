"""Print tabletop games."""
