"""The pages of the angler's sheet."""
