"""What a lock sells: boons, a level, the next rod, lessons, repairs and a bed."""

from game.engine import events
from game.engine.boons import holding, offers, picks
from game.engine.catalog import Entry
from game.engine.core import ledger
from game.engine.core.arithmetic import clamp, percent
from game.engine.core.command import Command, Refused, need_coins, numbered
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.expedition.tolls import under_way
from game.engine.harbour import sleep
from game.engine.state.angler import TOP_LEVEL
from game.engine.state.base import LARGEST
from game.engine.state.expedition import LockWare


def stock_the_lock(world: World, toll: int) -> list[LockWare]:
    """Draw a lock's wares. Their prices are shares of the toll just paid."""
    rules, dice = world.rules.expedition, world.stream("boons")
    rods = list(world.catalog.rods)

    def price(kind: str) -> int:
        exact = clamp(percent(toll, rules.prices[kind]), 1, LARGEST)
        return round(exact, 2 - len(str(exact)))  # to two figures

    boons = offers.draw(world, rules.boons_sold, with_rare=True, only_new=True)
    wares = [
        LockWare(kind="boon", boon=one.id, price=price("rare" if one.rare or one.partner else "boon"))
        for one in boons
    ]
    wares += [
        LockWare(kind="level", boon=one.id, price=price("level"))
        for one in dice.sample(holding.can_rise(world), 1)
    ]
    better = rods[rods.index(world.state.angler.rod) + 1 :][:1]
    wares += [LockWare(kind="tackle", rod=rod, price=price("tackle")) for rod in better]
    skills = dice.sample(rules.taught, rules.lessons_sold)
    wares += [LockWare(kind="lesson", skill=skill, price=price("lesson")) for skill in skills]
    return [
        *wares,
        LockWare(kind="repairs", price=price("repairs")),
        LockWare(kind="sleep", price=price("sleep")),
    ]


def subject_of(world: World, ware: LockWare) -> Entry | None:
    """Name the boon, at the level that it would have, or the rod or the skill."""
    if ware.boon:
        return world.catalog.boons[ware.boon] if ware.sold else holding.as_taken(world, ware.boon)
    return world.catalog.rods.get(ware.rod or "") or world.catalog.skills.get(ware.skill or "")


def sprung_planks(world: World) -> int:
    """Count those missing from a sound hull. Spare ones are not replaced."""
    return max(0, world.voyage.damage - world.voyage.refit)


class BuyAtLock(Command, frozen=True):
    """What `Choose` does at a lock."""

    number: int

    def check(self, world: World) -> None:
        run = under_way(world)
        ware = numbered(run.wares, self.number)
        if ware.sold:
            raise Refused("You have done that.")
        if ware.kind == "lesson" and "lesson" in run.done[-1].errands:
            raise Refused("You can take only one lesson at each lock.")
        if ware.kind == "level" and ware.boon not in [one.id for one in holding.can_rise(world)]:
            raise Refused("You no longer hold that boon.")
        if ware.kind == "repairs" and not sprung_planks(world):
            raise Refused("There is nothing to mend.")
        if ware.kind == "sleep":
            sleep.need_sleepiness(world)
        need_coins(world, ware.price)

    def apply(self, world: World) -> None:
        run, visit = under_way(world), world.voyage.visit
        ware = numbered(run.wares, self.number)
        if ware.boon:
            # It is paid for once it is taken, since making room for it can be called off.
            visit.offered = [ware.boon]
            picks.choose(world, 1)
            return
        _pay(world, ware)
        if ware.rod:
            world.state.angler.rod, world.state.angler.rod_level = ware.rod, TOP_LEVEL
        elif ware.skill:
            run.lessons.append(ware.skill)
        elif ware.kind == "repairs":
            world.voyage.damage -= sprung_planks(world)
        else:
            sleep.sleep(world)


@hears(events.BoonTaken)
def hear(world: World, event: events.BoonTaken) -> None:
    if world.moored and event.picked:
        for ware in under_way(world).wares:
            if ware.boon == event.boon.id and not ware.sold:
                _pay(world, ware)


def _pay(world: World, ware: LockWare) -> None:
    ware.sold = True
    under_way(world).done[-1].errands.append(ware.kind)
    ledger.spend(world, "deals", ware.price)
    world.emit(events.BoughtAtLock(ware.kind, subject_of(world, ware)))
