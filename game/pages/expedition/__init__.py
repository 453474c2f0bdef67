"""What a player is told of an expedition: its route, its locks and its end."""
