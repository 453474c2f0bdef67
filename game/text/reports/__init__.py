"""Views put into plain sentences: all that a screen shows, for those who read it a line at a time."""
