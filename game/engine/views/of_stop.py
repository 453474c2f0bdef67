"""The few things about a stop that matter between casts, without the cost of the whole chart."""

from game.engine.angler.conditions import Bandage
from game.engine.core.chart import present_stop
from game.engine.fishing import grounds, hold
from game.engine.game import Game
from game.engine.views.offer import Offer, View, offer


class HereView(View, frozen=True, kw_only=True):
    overfull: bool
    fish_held: int
    rows_left: int
    bandage: Offer
    quarry_here: bool  # this is the lair
    fish_here: int  # the casts left
    unfished: bool  # rowing on would pass this ground by


def here(game: Game) -> HereView | None:
    """Show the stop where the boat lies. None at a landing."""
    world, voyage = game.world, game.state.voyage
    if not voyage:
        return None
    return HereView(
        fish_held=len(voyage.hold),
        rows_left=voyage.stops[-1].row - world.depth,
        overfull=hold.overfull(world),
        bandage=offer(world, Bandage()),
        quarry_here=present_stop(voyage).kind == "lair",
        fish_here=grounds.casts_left(world),
        unfished=grounds.is_unfished(world),
    )
