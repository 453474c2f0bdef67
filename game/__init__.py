"""Slackwater, a roguelite fishing adventure for the terminal."""
