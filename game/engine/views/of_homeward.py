"""The way home: as the chart foretells it, and once its dice are rolled."""

from fractions import Fraction

from game.dice import Expression
from game.engine.catalog import Reach, Species, Variant
from game.engine.core.situations import hull_size
from game.engine.core.world import World
from game.engine.fishing import hold
from game.engine.game import Game
from game.engine.state.homeward import ChartedReach, Homeward, Run
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage import home_solver, homeward, reaches


class ReachView(View, frozen=True, kw_only=True):
    kind: Reach
    row: int  # it lies behind a boat at this row or beyond
    need: int


class TurningView(View, frozen=True, kw_only=True):
    """What rolling for home would mean, for an angler who rolls again when the dice fall short."""

    reaches: tuple[ReachView, ...]  # in the order in which they are run
    dice: int
    die: Expression
    handful: dict[str, int]  # boat, piloting, daylight, aboard
    bonus: int  # on every die
    rerolls: int
    whole: Fraction  # of arriving with every fish
    arriving: Fraction
    kept: Fraction  # the share of the present hold's price that arrives, on average
    loss: int  # the coins of it that do not


class HeldView(View, frozen=True, kw_only=True):
    species: Species
    grams: int
    variant: Variant | None
    price: int
    offer: Offer  # to release it


class HomewardView(View, frozen=True, kw_only=True):
    reaches: tuple[ReachView, ...]  # in the order in which they are run
    runs: tuple[Run, ...]  # how each would go with the dice as they lie
    spare: tuple[int, ...]  # the dice that no reach takes
    washed: tuple[HeldView, ...]  # the fish that they would cost, the dearest first
    loss: int  # their price
    sinks: bool
    hull: tuple[int, int]
    stores: int
    free_rerolls: int
    worth: tuple[int, ...]  # what the hold would fetch: whole, and then as each of those fish goes
    to_a_lock: bool  # on an expedition, in place of home
    run: Offer
    reroll: Offer
    again: TurningView | None  # the odds of a reroll, if there is one
    rest: Offer  # to play the rest, rolling again while the dice fall short


def turning_at(game: Game, row: int, night: bool) -> TurningView:
    """Foretell the way home from any row and in any light, for the boat as it otherwise is."""
    return _turning(game.world, reaches.way_from(game.world, row, night), night)


def reach_view(world: World, reach: ChartedReach) -> ReachView:
    return ReachView(kind=world.catalog.reaches[reach.kind], row=reach.row, need=reach.need)


def way_home(game: Game) -> HomewardView | None:
    """Show the way home. None unless the boat has turned for home."""
    world = game.world
    if not (way := homeward.under_way(world)):
        return None
    voyage, planks, runs = world.voyage, reaches.planks_left(world), homeward.runs_of(world, way)
    reroll = offer(world, homeward.Reroll())
    dearest_first = hold.cheapest_first(world)[::-1]
    washed = held_fish(world)[::-1][: sum(run.fish for run in runs)]
    return HomewardView(
        reaches=tuple(reach_view(world, reach) for reach in way.reaches),
        runs=tuple(runs),
        spare=tuple(way.hand[len(runs) :]),
        washed=washed,
        loss=sum(one.price for one in washed),
        sinks=sum(run.planks for run in runs) >= planks,
        hull=(planks, hull_size(game.catalog, game.state, world.stats)),
        stores=voyage.stores,
        free_rerolls=way.free_rerolls,
        worth=tuple(
            hold.sale_price(world, dearest_first[gone:]) + voyage.salvage for gone in range(len(washed) + 1)
        ),
        to_a_lock=game.state.expedition is not None,
        run=offer(world, homeward.RunHome()),
        reroll=reroll,
        again=None if reroll.refusal else _turning(world, way, world.night, rerolls_spent=1),
        rest=offer(world, homeward.TurnHome()),
    )


def _turning(world: World, way: Homeward, night: bool, rerolls_spent: int = 0) -> TurningView:
    course = reaches.course_of(world, way)
    odds = home_solver.odds(course._replace(rerolls=course.rerolls - rerolls_spent))
    prices = [catch.price for catch in hold.cheapest_first(world)[::-1]]
    kept = sum((chance * sum(prices[short:]) for short, chance in odds.short), Fraction(0))
    return TurningView(
        reaches=tuple(reach_view(world, reach) for reach in way.reaches),
        dice=course.dice,
        die=course.die,
        handful=reaches.handful(world, night),
        bonus=way.pips,
        rerolls=course.rerolls - rerolls_spent,
        whole=odds.whole,
        arriving=odds.arriving,
        kept=kept / sum(prices) if sum(prices) else odds.arriving,
        loss=round(sum(prices) - kept),
    )


def held_fish(world: World) -> tuple[HeldView, ...]:
    """List the hold, the cheapest first."""
    return tuple(
        HeldView(
            species=world.catalog.species[catch.species],
            grams=catch.grams,
            variant=world.catalog.variants.get(catch.variant or ""),
            price=catch.price,
            offer=offer(world, hold.Release(number)),
        )
        for number, catch in enumerate(hold.cheapest_first(world), 1)
    )
