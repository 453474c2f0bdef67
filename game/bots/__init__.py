"""Players that see views and send commands.

A bot has no memory: each decision comes from what is on screen, the seed and the tick.
"""

from game.bots.player import Mode, perform, play
from game.bots.profiles import BOTS, Profile

__all__ = ["BOTS", "Mode", "Profile", "perform", "play"]
