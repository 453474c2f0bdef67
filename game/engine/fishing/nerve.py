"""Judging an answer: greed that comes off adds nerve, and a slip spills it and tears the hook."""

from game.engine import events
from game.engine.catalog import Move, Quirk
from game.engine.catalog.base import Reply
from game.engine.core.arithmetic import clamp
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.events.fishing import Mistake
from game.engine.fishing import gauges, move_rules
from game.engine.state.fishing import Blemish, Dare, Fight


def judge(world: World, fight: Fight, reply: Reply) -> Mistake | None:
    """Once for each move: at a heave, or else by the stance at its crux. Returns what went wrong."""
    move, dare = world.catalog.moves[fight.move], fight.terms.dare
    fight.judged = True
    if fight.quirks:
        fight.answered[move.id] = reply
    if fight.terms.wants and reply == move.safe:
        _slip(world, fight, "hook", move_rules.tear_of(world, fight, world.rules.nerve.misread))
        return Mistake(
            "misread", move, reply, fight.terms.wants, world.catalog.quirks.get(fight.terms.quirk or "")
        )
    if dare and gauges.is_greedy(fight, reply):
        fight.pushes += 1
        return _roll(world, fight, move, dare)
    if reply != "reel":
        fight.pushes = 0
    if reply != (sound := move_rules.sound_reply(world, fight)):
        fight.flawed |= sound != "heave"  # which may still come
    elif fight.terms.caution and not gauges.is_spent(fight):
        add_nerve(world, fight, fight.terms.caution)
    return None


def add_nerve(world: World, fight: Fight, nerve: int) -> None:
    before = fight.nerve
    fight.nerve = clamp(before + nerve, 0, max(before, move_rules.most_nerve(world)))
    if fight.nerve != before:
        world.emit(events.NerveMoved(fight.nerve - before, fight.nerve))


def pay_toll(world: World, fight: Fight) -> Mistake | None:
    """Between its phases a named fish may ask for nerve, and tear the hook of an angler who is short."""
    quirk = toll_keeper(world, fight)
    if not quirk or not quirk.toll:
        return None
    paid = fight.nerve >= quirk.toll.nerve
    world.emit(events.TollAsked(quirk, quirk.toll.nerve, paid))
    if paid:
        fight.nerve -= quirk.toll.nerve
        return None
    fight.hold = max(0, fight.hold - quirk.toll.tear)
    return Mistake("rule", quirk=quirk)


def toll_keeper(world: World, fight: Fight) -> Quirk | None:
    """The rule under which a toll will fall due at the end of this phase."""
    if not fight.quirks or fight.phase >= len(gauges.species_of(world, fight).phases):
        return None
    return next((quirk for name in fight.quirks if (quirk := world.catalog.quirks[name]).toll), None)


def _roll(world: World, fight: Fight, move: Move, dare: Dare) -> Mistake | None:
    if dare.bluff or not world.stream("fight").chance(dare.risk):
        fight.nerve += dare.nerve
        fight.hold = min(gauges.FULL, fight.hold + dare.sets)
        if not gauges.is_spent(fight):
            world.emit(events.Dared(move, dare.nerve, fight.nerve))
        return None
    blemish = move.greed.slip if move.greed else "hook"
    if blemish == "red":
        fight.tension = max(fight.tension, world.rules.fight.red)
    _slip(world, fight, blemish, dare.tear)
    return Mistake("greed", move, dare.answer, move_rules.sound_reply(world, fight), risk=dare.risk)


def _slip(world: World, fight: Fight, blemish: Blemish, tear: int) -> None:
    world.emit(events.Slipped(world.catalog.moves[fight.move], blemish))
    gauges.spoil(world, fight, blemish)
    fight.hold = max(0, fight.hold - tear)


@hears(events.Hooked)
def hear(world: World, event: events.Hooked) -> None:
    """Give the hooked fish the nerve that was won before the strike."""
    fishing = world.state.fishing
    if fishing.carried and fishing.fight:
        add_nerve(world, fishing.fight, fishing.carried)
        fishing.carried = 0
