"""Files that arrive from a page or go to one: where they are kept, and under which names."""
