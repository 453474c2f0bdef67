"""The water: fishing on it, and watching a script fish."""
