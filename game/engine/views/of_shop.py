"""The shop, and where the angler could sail."""

from functools import cache
from typing import Literal

from game.engine.catalog import Catalog, Feat, Fitting, Rod, Species, Tackle, Water
from game.engine.catalog.words import Stat
from game.engine.core.command import Command
from game.engine.core.world import World
from game.engine.fishing.income import a_minute
from game.engine.game import Game
from game.engine.harbour import shop as shopping
from game.engine.harbour.shop import Buy, Climb, Fit, Goods, Provision, Slot, Upgrade
from game.engine.harbour.time_skips import Travel, journey_hours
from game.engine.state.angler import TOP_LEVEL
from game.engine.views.offer import Offer, View, offer

_SUPPLIES: tuple[Literal["stores", "bandages"], ...] = ("stores", "bandages")


class TackleView(View, frozen=True, kw_only=True):
    """An upgrade of what is in hand, or a new rod or lure."""

    slot: Slot
    tackle: Tackle
    level: int  # that it would have
    in_hand: bool
    limit: tuple[int, int] | None  # grams, before and after
    stats: dict[Stat, tuple[int, int]]
    offer: Offer


class LadderView(View, frozen=True, kw_only=True):
    """The way from what is in hand to the next rod or lure."""

    slot: Slot
    held: Tackle
    level: int
    prices: tuple[int, ...]  # of each upgrade that is left, and then of the next one
    in_reach: int  # how many of those the purse would pay for
    first: Command | None
    offer: Offer  # to buy those


class LicenceView(View, frozen=True, kw_only=True):
    water: Water
    owned: bool
    here: bool
    hours: int  # of the journey
    commonest: Species
    too_heavy: int  # % of its species that usually outweigh the rod
    offer: Offer  # to buy, or once owned to travel


class FittingView(View, frozen=True, kw_only=True):
    fitting: Fitting
    owned: bool
    fitted: bool
    locked_by: Feat | None
    offer: Offer  # to buy, or once owned to put on or take off


class SupplyView(View, frozen=True, kw_only=True):
    supply: str
    held: int
    offer: Offer


class Goal(View, frozen=True, kw_only=True):
    """The cheapest thing on sale that moves the career on."""

    item: Goods
    level: int | None  # for an upgrade
    offer: Offer


class ShopView(View, frozen=True, kw_only=True):
    ladders: tuple[LadderView, ...]
    tackle: tuple[TackleView, ...]
    licences: tuple[LicenceView, ...]
    fittings: tuple[FittingView, ...]
    fitting_places: int
    supplies: tuple[SupplyView, ...]


def shop(game: Game) -> ShopView:
    world, boat, prices = game.world, game.state.boat, game.catalog.rules.shop.supplies
    return ShopView(
        ladders=(_ladder(world, "rod"), _ladder(world, "lure")),
        tackle=(*_tackle(world, "rod"), *_tackle(world, "lure")),
        licences=tuple(_licence(world, water) for water in game.catalog.waters.values()),
        fittings=tuple(_fitting(world, fitting) for fitting in game.catalog.fittings.values()),
        fitting_places=game.catalog.rules.shop.fittings,
        supplies=tuple(
            SupplyView(supply=one, held=getattr(boat, one), offer=offer(world, Provision(one), prices[one]))
            for one in _SUPPLIES
        ),
    )


def income(game: Game, water: Water | None = None, tackle: TackleView | None = None) -> int:
    """Estimate a minute's coins at a landing: by default this one, with what is in hand."""
    world = game.world
    stats: dict[Stat, int] = {stat: world.stats[stat] for stat in ("bite", "reel", "size")}
    for stat, (before, after) in tackle.stats.items() if tackle else ():
        stats[stat] = world.stats[stat] + after - before
    limit = tackle.limit[1] if tackle and tackle.limit else world.rod_limit
    return a_minute(world, water or world.water, limit, stats)


