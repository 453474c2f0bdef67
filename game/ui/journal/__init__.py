"""The journal and its sections."""

from game.ui.journal import pictures as pictures  # registers them with `draw_picture`
