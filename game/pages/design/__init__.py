"""The pages on which a new angler is designed."""
