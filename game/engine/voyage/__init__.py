"""Voyages: the chart, its stops and the way home."""
