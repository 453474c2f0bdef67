"""The pond at home. It needs no tending, and nothing in it dies."""

from game.engine import events
from game.engine.angler.names import clean_name
from game.engine.core.command import Command, Refused, need_hands_free, numbered
from game.engine.core.world import World
from game.engine.fishing.last_catch import give_up_last_catch, need_last_catch
from game.engine.state.journal import POND_PLACES, Resident


class Keep(Command, frozen=True):
    """Send the fish just landed to the pond, instead of selling it."""

    def check(self, world: World) -> None:
        need_last_catch(world)
        if world.state.angler.challenge:
            raise Refused("A lent angler has no pond.")
        if len(world.state.journal.pond) >= POND_PLACES:
            raise Refused("The pond is full. Let one go first.")

    def apply(self, world: World) -> None:
        fish, pond = give_up_last_catch(world), world.state.journal.pond
        nickname = max((one.nickname for one in pond), default=-1) + 1
        pond.append(Resident(species=fish.species, grams=fish.grams, variant=fish.variant, nickname=nickname))
        world.emit(events.Kept(world.catalog.species[fish.species]))


class NameFish(Command, frozen=True):
    number: int
    name: str

    def check(self, world: World) -> None:
        need_hands_free(world)
        numbered(world.state.journal.pond, self.number)
        clean_name(self.name)

    def apply(self, world: World) -> None:
        numbered(world.state.journal.pond, self.number).name = clean_name(self.name)


class FreeFish(Command, frozen=True):
    number: int

    def check(self, world: World) -> None:
        need_hands_free(world)
        numbered(world.state.journal.pond, self.number)

    def apply(self, world: World) -> None:
        fish = world.state.journal.pond.pop(self.number - 1)
        world.emit(events.Freed(world.catalog.species[fish.species]))
