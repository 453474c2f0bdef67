"""Events and views put into words, in the player's language."""
