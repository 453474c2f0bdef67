"""The command that is always allowed, so that neither a player nor a script is ever stuck."""

from game.engine.command import Command
from game.engine.fishing import landing
from game.engine.voyage import endings
from game.engine.world import World


class Ashore(Command, frozen=True):
    """Give up any cast, fight or voyage, and its hold."""

    menu = False
    any_time = True

    def apply(self, world: World) -> None:
        state = world.state
        if state.fishing.fight:
            landing.lose(world, state.fishing.fight, "let-go")
        state.fishing.reel_in()
        if state.voyage:
            endings.abandon(world)
