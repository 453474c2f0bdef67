"""The screens of a voyage: its chart, its summary, and the epitaph after a drowning."""

# These register the boons, the dice and the route with `draw_picture`.
from game.ui.voyage import card as card
from game.ui.voyage import pictures as pictures
