"""Rods, lures, licences, fittings and supplies."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Literal

from game.engine import events
from game.engine.catalog import Catalog, Entry, Fitting, Rod, Tackle, Water
from game.engine.core import ledger
from game.engine.core.arithmetic import percent
from game.engine.core.command import Command, Refused, known, need_coins, need_harbour
from game.engine.core.world import World
from game.engine.state.angler import TOP_LEVEL
from game.phrase import Phrase

Slot = Literal["rod", "lure"]
Goods = Tackle | Water | Fitting


def goods(catalog: Catalog) -> dict[str, Goods]:
    """Give all that `Buy` can name, by id."""
    return {**catalog.rods, **catalog.lures, **catalog.waters, **catalog.fittings}


def price_of(item: Goods) -> int:
    return item.licence if isinstance(item, Water) else item.price


def upgrade_price(catalog: Catalog, tackle: Tackle, to_level: int) -> int:
    step = to_level - 2
    return (
        tackle.upgrades[step] if tackle.upgrades else percent(tackle.price, catalog.rules.shop.upgrades[step])
    )


def in_hand(world: World, slot: Slot) -> tuple[Tackle, int]:
    """Give the angler's rod or lure, and its level."""
    angler = world.state.angler
    if slot == "rod":
        return world.catalog.rods[angler.rod], angler.rod_level
    return world.catalog.lures[angler.lure], angler.lure_level


def rack(catalog: Catalog, slot: Slot) -> Mapping[str, Tackle]:
    """Give every rod or every lure, in the order that they are sold."""
    return catalog.rods if slot == "rod" else catalog.lures


def slot_of(tackle: Tackle) -> Slot:
    return "rod" if isinstance(tackle, Rod) else "lure"


def owns(world: World, item: Goods) -> bool:
    """Say whether the angler has an item, or for tackle, has moved past it."""
    if isinstance(item, Water):
        return item.id in world.state.angler.licences
    if isinstance(item, Fitting):
        return item.id in world.state.boat.fittings
    order = list(rack(world.catalog, slot_of(item)))
    return order.index(item.id) <= order.index(in_hand(world, slot_of(item))[0].id)


def need_on_sale(world: World, item: Goods) -> None:
    """Raise Refused if an item is owned or still locked. Its price is not looked at."""
    if owns(world, item):
        raise Refused("You have that already.")
    if isinstance(item, Fitting) and item.feat and not world.unlocked(item.feat):
        raise Refused("It opens with the feat “{feat}”.", feat=world.catalog.feats[item.feat])
    if isinstance(item, Tackle):
        order = list(rack(world.catalog, slot_of(item)).values())
        before = order[order.index(item) - 1]
        if in_hand(world, slot_of(item)) != (before, TOP_LEVEL):
            raise Refused("First bring {tackle} to level {level}.", tackle=before, level=TOP_LEVEL)


def add_fitting(world: World, fitting: Entry) -> None:
    """Give the boat a fitting, and fit it if there is room."""
    boat = world.state.boat
    boat.fittings.append(fitting.id)
    if len(boat.fitted) < world.rules.shop.fittings:
        boat.fitted.append(fitting.id)


class Buy(Command, frozen=True):
    """Buy a rod, a lure, a licence or a fitting."""

    item: str

    def check(self, world: World) -> None:
        item = known(goods(world.catalog), self.item)
        need_harbour(world)
        need_on_sale(world, item)
        need_coins(world, price_of(item))

    def apply(self, world: World) -> None:
        angler, item = world.state.angler, goods(world.catalog)[self.item]
        if isinstance(item, Water):
            angler.licences.append(item.id)
        elif isinstance(item, Fitting):
            add_fitting(world, item)
        elif isinstance(item, Rod):
            angler.rod, angler.rod_level = item.id, 1
        else:
            angler.lure, angler.lure_level, angler.tied = item.id, 1, None
        account: Literal["tackle", "licences", "boat"]
        account = "tackle" if isinstance(item, Tackle) else "licences" if isinstance(item, Water) else "boat"
        ledger.spend(world, account, price_of(item))
        world.emit(events.Bought(item, price_of(item)))


