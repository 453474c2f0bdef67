"""Shadows, the cast, the bite and the fight."""
