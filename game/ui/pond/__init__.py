"""The pond, as a place in a career and as a program of its own."""
