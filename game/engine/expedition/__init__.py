"""Expeditions: one voyage over several waters, with a toll at the end of each."""
