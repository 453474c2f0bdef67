"""Attributes rise with the actions that use them, and with the points that levels give."""

from game.engine import events
from game.engine.core.command import Command, Refused, known, need_hands_free
from game.engine.core.world import World


def exercise(world: World, attribute: str) -> None:
    """Count one use of an attribute, and raise it when enough have been counted."""
    progress = world.state.attributes[attribute]
    if progress.value < world.rules.growth.attribute_top:
        progress.practice += 1
        if progress.practice >= world.rules.growth.attribute_practice:
            progress.practice = 0
            _raise(world, attribute, 1)


class SpendPoints(Command, frozen=True):
    """Spend points from levels on an attribute."""

    attribute: str
    points: int = 1

    def check(self, world: World) -> None:
        attribute = known(world.catalog.attributes, self.attribute)
        need_hands_free(world)
        held, top = world.state.angler.points, world.rules.growth.attribute_top
        if not 1 <= self.points <= held:
            raise Refused("You have {held} {held:point|points} to spend. Each level gives more.", held=held)
        if world.state.attributes[self.attribute].value + self.points > top:
            raise Refused("{attribute} stops at {top}.", attribute=attribute, top=top)

    def apply(self, world: World) -> None:
        world.state.angler.points -= self.points
        _raise(world, self.attribute, self.points)


def _raise(world: World, attribute: str, points: int) -> None:
    progress = world.state.attributes[attribute]
    progress.value += points
    world.emit(events.AttributeRose(world.catalog.attributes[attribute], progress.value))
