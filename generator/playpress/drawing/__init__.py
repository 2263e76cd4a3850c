"""The scene that every writer draws, and text and built-in art as parts of it."""
