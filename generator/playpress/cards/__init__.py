"""Any game's cards: shapes, colors, backs, boxes and the print set-up."""
