"""What a voyage's risks do to the angler: slips wound, and bad rowing sickens."""

from game.engine import events
from game.engine.angler.conditions import afflict
from game.engine.angler.thoughts import move_spirits
from game.engine.catalog import Condition
from game.engine.core.listening import hears
from game.engine.core.situations import holds
from game.engine.core.world import World


def slips_wound(world: World) -> bool:
    """Say whether slips wound. They do on a voyage, once the angler is weary."""
    state = world.state
    return state.voyage is not None and any(name in state.body.conditions for name in world.rules.body.weary)


def exposures(world: World) -> list[tuple[Condition, int]]:
    """Say what rowing on just now could bring, and its chance in percent. The first leg is under sail."""
    if not world.depth:
        return []
    catalog, state = world.catalog, world.state
    return [
        (condition, caught.chance)
        for condition in catalog.conditions.values()
        if (caught := condition.caught) and (not caught.waters or world.water.id in caught.waters)
        if all(holds(catalog, state, world.stats, situation) for situation in caught.when)
    ]


def roll_exposures(world: World) -> list[str]:
    """Roll for them as a leg begins, at the odds that were shown. They set in when it ends."""
    dice = world.stream("mishaps")
    return [condition.id for condition, chance in exposures(world) if dice.chance(chance)]


@hears(events.Slipped, events.Rowed, events.Arrived)
def hear(world: World, event: events.Event) -> None:
    if not (voyage := world.state.voyage):
        return
    rules = world.rules.body
    match event:
        case events.Slipped(_, blemish, nerve):
            if slips_wound(world) and blemish in rules.wounds:
                afflict(world, rules.wounds[blemish])
            if nerve >= rules.rage_nerve:
                afflict(world, "rage")
        case events.Rowed() if world.night:
            move_spirits(world, rules.night_spirits)
        case events.Arrived():
            for condition in voyage.visit.caught:
                afflict(world, condition)
            voyage.visit.caught = []
