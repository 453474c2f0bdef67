"""A night's sleep, at the inn or at a camp."""

from game.engine import events
from game.engine.angler import body
from game.engine.core.clock import pass_time
from game.engine.core.command import Command, Refused, need_hands_free
from game.engine.core.daytime import HOUR
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.state.world import TICKS_A_SECOND
from game.engine.voyage import stops


class Sleep(Command, frozen=True):
    """Sleep for a night, in harbour or at a stop that allows it."""

    def check(self, world: World) -> None:
        need_hands_free(world)
        if world.moored:
            raise Refused("At a lock, you must buy a bed to sleep.")
        if world.state.voyage and not stops.here(world).allows_sleep:
            raise Refused("On a voyage you can only sleep at a camp.")
        need_sleepiness(world)

    def apply(self, world: World) -> None:
        sleep(world)


def ticks_until_sleepy(world: World) -> int:
    """Count the ticks until sleep is allowed in harbour. A camp has no timer."""
    clock = world.state.clock
    if clock.slept_at is None or world.state.voyage:
        return 0
    return max(0, clock.slept_at + world.rules.time.sleep_every_ticks - clock.played)


def need_sleepiness(world: World) -> None:
    """Raise Refused if the angler cannot sleep yet."""
    if world.state.voyage and world.voyage.visit.slept:
        raise Refused("You have slept here already.")
    if ticks := ticks_until_sleepy(world):
        minutes, seconds = divmod(-(-ticks // TICKS_A_SECOND), 60)
        raise Refused(
            "Not sleepy yet. Fish for another {minutes} min {seconds} s.", minutes=minutes, seconds=seconds
        )


def sleep(world: World) -> None:
    state, night = world.state, world.rules.time.sleep
    state.fishing.reel_in()
    if state.voyage:
        state.voyage.visit.slept = True
    else:
        state.clock.slept_at = state.clock.played
    state.body.awake = 0
    pass_time(world, night)
    body.wake(world)
    shadows.renew(world)
    world.emit(events.Slept(night // HOUR))
    world.emit(events.RestEnded("sleep", night))
