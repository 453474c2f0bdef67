"""How the boons that a bot holds change its play."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.engine import views
from game.engine.catalog import Boon, Catalog
from game.engine.catalog.boons import stuffs_used
from game.engine.game import Game

_FLOW_PAYS = 4  # points of a price, over the fish to come, for each Flow and each boon that uses it
_STRAIN_PAYS = 6  # and for each Strain, on this fish


class Leaning(NamedTuple):
    """What a greedy answer stakes besides nerve, in points of the fish's price."""

    gain: float = 0
    loss: float = 0


def keeps_still(boons: Sequence[Boon]) -> bool:
    """Whether these boons ask for no twitching."""
    points = {trigger.on for boon in boons for trigger in boon.triggers}
    wanted = "unhurried" in points or any("stillness" in boon.uses for boon in boons)
    return wanted and "twitch" not in points


def may_twitch(game: Game) -> bool:
    return not keeps_still(views.boons_held(game))


def leaning(game: Game) -> Leaning:
    gain = loss = for_each_flow = 0.0
    for boon in views.boons_held(game):
        gains, flow_pays, scars = _stake_of(game.catalog, boon.id, boon.level)
        gain, loss, for_each_flow = gain + gains, loss - scars, for_each_flow + flow_pays
    return Leaning(gain, loss + (for_each_flow and for_each_flow * views.stuff_held(game, "flow")))


@cache
def _stake_of(catalog: Catalog, boon_id: str, level: int) -> tuple[int, int, float]:
    """What greed gains by a boon, what a slip loses for each Flow, and what a slip gains."""
    boon = catalog.boons[boon_id].at(level)
    used = stuffs_used(boon, ("flow", "strain"))
    gains = _STRAIN_PAYS * ("strain" in used) + 10 * any(one.on == "dared" for one in boon.triggers)
    scars = sum(term.add for term in boon.terms if term.when in ("scarred", "loose")) / 2
    return gains * level, _FLOW_PAYS * level * ("flow" in used), scars
