"""The few things about a stop that matter between casts, without the cost of the whole chart."""

from game.engine.angler.conditions import Bandage
from game.engine.core.chart import present_stop
from game.engine.fishing import grounds, hold
from game.engine.game import Game
from game.engine.views.of_chart import rod_holds
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage import stops


class HereView(View, frozen=True, kw_only=True):
    overfull: bool
    bandage: Offer
    quarry_here: bool  # this is the lair, and the rod holds its fish
    fish_here: int  # the casts left
    unfished: bool  # rowing on would pass this ground by


def here(game: Game) -> HereView | None:
    """None at a landing."""
    world, voyage = game.world, game.state.voyage
    if not voyage:
        return None
    return HereView(
        overfull=hold.overfull(world),
        bandage=offer(world, Bandage()),
        quarry_here=present_stop(voyage).kind == "lair"
        and rod_holds(world, stops.quarry(world, voyage.last)),
        fish_here=grounds.casts_left(world),
        unfished=grounds.is_unfished(world),
    )
