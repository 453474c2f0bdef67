"""Voyages: the chart, its stops, boons, and the way home."""
