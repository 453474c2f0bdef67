"""The way home: one roll of dice against the reaches. Each point short costs planks, and the best fish."""

from game.engine import events
from game.engine.core.command import Command, Refused, need_voyage
from game.engine.core.world import World
from game.engine.fishing import hold
from game.engine.state.homeward import Homeward, Run
from game.engine.voyage import endings, home_solver, reaches

_WORST_BLOW = 999  # planks


class BeginHome(Command, frozen=True):
    """Turn for home and roll the dice, unless nothing could be lost. There is no turning back."""

    def check(self, world: World) -> None:
        need_voyage(world)
        if not world.state.expedition:
            return
        if world.moored:
            raise Refused("You are at the lock. Row on when you are ready.")
        if world.depth < world.voyage.stops[-1].row:
            raise Refused("An expedition does not turn back. The lock is beyond the lair.")
        if world.state.fishing.shadows:
            raise Refused("The named fish bars the lock. Cast at it.")

    def apply(self, world: World) -> None:
        voyage = world.voyage
        voyage.visit.offered, voyage.visit.taking, voyage.visit.scene = [], None, None
        world.state.fishing.reel_in()
        way = reaches.way_from(world, world.depth, world.night)
        if is_safe(world, way):
            (endings.abandon if world.fleeing else endings.come_home)(world)
        else:
            voyage.homeward = way
            _roll(world, way, again=False)


class Reroll(Command, frozen=True):
    """Roll all the dice again: for nothing if the boat has a free reroll, and once for a store."""

    on_the_way_home = True

    def check(self, world: World) -> None:
        way = _need_homeward(world)
        if not way.free_rerolls and way.rerolled:
            raise Refused("There is no time to roll again.")
        if not way.free_rerolls and not world.voyage.stores:
            raise Refused("You have too few stores.")

    def apply(self, world: World) -> None:
        way = _need_homeward(world)
        if way.free_rerolls:
            way.free_rerolls -= 1
        else:
            world.voyage.stores -= 1
            way.rerolled = True
        _roll(world, way, again=True)


class RunHome(Command, frozen=True):
    """Run the reaches with the dice as they lie."""

    on_the_way_home = True

    def check(self, world: World) -> None:
        _need_homeward(world)

    def apply(self, world: World) -> None:
        way, voyage = _need_homeward(world), world.voyage
        for run in runs_of(world, way):
            for catch in hold.cheapest_first(world)[::-1][: run.fish]:
                voyage.hold.remove(catch)
            voyage.damage += run.planks
            way.runs.append(run)
            world.emit(events.ReachRun(world.catalog.reaches[run.kind], run, reaches.planks_left(world)))
            if reaches.planks_left(world) <= 0:
                break


class TurnHome(Command, frozen=True):
    """Play the way home, or the rest of it, rolling again whenever the dice fall short."""

    on_the_way_home = True

    def check(self, world: World) -> None:
        if not under_way(world):
            BeginHome().check(world)

    def apply(self, world: World) -> None:
        if not under_way(world):
            BeginHome().apply(world)
        if not (way := under_way(world)):
            return
        while home_solver.wants_reroll(course := reaches.course_of(world, way), _placing(course, way)):
            Reroll().apply(world)
        RunHome().apply(world)


def under_way(world: World) -> Homeward | None:
    return world.state.voyage.homeward if world.state.voyage else None


def is_safe(world: World, way: Homeward) -> bool:
    """Say whether no roll could lose anything. At a landing, planks are mended for nothing."""
    course = reaches.course_of(world, way)._replace(rerolls=0)
    odds = home_solver.odds(course)
    return odds.whole == 1 or (odds.arriving == 1 and not world.voyage.hold and not world.state.expedition)


def runs_of(world: World, way: Homeward) -> list[Run]:
    """Say how each reach would go with the dice as they lie."""
    course = reaches.course_of(world, way)
    prices, runs = [catch.price for catch in hold.cheapest_first(world)[::-1]], []
    for reach, (need, knock), face in zip(
        way.reaches, course.reaches, _placing(course, way).faces, strict=True
    ):
        short = max(0, need - face)
        washed, prices = prices[:short], prices[short:]
        planks = min(home_solver.hull_damage(short, knock, way.armour), _WORST_BLOW)
        runs.append(
            Run(
                kind=reach.kind,
                need=reach.need,
                face=face,
                pips=way.pips,
                planks=planks,
                fish=len(washed),
                jettisoned=sum(washed),
            )
        )
    return runs


def flee(world: World) -> None:
    """Play the way home, and give up the voyage at its end."""
    world.state.clock.lapse, world.fleeing = None, True
    TurnHome().apply(world)


def arrive_if_through(world: World) -> None:
    """End the way home, once all that happened on it has been heard."""
    if (way := under_way(world)) and way.runs:
        (endings.abandon if world.fleeing else endings.come_home)(world)


def _placing(course: home_solver.Course, way: Homeward) -> home_solver.Placing:
    return home_solver.place(course, tuple(way.hand))


def _roll(world: World, way: Homeward, again: bool) -> None:
    die, stream = reaches.course_of(world, way).die, world.stream("home")
    way.hand = sorted((home_solver.face_of(stream.roll(die)) for _ in way.hand), reverse=True)
    world.emit(events.HandRolled(tuple(way.hand), again))


def _need_homeward(world: World) -> Homeward:
    if not (way := under_way(world)):
        raise Refused("That is for the way home.")
    return way
