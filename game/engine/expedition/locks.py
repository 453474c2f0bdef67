"""The end of a leg: its toll is paid, or the expedition is over."""

from game.engine import events
from game.engine.angler.conditions import cure
from game.engine.boons import holding
from game.engine.core import ledger, route
from game.engine.core.world import World
from game.engine.expedition import tolls
from game.engine.fishing import shadows
from game.engine.state.expedition import ExpeditionEnding, ExpeditionRecord, Leg
from game.engine.state.voyage import Ending, Visit
from game.engine.state.world import TICKS_A_SECOND


def end_leg(world: World, ending: Ending) -> None:
    """In place of a voyage's own end. Its home is the lock."""
    state, voyage, expedition = world.state, world.voyage, tolls.under_way(world)
    toll, takings, purse = tolls.next_toll(world), tolls.takings(world), state.angler.coins
    leg = Leg(
        water=route.waters_of(world)[len(expedition.done)].id,
        landed=0 if expedition.moored else voyage.landed,
        named_landed=voyage.named_landed and not expedition.moored,
        takings=takings,
        purse=purse,
        toll=toll,
        paid=ending == "home" and purse + takings >= toll,
    )
    expedition.done.append(leg)
    catches = [*filter(None, [expedition.best]), *voyage.hold]
    expedition.best = max(catches, key=lambda catch: catch.price, default=None)
    shadows.clear(world)
    cure(world, "trance")
    if ending != "home" and ending != "finale":
        _finish(world, ending)
    elif not leg.paid:
        _finish(world, "short")
    else:
        _pay(world, leg)


def _pay(world: World, leg: Leg) -> None:
    state, voyage, expedition = world.state, world.voyage, tolls.under_way(world)
    ledger.move_at_once(state, leg.takings - leg.toll)
    if voyage.hold:
        world.emit(events.Dealt())
    world.emit(events.TollPaid(world.water, leg.takings, leg.toll))
    if len(expedition.done) == len(expedition.lair_rules):
        _finish(world, "won")
        return
    expedition.moored = True
    voyage.appetite = voyage.unfed = 0  # meals are free at a lock, as at a landing
    voyage.hold, voyage.salvage, voyage.homeward, voyage.visit = [], 0, None, Visit()
    state.fishing.last_catch = None


def _finish(world: World, ending: ExpeditionEnding) -> None:
    """Record the expedition, give the career back what it left at home, and pay the prize."""
    state, voyage, expedition = world.state, world.voyage, tolls.under_way(world)
    angler, left = state.angler, expedition.left
    record = ExpeditionRecord(
        ending=ending,
        tide=voyage.tide,
        charter=expedition.charter,
        background=state.upbringing.background,
        length=len(expedition.lair_rules),
        legs=expedition.done,
        credits=holding.credits_of(voyage),
        best=expedition.best,
        prize=tolls.prize(world, sum(leg.paid for leg in expedition.done), voyage.tide),
        seconds=max(0, state.clock.played - voyage.began_played) // TICKS_A_SECOND,
    )
    new_tide = ending == "won" and all(record.tide > one.tide for one in state.journal.tide_records)
    ledger.move_at_once(state, left.coins - angler.coins)
    angler.water, angler.rod, angler.rod_level = left.water, left.rod, left.rod_level
    angler.lure, angler.lure_level, angler.tied = left.lure, left.lure_level, left.tied
    state.boat, state.voyage, state.expedition, state.fishing.last_catch = left.boat, None, None, None
    world.refresh()
    # As after a voyage: going out and straight back must not draw fresh shadows.
    (shadows.fill if any(leg.landed for leg in record.legs) else shadows.scare)(world)
    ledger.earn(world, "expeditions", record.prize)
    world.emit(events.ExpeditionEnded(record, new_tide))
