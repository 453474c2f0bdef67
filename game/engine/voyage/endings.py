"""The ends of a voyage: home, wreck, or walking away."""

from game.engine import events
from game.engine.angler.conditions import cure
from game.engine.boons import holding
from game.engine.core import chart, ledger
from game.engine.core.clock import pass_time
from game.engine.core.route import legs_beyond
from game.engine.core.situations import hold_size, hull_size
from game.engine.core.world import World
from game.engine.events import Trial
from game.engine.fishing import hold, shadows
from game.engine.state.fishing import Catch
from game.engine.state.voyage import Ending, VoyageRecord
from game.engine.state.world import TICKS_A_SECOND
from game.engine.voyage import trials

_SECOND_FISH = 3  # a swimmer who passes by this much saves another


def come_home(world: World) -> None:
    """End the voyage at the landing, and sell the hold."""
    _end(world, "home", world.voyage.hold)


def abandon(world: World) -> None:
    """End the voyage with nothing."""
    world.state.clock.lapse = None
    _end(world, "abandoned", [])


def swim_trial(world: World) -> Trial:
    """Give the check after a wreck, which saves fish, and in ironman the angler."""
    need = world.rules.voyage.swim_need + world.water.passage.peril
    return trials.trial(world, "swimming", need, world.stats["checks"])


def end_if_due(world: World) -> None:
    """End the voyage if the hull is gone, or if the last fish is landed, which needs no roll for home."""
    if not (voyage := world.state.voyage):
        return
    if voyage.last and voyage.named_landed:
        _end(world, "finale", voyage.hold)
    elif _last_fish_got_away(world):
        world.wiring.end_leg(world, "home")
    elif voyage.damage >= hull_size(world.catalog, world.state, world.stats):
        world.state.clock.lapse = None
        _wreck(world)


def _last_fish_got_away(world: World) -> bool:
    """Say whether an expedition has lost the one named fish that it had to land."""
    state, voyage = world.state, world.voyage
    if not state.expedition or world.moored or legs_beyond(world) or state.clock.lapse:
        return False
    at_the_lair = world.depth == voyage.stops[-1].row
    return at_the_lair and not (voyage.named_landed or state.fishing.shadows or state.fishing.fight)


def _wreck(world: World) -> None:
    angler, swim = world.state.angler, trials.attempt(world, swim_trial(world))
    world.emit(events.Swam(world.rules.voyage.swim_minutes))
    if angler.ironman and not swim.passed:
        angler.epitaph = world.stream("voyage").randrange(len(world.catalog.words["epitaphs"]))
        _end(world, "drowned", [])
        return
    saved = swim.passed + (swim.total >= swim.trial.need + _SECOND_FISH) + world.stats["spare"]
    _end(world, "wrecked", hold.cheapest_first(world)[::-1][: 0 if world.fleeing else max(0, saved)])


def _end(world: World, ending: Ending, sold: list[Catch]) -> None:
    """Record the voyage, bring the angler back to the landing, and pay for the fish `sold`."""
    state, voyage = world.state, world.voyage
    if state.expedition:
        world.wiring.end_leg(world, ending)
        return
    safe = ending in ("home", "finale")
    coins, salvage = hold.sale_price(world, sold), voyage.salvage if safe else 0
    runs = voyage.homeward.runs if voyage.homeward else []
    washed = sum(run.jettisoned for run in runs)
    record = VoyageRecord(
        water=world.water.id,
        tide=voyage.tide,
        ending=ending,
        rows=world.depth,
        route=chart.route(voyage),
        met=voyage.met,
        boons=voyage.boons,
        credits=holding.credits_of(voyage),
        landed=voyage.landed,
        given=voyage.given,
        named_landed=voyage.named_landed,
        coins=coins + salvage,
        lost=hold.sale_price(world, voyage.hold) + voyage.salvage - coins - salvage + washed,
        runs=runs,
        best=voyage.best,
        seconds=max(0, state.clock.played - voyage.began_played) // TICKS_A_SECOND,
        minute=voyage.began_minute,
    )
    hull = hull_size(world.catalog, state, world.stats) - voyage.damage
    full = len(voyage.hold) >= hold_size(world.catalog, world.stats)
    tide_won = ending == "finale" and voyage.tide > world.tally("tides")
    shadows.clear(world)
    cure(world, "trance")
    state.voyage = None
    world.refresh()
    pass_time(world, record.rows * world.rules.voyage.home_leg)
    # After an empty trip the landing is quiet for a while, or going out and back would draw fresh shadows.
    (shadows.fill if voyage.landed else shadows.scare)(world)
    ledger.earn(world, "voyages", coins)
    ledger.earn(world, "salvage", salvage)
    if safe and sold:
        world.emit(events.Dealt())
    world.emit(events.VoyageEnded(record, hull, full, tide_won))
