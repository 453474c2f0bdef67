"""The command that is always allowed, so that neither a player nor a script is ever stuck."""

from game.engine.core.command import Command
from game.engine.core.world import World
from game.engine.fishing import landing
from game.engine.voyage import endings, homeward


class Ashore(Command, frozen=True):
    """Give up any cast, fight or voyage, and its hold. In ironman the way home must still be survived."""

    menu = False
    any_time = True

    def apply(self, world: World) -> None:
        state = world.state
        if state.fishing.fight:
            landing.lose(world, state.fishing.fight, "let-go")
        state.fishing.reel_in()
        if state.voyage and state.angler.ironman and world.depth and not world.moored:
            homeward.flee(world)
        elif state.voyage:
            endings.abandon(world)
