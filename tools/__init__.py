"""For whoever works on the game: the translation catalogues, and the README's pictures."""
