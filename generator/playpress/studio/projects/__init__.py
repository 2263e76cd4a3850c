"""Projects: one list with any number of games, and the folders that they are saved in."""
