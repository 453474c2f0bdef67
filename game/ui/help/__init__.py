"""Help for the screen on show."""
