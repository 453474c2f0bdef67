"""Tying on any lure that is owned, and learning which one a species likes."""

from game.engine import events
from game.engine.catalog import Catalog, Species, Tackle
from game.engine.core.command import Command, Refused, known, need_hands_free
from game.engine.core.world import World
from game.engine.state import State


class Tie(Command, frozen=True):
    """It draws the fish that have yet to come. Those in sight stay."""

    menu = False

    lure: str

    def check(self, world: World) -> None:
        lure = known(world.catalog.lures, self.lure)
        need_hands_free(world)
        if lure not in owned_lures(world.catalog, world.state):
            raise Refused("You do not own that.")
        if world.state.fishing.line:
            raise Refused("The line is out already.")
        if lure.id == world.state.angler.lure_tied:
            raise Refused("That lure is tied on already.")

    def apply(self, world: World) -> None:
        angler = world.state.angler
        angler.tied = None if self.lure == angler.lure else self.lure
        lure = world.catalog.lures[self.lure]
        world.emit(events.LureTied(lure, known_to_like(world, lure)))


def owned_lures(catalog: Catalog, state: State) -> list[Tackle]:
    """List the lures owned. Each is sold only after the one before, so the best one tells them all."""
    return list(catalog.lures.values())[: list(catalog.lures).index(state.angler.lure) + 1]


def known_to_like(world: World, lure: Tackle) -> tuple[Species, ...]:
    """List this water's fish that are known to like a lure."""
    natives = (one for one in world.catalog.species.values() if one.water == world.water.id)
    return tuple(one for one in natives if known_taste(world, one) is lure)


def known_taste(world: World, species: Species) -> Tackle | None:
    """Give the lure that a species is known to like.

    It is learnt by landing one on that lure, or a few on any, or from a rumour.
    """
    journal = world.state.journal
    record = journal.species.get(species.id)
    learnt = record and (record.taste or record.landed >= world.rules.cast.taste_after)
    return (
        world.catalog.lures[species.taste]
        if species.taste and (learnt or species.id in journal.rumours)
        else None
    )
