"""The one way from a list to paper, for every game, and for previews and builds alike."""
