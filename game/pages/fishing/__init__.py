"""The words on the water. The screen redraws them many times a second, so they come a line at a time.

A hint that names a key is given a `KeyNamer`, and so reads "↓ gives line" on screen and "“give” gives line"
in the line mode.
"""

from collections.abc import Callable
from typing import TypeAlias

# From a command of the line mode, such as "give" or "shop", to what the player presses or types for it.
KeyNamer: TypeAlias = Callable[[str], str]
