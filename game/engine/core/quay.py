"""Where an angler can shop, train and sleep: in harbour, or at a lock with time to spare."""

from game.engine.core.command import Refused, need_harbour
from game.engine.core.world import World
from game.engine.state.expedition import Errand


def is_moored(world: World) -> bool:
    return world.state.expedition is not None and world.state.expedition.moored


def errands_run(world: World) -> list[Errand]:
    """At the lock where the boat lies."""
    assert world.state.expedition
    return world.state.expedition.done[-1].errands


def errands_allowed(world: World) -> int:
    return max(1, world.rules.expedition.errands + world.stats["errands"])


def need_quay(world: World, errand: Errand) -> None:
    """Raise Refused unless the angler is in harbour, or at a lock with time for this errand."""
    if not world.state.expedition:
        need_harbour(world)
    elif not is_moored(world):
        raise Refused("That must wait for the lock.")
    elif errand not in errands_run(world):
        if len(errands_run(world)) >= errands_allowed(world):
            raise Refused("The gates are opening. There is no time for another errand.")
    elif errand in ("lesson", "sleep"):
        raise Refused("A lock offers that once.")


def run_errand(world: World, errand: Errand) -> None:
    """Count an errand at a lock. Any number of purchases at one counter are one errand."""
    if is_moored(world) and errand not in errands_run(world):
        errands_run(world).append(errand)
