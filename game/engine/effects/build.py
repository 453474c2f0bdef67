"""Effects that builds are made of: growth, nerve, and what fish will fetch."""

from game.engine import events
from game.engine.boons import holding
from game.engine.catalog import Boon
from game.engine.catalog.base import EffectValue
from game.engine.catalog.influence import decimal
from game.engine.core.arithmetic import clamp, percent
from game.engine.core.command import Refused
from game.engine.core.world import World
from game.engine.effects.base import AmountEffect, IdEffect
from game.engine.events import Change
from game.engine.fishing import tables
from game.engine.state.base import LARGEST_FEW
from game.engine.state.fishing import DEAREST
from game.phrase import N_, Phrase


class Nerve(AmountEffect):
    """Hundredths of nerve for the next fish."""

    id = "nerve"
    words = N_("the next fish starts with +{amount} nerve")
    more_is_better = True
    needs_voyage = False

    def figure(self, amount: int) -> Phrase:
        return Phrase("{amount}", amount=decimal(amount))

    def add(self, world: World, amount: int) -> None:
        world.state.fishing.carried = clamp(world.state.fishing.carried + amount, 0, LARGEST_FEW)


class Grow(AmountEffect):
    """Steps of growth for the boon whose trigger it is. A great enough loss starts it again from nothing."""

    id = "grow"
    words = N_("it grows by {amount}")
    more_is_better = True
    has_own_event = True

    def add(self, world: World, amount: int) -> None:
        if isinstance(boon := world.acting, Boon) and boon.id in world.voyage.boons:
            grown = world.voyage.build.grown
            grown[boon.id] = max(0, grown.get(boon.id, 0) + amount)


class Level(AmountEffect):
    """A level for one of the held boons, by chance. Its value is 1."""

    id = "level"
    words = N_("one of your boons rises a level")
    more_is_better = True
    has_own_event = True

    def check(self, world: World) -> None:
        if not holding.can_rise(world):
            raise Refused("You hold no boon that could rise.")

    def half_gain(self, value: EffectValue) -> None:
        return None

    def add(self, world: World, amount: int) -> None:
        for boon in world.stream("boons").sample(holding.can_rise(world), 1):
            holding.take_boon(world, boon)


class HoldPrice(AmountEffect):
    """Percent on the price of every fish in the hold."""

    id = "hold-price"
    words = N_("{amount}% on the fish in the hold")
    more_is_better = True

    def limited(self, world: World, amount: int) -> int:
        return max(amount, -90) if world.voyage.hold else 0

    def add(self, world: World, amount: int) -> None:
        hold, last = world.voyage.hold, world.state.fishing.last_catch
        before = sum(catch.price for catch in hold)
        # The last catch is found in the hold by its price, if it becomes live bait.
        for catch in (*hold, last) if last else hold:
            catch.price = min(percent(catch.price, 100 + amount), DEAREST)
        holding.credit(world, world.acting, coins=sum(catch.price for catch in hold) - before)


class Twin(AmountEffect):
    """Another fish like the one just landed, at this percent of its price."""

    id = "twin"
    words = N_("a second fish, at {amount}% of the price")
    more_is_better = True

    def figure(self, amount: int) -> Phrase:
        return Phrase("{amount}", amount=amount)

    def limited(self, world: World, amount: int) -> int:
        return max(0, amount) if world.state.fishing.last_catch else 0

    def add(self, world: World, amount: int) -> None:
        assert world.state.fishing.last_catch
        twin = world.state.fishing.last_catch.catch
        twin.price = percent(twin.price, amount)
        world.voyage.hold.append(twin)
        holding.credit(world, world.acting, coins=twin.price)


class Rarer(AmountEffect):
    """So many of the commonest shadows in sight each become a fish of the next rarity that lives here."""

    id = "rarer"
    words = N_("{amount} rarer {count:shadow|shadows}")
    more_is_better = True

    def add(self, world: World, amount: int) -> None:
        fishing, species = world.state.fishing, world.catalog.species
        aimed = fishing.line.target if fishing.line else None
        free = [one for one in fishing.shadows if one.number != aimed and not species[one.species].lair]
        table, heaviest = tables.present_table(world), tables.safe_weight(world)
        for shadow in sorted(free, key=lambda one: species[one.species].rarity)[: max(0, amount)]:
            above = [one for one in table if species[one].rarity > species[shadow.species].rarity]
            if above and not shadow.stray:
                rarity = min(species[one].rarity for one in above)
                weights = {one: table[one] for one in above if species[one].rarity == rarity}
                shadow.species, shadow.quirks = world.stream("triggers").weighted(weights), []
                shadow.grams = min(tables.draw_weight(world, species[shadow.species]), heaviest)


class Gild(IdEffect):
    """The hooked fish turns shiny or golden, unless it is better already, or a named fish."""

    id = "gild"
    part = "variants"
    words = N_("the fish turns {entry}")
    welcome = True
    needs_voyage = False

    def apply(self, world: World, value: EffectValue) -> None:
        variants, fight = world.catalog.variants, world.state.fishing.fight
        if not fight or world.catalog.species[fight.fish.species].lair:
            return
        if not fight.fish.variant or variants[fight.fish.variant].price < variants[str(value)].price:
            fight.fish.variant = str(value)
            world.emit(events.Affected(Change(self.id, entry=variants[str(value)]), world.acting))
