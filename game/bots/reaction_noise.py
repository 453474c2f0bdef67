"""A bot's delays and mistakes, which come from the seed and the tick and leave the game's streams alone."""

from functools import lru_cache

from game.bots.profiles import Profile
from game.engine.core.streams import scramble


@lru_cache(maxsize=8)  # it is asked about one tell at every glance
def noise(seed: int, tick: int) -> int:
    """Give the same large number whenever it is asked about the same moment."""
    return scramble(seed ^ 0xB07, tick)


def reaction(profile: Profile, seed: int, tick: int) -> int:
    """Give the ticks that it takes to notice what happened at a tick."""
    quickest, slowest = profile.reaction
    spread, lapse = divmod(noise(seed, tick), 100)
    return quickest + spread % (slowest - quickest + 1) + (profile.lapse if lapse < profile.lapses else 0)