def next_goal(game: Game) -> Goal | None:
    """Choose the next thing to save for.

    Upgrades of the last rod and lure come after all else. On an expedition only a rod is a goal. The second
    water comes first once it can be afforded, or small upgrades could hide it for good.
    """
    world = game.world
    goals: list[Goal] = []
    extras: list[Goal] = []
    slots: tuple[Slot, ...] = ("rod",) if game.state.expedition else ("rod", "lure")
    for slot in slots:
        rows = _tackle(world, slot)
        if rows:
            goal = Goal(
                item=rows[0].tackle, level=rows[0].level if rows[0].in_hand else None, offer=rows[0].offer
            )
            (extras if len(rows) == 1 and rows[0].in_hand else goals).append(goal)
    for water in game.catalog.waters.values():
        if not (shopping.owns(world, water) or game.state.expedition):
            goals.append(Goal(item=water, level=None, offer=offer(world, Buy(water.id), water.licence)))
            if len(game.state.angler.licences) == 1 and not goals[-1].offer.refusal:
                return goals[-1]
    return min(goals or extras, key=lambda goal: goal.offer.price, default=None)


def _tackle(world: World, slot: Slot) -> list[TackleView]:
    held, level = shopping.in_hand(world, slot)

    def row(tackle: Tackle, new_level: int, sale: Offer) -> TackleView:
        limit = None
        if isinstance(held, Rod) and isinstance(tackle, Rod):
            limit = held.limit[level - 1], tackle.limit[new_level - 1]
        stats = {
            stat: (held.stats[stat][level - 1] if stat in held.stats else 0, levels[new_level - 1])
            for stat, levels in tackle.stats.items()
        }
        return TackleView(
            slot=slot,
            tackle=tackle,
            level=new_level,
            in_hand=tackle is held,
            limit=limit,
            stats=stats,
            offer=sale,
        )

    rows = []
    if level < TOP_LEVEL:
        price = shopping.upgrade_price(world.catalog, held, level + 1)
        rows.append(row(held, level + 1, offer(world, Upgrade(slot), price)))
    for tackle in shopping.rack(world.catalog, slot).values():
        if not shopping.owns(world, tackle):
            rows.append(row(tackle, 1, offer(world, Buy(tackle.id), tackle.price)))
    return rows


def _ladder(world: World, slot: Slot) -> LadderView:
    steps, in_reach = shopping.ladder(world, slot), shopping.steps_in_reach(world, slot)
    prices, (held, level) = tuple(price for _, price in steps), shopping.in_hand(world, slot)
    return LadderView(
        slot=slot,
        held=held,
        level=level,
        prices=prices,
        in_reach=in_reach,
        first=steps[0][0] if steps else None,
        offer=offer(world, Climb(slot), sum(prices[: max(1, in_reach)])),
    )


def _licence(world: World, water: Water) -> LicenceView:
    owned, catalog, angler = shopping.owns(world, water), world.catalog, world.state.angler
    limit = catalog.rods[angler.rod].limit[angler.rod_level - 1]
    commonest, too_heavy = _natives_against(catalog, water.id, limit)
    return LicenceView(
        water=water,
        owned=owned,
        here=water.id == angler.water,
        hours=journey_hours(world, water),
        commonest=commonest,
        too_heavy=too_heavy,
        offer=offer(world, Travel(water.id)) if owned else offer(world, Buy(water.id), water.licence),
    )


@cache  # it is the same until the rod changes, and the shop is looked at after every fish
def _natives_against(catalog: Catalog, water: str, limit: int) -> tuple[Species, int]:
    """Give a water's commonest fish, and the % of its species that are too heavy for a rod."""
    natives = [one for one in catalog.species.values() if one.water == water and not one.lair]
    commonest = max(natives, key=lambda one: 0 if one.from_row else one.day + one.night)
    return commonest, 100 * sum(one.weight.mean > limit for one in natives) // len(natives)


def _fitting(world: World, fitting: Fitting) -> FittingView:
    owned, fitted = shopping.owns(world, fitting), fitting.id in world.state.boat.fitted
    return FittingView(
        fitting=fitting,
        owned=owned,
        fitted=fitted,
        locked_by=None if world.unlocked(fitting.feat) else world.catalog.feats[fitting.feat or ""],
        offer=offer(world, Fit(fitting.id, not fitted))
        if owned
        else offer(world, Buy(fitting.id), fitting.price),
    )
