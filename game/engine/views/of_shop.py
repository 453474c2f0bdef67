"""The shop, and where the angler could sail."""

from functools import cache

from game.engine.catalog import Catalog, Feat, Fitting, Rod, Species, Tackle, Water
from game.engine.catalog.words import Stat
from game.engine.core.command import Refused
from game.engine.core.world import World
from game.engine.fishing.tables import worth
from game.engine.game import Game
from game.engine.harbour import shop as shopping
from game.engine.harbour.shop import Buy, Fit, Goods, Provision, Slot, Upgrade
from game.engine.harbour.time_skips import Travel, journey_hours
from game.engine.state.angler import TOP_LEVEL
from game.engine.views.offer import Offer, View, offer
from game.phrase import Phrase


class TackleView(View, frozen=True, kw_only=True):
    """An upgrade of what is in hand, or a new rod or lure."""

    slot: Slot
    tackle: Tackle
    level: int  # that it would have
    in_hand: bool
    limit: tuple[int, int] | None  # grams, before and after
    stats: dict[Stat, tuple[int, int]]
    lock: Phrase | None
    offer: Offer


class LicenceView(View, frozen=True, kw_only=True):
    water: Water
    owned: bool
    here: bool
    hours: int  # of the journey
    worth: tuple[int, int]  # by day and night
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
    rod: tuple[Tackle, int]  # in hand, and its level
    lure: tuple[Tackle, int]
    tackle: tuple[TackleView, ...]
    licences: tuple[LicenceView, ...]
    fittings: tuple[FittingView, ...]
    fitting_places: int
    supplies: tuple[SupplyView, ...]


def shop(game: Game) -> ShopView:
    world, boat, prices = game.world, game.state.boat, game.catalog.rules.shop.supplies
    return ShopView(
        rod=shopping.in_hand(world, "rod"),
        lure=shopping.in_hand(world, "lure"),
        tackle=(*_tackle(world, "rod"), *_tackle(world, "lure")),
        licences=tuple(_licence(world, water) for water in game.catalog.waters.values()),
        fittings=tuple(_fitting(world, fitting) for fitting in game.catalog.fittings.values()),
        fitting_places=game.catalog.rules.shop.fittings,
        supplies=(
            SupplyView(
                supply="stores", held=boat.stores, offer=offer(world, Provision("stores"), prices["stores"])
            ),
            SupplyView(
                supply="bandages",
                held=boat.bandages,
                offer=offer(world, Provision("bandages"), prices["bandages"]),
            ),
        ),
    )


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

    def row(tackle: Tackle, new_level: int, sale: Offer, lock: Phrase | None) -> TackleView:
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
            lock=lock,
            offer=sale,
        )

    rows = []
    if level < TOP_LEVEL:
        price = shopping.upgrade_price(world.catalog, held, level + 1)
        rows.append(row(held, level + 1, offer(world, Upgrade(slot), price), None))
    for tackle in shopping.rack(world.catalog, slot).values():
        if not shopping.owns(world, tackle):
            rows.append(row(tackle, 1, offer(world, Buy(tackle.id), tackle.price), _lock(world, tackle)))
    return rows


def _lock(world: World, item: Goods) -> Phrase | None:
    try:
        shopping.need_on_sale(world, item)
    except Refused as refused:
        return refused.phrase
    return None


def _licence(world: World, water: Water) -> LicenceView:
    owned, catalog, angler = shopping.owns(world, water), world.catalog, world.state.angler
    limit = catalog.rods[angler.rod].limit[angler.rod_level - 1]
    commonest, too_heavy = _natives_against(catalog, water.id, limit)
    return LicenceView(
        water=water,
        owned=owned,
        here=water.id == angler.water,
        hours=journey_hours(world, water),
        worth=(round(worth(catalog, water.id, False)), round(worth(catalog, water.id, True))),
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
