"""An expedition: before it, along its route, and at its locks."""

from game.engine.catalog import Charter, Feat, Quirk, Rod, Skill, Species, Tide, Water
from game.engine.core import quay, route
from game.engine.core.tides import skill_cap, tides_against
from game.engine.core.world import World
from game.engine.expedition import errands, legs, tolls
from game.engine.game import Game
from game.engine.harbour import shop
from game.engine.state.expedition import Errand, ExpeditionRecord, Leg
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage.sailing import Row


class LegView(View, frozen=True, kw_only=True):
    water: Water
    toll: int
    prize: int  # for getting this far and no further
    quarry: Species
    quarry_held: bool  # by the rod in hand
    too_heavy: int  # % of the water's species that usually outweigh it
    rod_wanted: tuple[Rod, int] | None  # the least that would hold it, and the price of every step to that
    lair_rule: Quirk | None  # none before setting out
    done: Leg | None


class TollView(View, frozen=True, kw_only=True):
    """The next toll, and what there is to pay it with."""

    leg: int  # from 1
    legs: int
    toll: int
    purse: int
    takings: int
    tribute: int  # % more that is asked, and is in `toll`, until the named fish is landed
    moored: bool  # at the lock before that leg

    @property
    def short(self) -> int:
        return max(0, self.toll - self.purse - self.takings)


class LockView(View, frozen=True, kw_only=True):
    errands: tuple[Errand, ...]  # run so far
    errands_allowed: int
    sprung: int  # planks
    mended: int  # of those, by `repair`
    plank_price: int
    repair: Offer
    onward: Offer


class ExpeditionView(View, frozen=True, kw_only=True):
    legs: tuple[LegView, ...]
    next: TollView
    tides: tuple[Tide, ...]
    charter: Charter | None
    skill_cap: int | None
    lessons: tuple[Skill, ...]
    lock: LockView | None
    lent: bool  # it has a score, and no prize


class CharterView(View, frozen=True, kw_only=True):
    charter: Charter
    locked_by: Feat | None


class OutsetView(View, frozen=True, kw_only=True):
    """The expedition that a career could begin."""

    legs: tuple[LegView, ...]
    highest_tide: int
    charters: tuple[CharterView, ...]
    tides_won: dict[str | None, int]  # the highest, by background; none stands for one's own
    past: tuple[ExpeditionRecord, ...]  # the latest first
    offer: Offer


def outset(game: Game, tide: int = 0, charter: str | None = None) -> OutsetView:
    world, catalog, journal = game.world, game.catalog, game.state.journal
    return OutsetView(
        legs=tuple(_leg(world, place, water, tide) for place, water in enumerate(route.waters_of(world))),
        highest_tide=legs.highest_tide(world),
        charters=tuple(
            CharterView(charter=one, locked_by=None if world.unlocked(one.feat) else catalog.feats[one.feat])
            for one in catalog.charters.values()
        ),
        tides_won={one.background: one.tide for one in journal.tide_records},
        past=tuple(reversed(journal.expeditions)),
        offer=offer(world, legs.BeginExpedition(tide, charter)),
    )


def toll(game: Game) -> TollView | None:
    world = game.world
    if not (run := game.state.expedition):
        return None
    return TollView(
        leg=len(run.done) + 1,
        legs=len(run.lair_rules),
        toll=tolls.next_toll(world),
        purse=game.state.angler.coins,
        takings=tolls.takings(world),
        tribute=0 if world.voyage.named_landed and not run.moored else tolls.tribute(world),
        moored=run.moored,
    )


def expedition(game: Game) -> ExpeditionView | None:
    world, catalog, run, due = game.world, game.catalog, game.state.expedition, toll(game)
    if not run or not due:
        return None
    waters = route.waters_of(world)
    return ExpeditionView(
        legs=tuple(_leg(world, place, water, world.voyage.tide) for place, water in enumerate(waters)),
        next=due,
        tides=tuple(tides_against(catalog, game.state)),
        charter=catalog.charters.get(run.charter or ""),
        skill_cap=skill_cap(catalog, game.state),
        lessons=tuple(catalog.skills[skill] for skill in run.lessons),
        lock=_lock(world) if run.moored else None,
        lent=bool(game.state.angler.challenge),
    )


def _leg(world: World, place: int, water: Water, tide: int) -> LegView:
    catalog, run = world.catalog, world.state.expedition
    quarry, done = catalog.named_fish(water.id)[0], run.done[place : place + 1] if run else []
    natives = [one for one in catalog.species.values() if one.water == water.id and not one.lair]
    return LegView(
        water=water,
        toll=done[0].toll if done else tolls.listed_toll(world, place),
        prize=tolls.prize(world, place + 1, tide),
        quarry=quarry,
        quarry_held=(quarry.weight.maximum or 0) <= world.rod_limit,
        rod_wanted=_rod_wanted(world, quarry) if run else None,
        too_heavy=100 * sum(one.weight.mean > world.rod_limit for one in natives) // len(natives),
        lair_rule=catalog.quirks[run.lair_rules[place]] if run else None,
        done=done[0] if done else None,
    )


def _lock(world: World) -> LockView:
    sprung, planks, price = (
        errands.sprung_planks(world),
        errands.planks_to_mend(world),
        errands.plank_price(world),
    )
    return LockView(
        errands=tuple(quay.errands_run(world)),
        errands_allowed=quay.errands_allowed(world),
        sprung=sprung,
        mended=min(planks, sprung),
        plank_price=price,
        repair=offer(world, errands.Repair(), planks * price),
        onward=offer(world, Row()),
    )


def _rod_wanted(world: World, quarry: Species) -> tuple[Rod, int] | None:
    heaviest = quarry.weight.maximum or 0
    if heaviest <= world.rod_limit:
        return None
    rod = next((rod for rod in world.catalog.rods.values() if rod.limit[0] >= heaviest), None)
    return (rod, shop.outlay(world, rod)) if rod and not shop.owns(world, rod) else None
