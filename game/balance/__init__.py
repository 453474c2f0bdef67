"""Measure the economy, with the real engine and the real bots."""
