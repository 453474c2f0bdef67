"""Effects on the fish in the hold and in the water."""

from game.engine.core.command import Refused
from game.engine.core.world import World
from game.engine.effects.base import AmountEffect
from game.engine.fishing import shadows, tables
from game.engine.fishing.hold import cheapest_first
from game.engine.harbour import crafting, journal
from game.engine.state.fishing import Catch
from game.engine.voyage import stops
from game.phrase import N_


class HoldFish(AmountEffect):
    """Fish of this water into the hold, or the cheapest out of it."""

    id = "fish"
    words = N_("{amount} {count:fish|fish}")
    more_is_better = True

    def limited(self, world: World, amount: int) -> int:
        return max(amount, -len(world.voyage.hold))

    def add(self, world: World, amount: int) -> None:
        voyage = world.voyage
        for catch in cheapest_first(world)[: max(0, -amount)]:
            voyage.hold.remove(catch)
        for _ in range(amount):
            species = world.catalog.species[world.stream("voyage").weighted(tables.present_table(world))]
            grams = tables.draw_weight(world, species)
            price = tables.price_by_weight(species, grams)
            voyage.hold.append(Catch(species=species.id, grams=grams, price=price))
            voyage.landed += 1
            voyage.given += 1
            journal.enter_fish(world, species, grams)


class BestFish(AmountEffect):
    """The dearest fish out of the hold. Its value is below 0."""

    id = "best-fish"
    words = N_("{amount} of your best fish")
    more_is_better = True

    def limited(self, world: World, amount: int) -> int:
        return max(amount, -len(world.voyage.hold))

    def add(self, world: World, amount: int) -> None:
        for catch in cheapest_first(world)[::-1][: max(0, -amount)]:
            world.voyage.hold.remove(catch)


class Stock(AmountEffect):
    """More fish at this stop, which makes it a place to cast."""

    id = "stock"
    words = N_("{amount} {count:fish|fish} to cast at")
    more_is_better = True

    def add(self, world: World, amount: int) -> None:
        if stops.here(world).can_be_stocked:
            world.voyage.visit.stock = max(0, world.voyage.visit.stock + amount)
            shadows.fill(world)


class Cook(AmountEffect):
    """A Cooking job that turns the cheapest fish into stores. Its value is 1."""

    id = "cook"
    words = N_("your cheapest fish cooked into stores")
    more_is_better = True

    def check(self, world: World) -> None:
        if not world.voyage.hold:
            raise Refused("There is no fish to cook.")

    def add(self, world: World, amount: int) -> None:
        crafting.cook_at_camp(world)
