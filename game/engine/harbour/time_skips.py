"""Time skips, in which hours pass in seconds: waiting, journeys under sail, and rowing between stops."""

from game.engine import events
from game.engine.angler import body
from game.engine.catalog import Water
from game.engine.core.arithmetic import clamp
from game.engine.core.clock import pass_time
from game.engine.core.command import Command, Refused, known, need_hands_free, need_harbour
from game.engine.core.daytime import HOUR
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.state.world import TimeSkip
from game.engine.voyage import sailing


class Wait(Command, frozen=True):
    """Let some game minutes pass."""

    minutes: int

    def check(self, world: World) -> None:
        need_hands_free(world)
        longest = world.rules.time.longest_wait
        if not 1 <= self.minutes <= longest:
            raise Refused("A wait lasts from a minute to {hours} hours.", hours=longest // HOUR)

    def apply(self, world: World) -> None:
        world.state.fishing.reel_in()
        world.state.clock.lapse = TimeSkip(kind="wait", minutes=self.minutes)


class StopWaiting(Command, frozen=True):
    """End a wait early."""

    menu = False
    any_time = True

    def check(self, world: World) -> None:
        lapse = world.state.clock.lapse
        if not lapse or lapse.kind != "wait":
            raise Refused("You are not waiting.")

    def apply(self, world: World) -> None:
        assert world.state.clock.lapse
        _finish(world, world.state.clock.lapse)


class Travel(Command, frozen=True):
    """Sail to another licensed water."""

    water: str

    def check(self, world: World) -> None:
        water = known(world.catalog.waters, self.water)
        need_harbour(world)
        if water.id == world.state.angler.water:
            raise Refused("You are here already.")
        if water.id not in world.state.angler.licences:
            raise Refused("You have no licence for {water}.", water=water)

    def apply(self, world: World) -> None:
        hours = journey_hours(world, world.catalog.waters[self.water])
        world.state.fishing.reel_in()
        world.state.clock.lapse = TimeSkip(kind="journey", minutes=hours * HOUR, to=self.water)


def journey_hours(world: World, to: Water) -> int:
    return clamp(abs(to.berth - world.water.berth), *world.rules.time.journey_hours)


def minutes_passed(world: World, lapse: TimeSkip) -> int:
    return min(lapse.minutes, lapse.ticks * HOUR // world.rules.time.lapse_ticks_an_hour)


def ticks_left(world: World, lapse: TimeSkip) -> int:
    return max(1, -(-lapse.minutes * world.rules.time.lapse_ticks_an_hour // HOUR) - lapse.ticks)


def tick(world: World, lapse: TimeSkip) -> None:
    """Run one tick of a time skip, and finish it when its time is up."""
    before = minutes_passed(world, lapse)
    lapse.ticks += 1
    now = minutes_passed(world, lapse)
    pass_time(world, now - before)
    if now == lapse.minutes:
        _finish(world, lapse)


def _finish(world: World, lapse: TimeSkip) -> None:
    world.state.clock.lapse = None
    minutes = minutes_passed(world, lapse)
    if lapse.kind == "row":
        sailing.arrive(world, minutes)
        return
    if lapse.to:
        world.state.angler.water = lapse.to
        world.emit(events.Travelled(world.water))
    body.rest(world, minutes)
    shadows.renew(world)
    world.emit(events.RestEnded(lapse.kind, minutes))
