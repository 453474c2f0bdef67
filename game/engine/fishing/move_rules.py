"""The rules of one move: what its push pays and risks, and whether a quirk changes the safe answer.

They are fixed when the tell shows, so the odds on the badge are the odds that are rolled.
"""

from msgspec.structs import replace

from game.engine import events
from game.engine.catalog import Influence, Move, Quirk
from game.engine.catalog.base import Reply
from game.engine.catalog.influence import Bend
from game.engine.core.arithmetic import clamp, hastened, percent, raised, rounded
from game.engine.core.situations import times
from game.engine.core.world import World
from game.engine.fishing import gauges
from game.engine.state.fishing import Fight, MoveRules, Push

_ROUND_TO = 5  # hundredths, so that a push reads as ×1.45 and not ×1.43
_SURE_TO_SLIP = 95


def rules_for(world: World, fight: Fight, move: Move, doubtful: bool) -> MoveRules:
    if fight.gentle:
        return MoveRules()
    bends = _bends(world, fight, move)
    rules = MoveRules()
    if doubtful and move.mimics:
        # A feint must show the odds of the move that it mimics, or the badge would give it away.
        double = world.catalog.moves[move.mimics]
        bluff = _push(world, fight, double, _bends(world, fight, double))
        rules.dare = replace(bluff, bluff=True) if bluff else None
    else:
        rules.dare = _push(world, fight, move, bends)
    for source, bend in bends:
        wants = _learnt(fight, move) if bend.learns else bend.wants
        if isinstance(source, Quirk) and (wants or bend.dark):
            rules.quirk, rules.wants, rules.dark = source.id, wants, bend.dark
    if rules.dark or (rules.wants and rules.dare and (rules.dare.bluff or rules.dare.answer == rules.wants)):
        rules.dare = None
    # Without a push to try, or with a hook of one pip, fraying would leave no way to land the fish.
    if rules.dare and fight.most_grip > 1:
        rules.frays = sum(bend.frays for _, bend in bends)
    return rules


def move_made(world: World, fight: Fight, meant: Move) -> Move:
    """Give the move that a fish means to make, unless something turns it into another."""
    for source, bend in _bends(world, fight, meant):
        if bend.becomes:
            world.emit(events.Triggered(source))
            return world.catalog.moves[bend.becomes]
    return meant


def sound_reply(world: World, fight: Fight) -> Reply:
    """Give the move's safe answer, or the one that a quirk wants in its place."""
    return fight.terms.wants or world.catalog.moves[fight.move].safe


def _bends(world: World, fight: Fight, move: Move) -> list[tuple[Influence, Bend]]:
    return [
        (source, bend)
        for source, bend in world.influences.bends
        if (not bend.moves or move.id in bend.moves)
        for _ in range(times(world.catalog, world.state, world.stats, bend, source))
    ]


def _push(world: World, fight: Fight, move: Move, bent: list[tuple[Influence, Bend]]) -> Push | None:
    push, bends, rules, stats = move.push, [bend for _, bend in bent], world.rules.nerve, world.stats
    if not push or any(bend.forbids for bend in bends) or not _has_time_for_a_push(world, fight):
        return None
    risk = push.risk + world.stream("fight").roll(rules.mood) + fight.tries * rules.risk_each_push
    risk += hastened(push.fresh * gauges.power(world, fight) // 100, stats["margin"])
    risk += hastened(push.far * min(fight.distance, fight.start) // fight.start, stats["snag"])
    risk = clamp(risk + sum(bend.risk for bend in bends) - stats["daring"], rules.least_risk, _SURE_TO_SLIP)
    gain = raised(push.times - 100, stats["nerve"] + sum(bend.gain for bend in bends))
    return Push(
        answer=push.answer,
        times=100 + max(1, rounded(gain, _ROUND_TO)) * _ROUND_TO,
        risk=percent(risk, risk) if stats["second-chance"] > 0 else risk,
        tear=max(0, 1 + sum(bend.tear for bend in bends)),
        sets=sum(bend.sets for bend in bends),
    )


def _has_time_for_a_push(world: World, fight: Fight) -> bool:
    """Say whether a push can be offered.

    At a landing a fish allows only a few pushes, and none once it is nearly in or has been dragged out.
    """
    if fight.plan:
        return True
    rules = world.rules
    nearly_in = fight.distance <= gauges.line_gained(world, fight, 100 * rules.fight.tell)
    return fight.tries < rules.nerve.landing_pushes and not nearly_in and not gauges.is_spent(fight)


def _learnt(fight: Fight, move: Move) -> Reply | None:
    """Give the answer that a learning fish now wants.

    A fish that learns is ready for the safe answer if that is what this move had last time.
    """
    return move.push.answer if move.push and fight.answered.get(move.id) == move.safe else None
