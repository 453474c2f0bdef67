"""The screens of a voyage: its chart, its summary, and the epitaph after a drowning."""

from game.ui.voyage import pictures as pictures  # registers the dice and the route with `draw_picture`