class Upgrade(Command, frozen=True):
    """Raise the rod or the lure by one level."""

    slot: Slot

    def check(self, world: World) -> None:
        need_harbour(world)
        tackle, level = in_hand(world, self.slot)
        if level == TOP_LEVEL:
            raise Refused("{tackle} is at level {level}, which is the top.", tackle=tackle, level=level)
        need_coins(world, upgrade_price(world.catalog, tackle, level + 1))

    def apply(self, world: World) -> None:
        tackle, level = in_hand(world, self.slot)
        _add_levels(world, self.slot, 1, upgrade_price(world.catalog, tackle, level + 1))


def _add_levels(world: World, slot: Slot, levels: int, price: int) -> None:
    if slot == "rod":
        world.state.angler.rod_level += levels
    else:
        world.state.angler.lure_level += levels
    ledger.spend(world, "tackle", price)
    world.emit(events.Upgraded(*in_hand(world, slot), price))


def ladder(world: World, slot: Slot) -> list[tuple[Upgrade | Buy, int]]:
    """List the upgrades of what is in hand and then the next rod or lure, each with its price."""
    held, level = in_hand(world, slot)
    upgrades = (upgrade_price(world.catalog, held, to) for to in range(level + 1, TOP_LEVEL + 1))
    later = [(Buy(one.id), one.price) for one in rack(world.catalog, slot).values() if not owns(world, one)]
    return [*((Upgrade(slot), price) for price in upgrades), *later[:1]]


def steps_in_reach(world: World, slot: Slot) -> int:
    """Count the steps of the ladder that the purse would pay for."""
    totals = accumulate(price for _, price in ladder(world, slot))
    return sum(total <= world.state.angler.coins for total in totals)


class Climb(Command, frozen=True):
    """Buy the upgrades that lead to the next rod or lure, and then that, as far as the purse goes."""

    slot: Slot

    def check(self, world: World) -> None:
        steps = ladder(world, self.slot)
        (steps[0][0] if steps else Upgrade(self.slot)).check(world)

    def apply(self, world: World) -> None:
        steps = ladder(world, self.slot)[: steps_in_reach(world, self.slot)]
        if prices := [price for step, price in steps if isinstance(step, Upgrade)]:
            _add_levels(world, self.slot, len(prices), sum(prices))
        if isinstance(last := steps[-1][0], Buy):
            last.apply(world)


class Provision(Command, frozen=True):
    """Buy one more of stores for the next voyage, or one more bandage."""

    supply: Literal["stores", "bandages"]

    def check(self, world: World) -> None:
        need_harbour(world)
        if getattr(world.state.boat, self.supply) >= world.rules.shop.supply_limit:
            raise Refused("You have no room for more of those.")
        need_coins(world, world.rules.shop.supplies[self.supply])

    def apply(self, world: World) -> None:
        boat, price = world.state.boat, world.rules.shop.supplies[self.supply]
        setattr(boat, self.supply, getattr(boat, self.supply) + 1)
        ledger.spend(world, "boat", price)
        world.emit(events.Provisioned(self.supply, price))


class Fit(Command, frozen=True):
    """Put an owned fitting on the boat, or take it off."""

    fitting: str
    on: bool = True

    def check(self, world: World) -> None:
        fitting, boat = known(world.catalog.fittings, self.fitting), world.state.boat
        need_harbour(world)
        if fitting.id not in boat.fittings:
            raise Refused("You do not own that.")
        if (fitting.id in boat.fitted) == self.on:
            raise Refused("It is aboard already." if self.on else "It is ashore already.")
        if self.on and len(boat.fitted) >= (most := world.rules.shop.fittings):
            raise Refused("The boat carries {most} fittings. Take one off first.", most=most)

    def apply(self, world: World) -> None:
        fitted = world.state.boat.fitted
        (fitted.append if self.on else fitted.remove)(self.fitting)
        fitting = world.catalog.fittings[self.fitting]
        done = Phrase("Put aboard: {fitting}." if self.on else "Taken off: {fitting}.", fitting=fitting)
        world.emit(events.Confirmed(done))
