"""The way home: as the chart foretells it, and while it is played."""

from fractions import Fraction

from msgspec.structs import replace

from game.dice import Expression
from game.engine.catalog import Reach, Species, Variant
from game.engine.core.situations import hull_size
from game.engine.core.world import World
from game.engine.fishing import hold
from game.engine.game import Game
from game.engine.state.homeward import ChartedReach, Run
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage import home_solver, homeward, reaches
from game.engine.voyage.scenes import Choose


class ReachView(View, frozen=True, kw_only=True):
    kind: Reach
    row: int  # it lies behind a boat at this row or beyond
    need: int
    run: Run | None  # once it is passed


class TurningView(View, frozen=True, kw_only=True):
    """What turning home at some row would mean."""

    reaches: tuple[ReachView, ...]  # in the order in which they are run
    dice: int
    die: Expression
    handful: dict[str, int]  # boat, piloting, daylight, aboard, laden
    pips: int  # on every die
    load_line: int  # more fish than this cost a die
    arriving: Fraction
    whole: Fraction  # of arriving with every fish


class DieView(View, frozen=True, kw_only=True):
    run: Run  # if it were placed now
    odds: home_solver.Odds
    offer: Offer


class JetsamView(View, frozen=True, kw_only=True):
    species: Species
    variant: Variant | None
    price: int
    pips: int
    heaviest: bool
    odds: home_solver.Odds
    offer: Offer


class HomewardView(View, frozen=True, kw_only=True):
    reaches: tuple[ReachView, ...]  # in the order in which they are run
    at: int  # the place of the one ahead
    dice: tuple[DieView, ...]  # the highest first
    pips: int  # on the die that is placed next
    hull: tuple[int, int]
    stores: int
    free_rerolls: int
    fish: int
    worth: int
    to_a_lock: bool  # on an expedition, in place of home
    odds: home_solver.Odds
    reroll: Offer
    reroll_odds: home_solver.Odds | None
    jetsam: tuple[JetsamView, ...]  # the fish worth throwing, if one may go
    advised: Offer  # the sensible answer
    rest: Offer  # to play the rest with such answers


def turning(world: World, row: int, night: bool, fish: int) -> TurningView:
    odds = reaches.odds_from(world, row, night, fish)
    return TurningView(
        reaches=tuple(reach_view(world, reach) for reach in reaches.reaches_from(world, row)),
        dice=reaches.dice_count(world, row, night, fish),
        die=reaches.course_of(world, []).die,
        handful=reaches.handful(world, night, fish),
        pips=reaches.terms(world).pips,
        load_line=reaches.load_line(world),
        arriving=odds.arriving,
        whole=odds.whole,
    )


def turning_at(game: Game, row: int, night: bool, fish: int) -> TurningView:
    """The way home from any row, in any light and with any load, for the boat as it otherwise is."""
    return turning(game.world, row, night, fish)


def reach_view(world: World, reach: ChartedReach, run: Run | None = None) -> ReachView:
    return ReachView(kind=world.catalog.reaches[reach.kind], row=reach.row, need=reach.need, run=run)


def way_home(game: Game) -> HomewardView | None:
    """None unless the boat has turned for home."""
    world = game.world
    if not (now := homeward.under_way(world)):
        return None
    voyage, (course, means), hand = world.voyage, homeward.position(world), tuple(now.hand)
    reroll, best = offer(world, homeward.Reroll()), homeward.next_answer(world)
    return HomewardView(
        to_a_lock=game.state.expedition is not None,
        reaches=tuple(
            reach_view(world, reach, now.runs[place] if place < len(now.runs) else None)
            for place, reach in enumerate(reaches.reaches_from(world, world.depth))
        ),
        at=len(now.runs),
        dice=tuple(
            DieView(
                run=homeward.run_with(world, face),
                odds=home_solver.odds_after_placing(course, means, hand, place, now.lightened),
                offer=offer(world, Choose(place + 1)),
            )
            for place, face in enumerate(hand)
        ),
        pips=now.pips + now.lightened,
        hull=(means.planks, hull_size(game.catalog, game.state, world.stats)),
        stores=voyage.stores,
        free_rerolls=now.free_rerolls,
        fish=len(voyage.hold),
        worth=hold.sale_price(world, voyage.hold) + voyage.salvage,
        odds=homeward.plan(world).odds,
        reroll=reroll,
        reroll_odds=None if reroll.refusal else home_solver.odds_after_reroll(course, means, now.lightened),
        jetsam=tuple(
            _jetsam(world, cargo, number)
            for cargo, number in sorted(homeward.to_throw(world).items(), reverse=True)
            if not now.lightened
        ),
        advised=offer(world, Choose(best.number) if isinstance(best, homeward.PlaceDie) else best),
        rest=offer(world, homeward.TurnHome()),
    )


def _jetsam(world: World, cargo: home_solver.Cargo, number: int) -> JetsamView:
    now, catch = reaches.terms(world), hold.cheapest_first(world)[number - 1]
    (course, means), pips = homeward.position(world), homeward.lift_of(world, catch)
    after = home_solver.plan(
        course, replace(means, fish=means.fish - 1), tuple(now.hand), not now.rerolled, pips
    )
    return JetsamView(
        species=world.catalog.species[catch.species],
        variant=world.catalog.variants.get(catch.variant or ""),
        price=catch.price,
        pips=pips,
        heaviest=cargo == "heaviest",
        odds=after.odds,
        offer=offer(world, homeward.Jettison(number)),
    )
