"""The angler's sheet: skills, crafts, the body and the character."""
