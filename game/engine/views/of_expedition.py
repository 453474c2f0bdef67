"""An expedition: before it, along its route, and at its locks."""

from msgspec.structs import replace

from game.engine.catalog import Boon, Charter, Entry, Feat, Quirk, Rod, Skill, Species, Tide, Water
from game.engine.catalog.voyage import Hardship
from game.engine.catalog.words import Stat
from game.engine.core import route
from game.engine.core.effective import skill_effect, skill_gives
from game.engine.core.tides import tides_against
from game.engine.core.world import World
from game.engine.expedition import legs, lock_wares, tolls
from game.engine.game import Game
from game.engine.state.expedition import Errand, ExpeditionRecord, Leg, LockWare
from game.engine.views.of_build import CardView, card
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage.sailing import Row
from game.engine.voyage.scenes import Choose


class LegView(View, frozen=True, kw_only=True):
    water: Water
    toll: int
    prize: int  # for getting this far and no further
    quarry: Species
    quarry_held: bool  # by the rod in hand
    too_heavy: int  # % of the water's species that usually outweigh it
    hardship: Hardship | None  # none before setting out
    beyond: bool  # it lies off the chart
    lair_rule: Quirk | None  # none before setting out
    done: Leg | None


class TollView(View, frozen=True, kw_only=True):
    """The next toll, and what there is to pay it with."""

    leg: int  # from 1
    legs: int
    toll: int
    purse: int  # it buys things, and pays no toll
    hardship: Hardship | None
    must_land: bool  # this leg's named fish
    landed: bool  # that fish
    beyond: bool  # the leg lies off the chart
    takings: int
    moored: bool  # at the lock before that leg

    @property
    def short(self) -> int:
        return max(0, self.toll - self.takings)


class LockWareView(View, frozen=True, kw_only=True):
    kind: Errand
    subject: Entry | None  # the boon, the rod or the skill
    card: CardView | None  # a boon's, with its figures for the next water
    gains: dict[Stat, int]  # from a rod or a lesson
    sold: bool
    offer: Offer


class LockView(View, frozen=True, kw_only=True):
    wares: tuple[LockWareView, ...]
    sprung: int  # planks, which repairs would mend
    lesson: int  # points of skill that a lesson adds until the expedition ends
    onward: Offer


class ExpeditionView(View, frozen=True, kw_only=True):
    legs: tuple[LegView, ...]
    next: TollView
    tides: tuple[Tide, ...]
    charter: Charter | None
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
    onward: Offer  # to row on from the expedition just won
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
        onward=offer(world, legs.Onward()),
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
        hardship=_hardship(world, len(run.done)),
        must_land=len(run.done) + 1 == len(run.lair_rules),
        landed=world.voyage.named_landed and not run.moored,
        beyond=run.beyond > 0,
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
        lock=_lock(world) if run.moored else None,
        lent=bool(game.state.angler.challenge),
    )


def _leg(world: World, place: int, water: Water, tide: int) -> LegView:
    catalog, run = world.catalog, world.state.expedition
    quarry, done = catalog.named_fish(water.id)[0], run.done[place : place + 1] if run else []
    natives = [one for one in catalog.species.values() if one.water == water.id and not one.lair]
    charted = len(route.waters_of(world)) - (run.beyond if run else 0)
    return LegView(
        water=water,
        toll=done[0].toll if done else tolls.listed_toll(world, place),
        prize=tolls.prize(world, min(place + 1, charted), tide),
        quarry=quarry,
        quarry_held=(quarry.weight.maximum or 0) <= world.rod_limit,
        hardship=_hardship(world, place),
        beyond=place >= charted,
        too_heavy=100 * sum(one.weight.mean > world.rod_limit for one in natives) // len(natives),
        lair_rule=catalog.quirks[run.lair_rules[place]] if run else None,
        done=done[0] if done else None,
    )


def _lock(world: World) -> LockView:
    typical = route.legs_beyond(world)[0].typical

    def ware_view(number: int, ware: LockWare) -> LockWareView:
        subject, buying = lock_wares.subject_of(world, ware), offer(world, Choose(number), ware.price)
        boon = card(world, subject, buying, typical) if isinstance(subject, Boon) else None
        gains = {} if ware.sold else _gains(world, subject)
        return LockWareView(
            kind=ware.kind, subject=subject, card=boon, gains=gains, sold=ware.sold, offer=buying
        )

    return LockView(
        wares=tuple(ware_view(*numbered) for numbered in enumerate(tolls.under_way(world).wares, 1)),
        sprung=lock_wares.sprung_planks(world),
        lesson=world.rules.expedition.lesson,
        onward=offer(world, Row()),
    )


def _gains(world: World, subject: Entry | None) -> dict[Stat, int]:
    """Work out what a rod or a lesson would add to the stats."""
    catalog, state, run = world.catalog, world.state, tolls.under_way(world)
    if isinstance(subject, Rod):
        rods = catalog.rods[state.angler.rod], subject
        now, then = ({stat: levels[-1] for stat, levels in rod.stats.items()} for rod in rods)
    elif isinstance(subject, Skill):
        taught = replace(state, expedition=replace(run, lessons=[*run.lessons, subject.id]))
        effects = (skill_effect(catalog, one, subject.id) for one in (state, taught))
        now, then = (skill_gives(world.rules.growth, subject, effect) for effect in effects)
    else:
        return {}
    return {stat: gain for stat, amount in then.items() if (gain := amount - now.get(stat, 0))}


def _hardship(world: World, leg: int) -> Hardship | None:
    run = world.state.expedition
    drawn = [*(done.hardship for done in run.done), *run.hardships] if run else []
    return world.catalog.hardships.get(drawn[leg] or "") if leg < len(drawn) else None
