"""The list of saved anglers."""
