"""Designing a new angler."""
