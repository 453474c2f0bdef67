"""Challenges: one voyage that is the same for everyone, from its code to the verdict on a result."""
