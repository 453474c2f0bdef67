"""Effects that builds are made of: stuffs, nerve, and what fish will fetch."""

from collections.abc import Iterator

from game.engine import events
from game.engine.boons import holding, stuffs
from game.engine.catalog.base import EffectValue, KnownIds, Stuff, unknown_id
from game.engine.core.arithmetic import percent
from game.engine.core.effects import Effect
from game.engine.core.situations import stuff_count
from game.engine.core.world import World
from game.engine.effects.base import AmountEffect, IdEffect
from game.engine.events import Change
from game.engine.fishing import tables
from game.engine.fishing.move_rules import most_nerve
from game.engine.fishing.nerve import add_nerve
from game.engine.state.fishing import marked, set_mark
from game.phrase import N_, Phrase

_DEAREST = 10**12  # a save must be able to hold any price


class MakeStuff(AmountEffect):
    """Flow, Strain, Stillness, spare planks or Luck, gained or lost."""

    words = N_("{amount} {stuff}")
    more_is_better = True
    has_own_event = True

    def __init__(self, stuff: Stuff) -> None:
        self.id = self.stuff = stuff

    def worded(self, span: Phrase, count: int) -> Phrase:
        return Phrase(self.words, amount=span, stuff=Phrase(stuffs.STUFF_NAMES[self.stuff]))

    def add(self, world: World, amount: int) -> None:
        holding.credit(world, world.acting, made=max(0, stuffs.move(world, self.stuff, amount)))


class StuffEffect(Effect):
    """An effect whose value names a stuff."""

    words: str

    def faults(self, value: EffectValue, known: KnownIds) -> Iterator[Phrase]:
        if value not in stuffs.STUFFS:
            yield unknown_id(self.id, value, "stuffs")

    def stuff(self, value: EffectValue) -> Stuff:
        return next(stuff for stuff in stuffs.STUFFS if stuff == value)

    def preview(self, world: World, value: EffectValue) -> Change:
        return Change(self.id, entry=stuffs.maker_of(world.catalog, self.stuff(value)))

    def describe(self, change: Change) -> Phrase:
        return Phrase(self.words, entry=change.entry)

    def is_welcome(self, change: Change) -> bool:
        return False


class SpendAll(StuffEffect):
    id = "spend"
    words = N_("{entry}: all that it has made is spent")

    def apply(self, world: World, value: EffectValue) -> None:
        stuffs.spend_all(world, self.stuff(value))


class Halve(StuffEffect):
    id = "halve"
    words = N_("{entry}: half of what it has made is lost")

    def apply(self, world: World, value: EffectValue) -> None:
        stuff = self.stuff(value)
        stuffs.move(world, stuff, -stuff_count(world.voyage, stuff) // 2)


class Nerve(AmountEffect):
    """Points of nerve on the hooked fish, or else on the next."""

    id = "nerve"
    words = N_("{amount}% nerve")
    more_is_better = True
    needs_voyage = False

    def add(self, world: World, amount: int) -> None:
        fishing = world.state.fishing
        if fishing.fight:
            add_nerve(world, fishing.fight, amount)
        else:
            fishing.carried = max(0, min(fishing.carried + amount, most_nerve(world)))


class Pay(AmountEffect):
    """A term in the reckoning of the hooked fish, or else of the next, named after its trigger's source."""

    id = "pay"
    words = N_("{amount}% on this fish")
    more_is_better = True
    needs_voyage = False

    def faults(self, value: EffectValue, known: KnownIds) -> Iterator[Phrase]:
        """It is never shown before a choice, so its dice may explode."""
        return (fault for fault in super().faults(value, known) if "dice" in fault.values)

    def limited(self, world: World, amount: int) -> int:
        return amount if world.acting else 0

    def add(self, world: World, amount: int) -> None:
        assert world.acting
        marks = world.state.fishing.marks
        set_mark(marks, world.acting.id, marked(marks, world.acting.id) + amount)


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
            catch.price = min(percent(catch.price, 100 + amount), _DEAREST)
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
