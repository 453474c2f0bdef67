"""The end of a leg: its toll is paid, or the expedition is over."""

from copy import deepcopy

from game.engine import events
from game.engine.angler.conditions import cure
from game.engine.boons import holding
from game.engine.core import ledger, route
from game.engine.core.world import World
from game.engine.expedition import legs, tolls
from game.engine.fishing import shadows
from game.engine.state.expedition import MOST_LEGS, ExpeditionEnding, ExpeditionRecord, Leg, Won
from game.engine.state.voyage import Ending
from game.engine.state.world import TICKS_A_SECOND


def end_leg(world: World, ending: Ending) -> None:
    """End a leg, in place of a voyage. Its home is the lock."""
    state, voyage, expedition = world.state, world.voyage, tolls.under_way(world)
    toll, takings, purse = tolls.next_toll(world), tolls.takings(world), state.angler.coins
    beaten = not route.legs_beyond(world) and not voyage.named_landed
    leg = Leg(
        water=route.waters_of(world)[len(expedition.done)].id,
        landed=0 if expedition.moored else voyage.landed,
        named_landed=voyage.named_landed and not expedition.moored,
        takings=takings,
        purse=purse,
        toll=toll,
        paid=ending == "home" and takings >= toll and not beaten,
        hardship=expedition.hardships.pop(0) if expedition.hardships else None,
    )
    expedition.done.append(leg)
    shadows.clear(world)
    cure(world, "trance")
    if ending != "home" and ending != "finale":
        _finish(world, ending)
    elif not leg.paid:
        _finish(world, "beaten" if beaten else "short")
    else:
        _pay(world, leg)


def _pay(world: World, leg: Leg) -> None:
    state, voyage, expedition = world.state, world.voyage, tolls.under_way(world)
    ledger.move_at_once(state, leg.takings - leg.toll)
    if voyage.hold:
        world.emit(events.Dealt())
    world.emit(events.TollPaid(world.water, leg.takings, leg.toll))
    if len(expedition.done) < len(expedition.lair_rules):
        legs.moor(world)
    elif expedition.beyond and len(expedition.done) < MOST_LEGS:
        legs.go_beyond(world)
    else:
        _finish(world, "won")


def _finish(world: World, ending: ExpeditionEnding) -> None:
    """Record the expedition, give the career back what it left at home, and pay the prize."""
    state, voyage, expedition = world.state, world.voyage, tolls.under_way(world)
    angler, left = state.angler, expedition.left
    length = len(expedition.lair_rules) - expedition.beyond
    record = ExpeditionRecord(
        ending="won" if expedition.beyond else ending,
        tide=voyage.tide,
        charter=expedition.charter,
        background=state.upbringing.background,
        length=length,
        legs=deepcopy(expedition.done),
        credits=holding.credits_of(voyage),
        best=deepcopy(voyage.best),
        prize=tolls.prize(world, sum(leg.paid for leg in expedition.done[:length]), voyage.tide),
        seconds=max(0, state.clock.played - voyage.began_played) // TICKS_A_SECOND,
    )
    new_tide = ending == "won" and all(record.tide > one.tide for one in state.journal.tide_records)
    if ending == "won" and not expedition.beyond:
        state.won = Won(expedition=deepcopy(expedition), voyage=voyage, rod=angler.rod)
    ledger.move_at_once(state, left.coins - angler.coins)
    angler.water, angler.rod, angler.rod_level = left.water, left.rod, left.rod_level
    angler.lure, angler.lure_level, angler.tied = left.lure, left.lure_level, left.tied
    state.boat, state.voyage, state.expedition, state.fishing.last_catch = left.boat, None, None, None
    world.refresh()
    # As after a voyage: going out and straight back must not draw fresh shadows.
    (shadows.fill if any(leg.landed for leg in record.legs) else shadows.scare)(world)
    ledger.earn(world, "expeditions", 0 if expedition.beyond else record.prize)
    world.emit(events.ExpeditionEnded(record, new_tide))
