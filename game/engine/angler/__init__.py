"""The angler: made, tired, moved, and in the end succeeded."""
