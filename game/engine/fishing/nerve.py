"""Judging an answer: a push that comes off multiplies the nerve, and a slip halves it and tears the hook."""

from msgspec.structs import replace

from game.engine import events
from game.engine.catalog import Move
from game.engine.catalog.base import Reply
from game.engine.core.world import World
from game.engine.events import Mistake
from game.engine.fishing import gauges, move_rules, price
from game.engine.state.fishing import Blemish, Fight, Push, Step


def judge(world: World, fight: Fight, reply: Reply) -> Mistake | None:
    """Judge a move, once: at a heave, or else by the stance at its crux. Returns what went wrong."""
    move, rules = world.catalog.moves[fight.move], fight.terms
    fight.judged = True
    if fight.quirks:
        fight.answered[move.id] = reply
    sound = move_rules.sound_reply(world, fight)
    if rules.dare and gauges.is_pushing(fight, reply):
        return _push(world, fight, move, rules.dare)
    if reply == sound:
        return _answer_safely(world, fight, move)
    if rules.wants and reply == move.safe:
        slip(world, fight, "hook")
        return Mistake("misread", move, reply, sound, world.catalog.quirks.get(rules.quirk or ""))
    if sound == "heave":
        fight.judged = False  # the heave may still come
        return None
    fight.flawed = True
    # On a voyage nothing else would punish a wrong answer, since the fish comes in all the same.
    if fight.plan and not (reply == "give" and fight.alarm == "taut"):
        slip(world, fight, "slack" if reply == "give" else "hook")
        return Mistake("answer", move, reply, sound)
    return None


def slip(world: World, fight: Fight, blemish: Blemish, tear: int = 1, pushed: bool = False) -> None:
    """Halve the nerve and tear the hook, once in a move at most. The first fish of a career forgive."""
    if fight.slipped:
        return
    fight.slipped = fight.flawed = True
    fight.blemish = fight.blemish or blemish
    # Left slack for good, even a first fish gets away, or its fight would never end.
    if fight.gentle and not (blemish == "slack" and gauges.is_spent(fight)):
        return
    fight.judged = True
    fight.grip = max(0, fight.grip - tear)
    world.emit(events.Slipped(world.catalog.moves[fight.move], blemish, fight.nerve, pushed))
    if step := _slip_step(world):
        price.move(world, fight, step)
    price.act(world, fight, "slip")


def outcomes(world: World, fight: Fight, push: Push) -> tuple[int, int, int]:
    """Price the fish as if landed after the safe answer, after this push, and after its slip."""
    tried = replace(fight, tries=fight.tries + 1)
    safe = replace(fight, safes=fight.safes + 1, grip=fight.grip - fight.terms.frays)
    won = replace(tried, pushes=fight.pushes + 1, grip=min(fight.most_grip, fight.grip + push.sets))
    slipped = replace(tried, blemish="hook", grip=fight.grip - push.tear)
    return (
        price.foresee(world, safe, None, "safe", "landed") if safe.grip > 0 else 0,
        price.foresee(world, won, Step(by="push", times=push.times), "push", "landed"),
        price.foresee(world, slipped, _slip_step(world), "slip", "landed") if slipped.grip > 0 else 0,
    )


def begin(world: World, fight: Fight) -> None:
    """Move the price by all that acts at the strike, and by any nerve that was won before it."""
    fishing = world.state.fishing
    if fishing.carried:
        price.move(world, fight, Step(by="carried", nerve=fishing.carried))
        fishing.carried = 0
    price.act(world, fight, "hooked")


def _answer_safely(world: World, fight: Fight, move: Move) -> Mistake | None:
    if not gauges.is_spent(fight):
        fight.safes += 1
        world.emit(events.AnsweredSafely())
        price.act(world, fight, "safe")
    if not fight.terms.frays:
        return None
    fight.grip = max(0, fight.grip - fight.terms.frays)
    quirks = (world.catalog.quirks[name] for name in fight.quirks)
    fraying = next((one for one in quirks if any(bend.frays for bend in one.bends)), None)
    return None if fight.grip else Mistake("rule", move, quirk=fraying)


def _push(world: World, fight: Fight, move: Move, push: Push) -> Mistake | None:
    fight.tries += 1
    fight.bluffs += push.bluff
    if push.bluff or not world.stream("fight").chance(push.risk):
        fight.pushes += 1
        fight.grip = min(fight.most_grip, fight.grip + push.sets)
        world.emit(events.Pushed())
        price.move(world, fight, Step(by="push", times=push.times))
        price.act(world, fight, "push")
        return None
    blemish = move.push.slip if move.push else "hook"
    if blemish == "red":
        fight.tension = max(fight.tension, world.rules.fight.red)
    slip(world, fight, blemish, push.tear, pushed=True)
    return Mistake("push", move, push.answer, move_rules.sound_reply(world, fight), risk=push.risk)


def _slip_step(world: World) -> Step | None:
    return None if world.stats["steady"] > 0 else Step(by="slip", times=world.rules.nerve.slip)
