"""The bench, where things are crafted."""
