"""The terms of one move: what its greedy answer pays and risks, and whether a quirk changes the safe one.

They are fixed when the tell shows, so the odds on the badge are the odds that are rolled.
"""

from msgspec.structs import replace

from game.engine import events
from game.engine.catalog import Influence, Move, Quirk, Technique
from game.engine.catalog.base import Bend, Reply
from game.engine.core.arithmetic import clamp, hastened, percent, raised
from game.engine.core.situations import times
from game.engine.core.world import World
from game.engine.fishing import gauges
from game.engine.state.fishing import Dare, Fight, Terms


def terms_for(world: World, fight: Fight, move: Move, doubtful: bool) -> Terms:
    if fight.gentle:
        return Terms()
    bends = _bends(world, fight, move)
    terms = Terms(
        dare=_dare(world, fight, move, [bend for _, bend in bends]),
        caution=sum(bend.caution for _, bend in bends),
        frays=sum(bend.frays for _, bend in bends),
    )
    shown = bends
    if doubtful and move.mimics:
        # A feint must show the odds of the move that it mimics, or the badge would give it away.
        double = world.catalog.moves[move.mimics]
        shown = _bends(world, fight, double)
        bluff = _dare(world, fight, double, [bend for _, bend in shown])
        terms.dare = replace(bluff, bluff=True) if bluff else None
    for source, bend in bends:
        wants = _learnt(fight, move, terms) if bend.learns else bend.wants
        if isinstance(source, Quirk) and (wants or bend.dark):
            terms.quirk, terms.wants, terms.dark = source.id, wants, bend.dark
    if terms.dark or (terms.wants and terms.dare and terms.dare.bluff):
        terms.dare = None
    if terms.dare:
        terms.techniques = sorted({source.id for source, _ in shown if isinstance(source, Technique)})
    return terms


def move_made(world: World, fight: Fight, meant: Move) -> Move:
    """The move that a fish means to make, unless something turns it into another."""
    for source, bend in _bends(world, fight, meant):
        if bend.becomes:
            world.emit(events.Triggered(source))
            return world.catalog.moves[bend.becomes]
    return meant


def sound_reply(world: World, fight: Fight) -> Reply:
    """The move's safe answer, or the one that a quirk wants in its place."""
    return fight.terms.wants or world.catalog.moves[fight.move].safe


def tear_of(world: World, fight: Fight, tear: int) -> int:
    """What a slip takes from the hook's hold. Fish far out, and those on live bait, are fiercer."""
    rules = world.rules.nerve
    fiercer = world.depth * rules.tear_each_row + fight.baits * rules.tear_each_bait
    if (species := gauges.species_of(world, fight)).lair:
        fiercer = species.fiercer
    return gauges.wear_on_hook(world, fight, hastened(raised(tear, fiercer), world.stats["deftness"]))


def most_nerve(world: World) -> int:
    return max(0, world.rules.nerve.most + world.stats["most-nerve"])


def _bends(world: World, fight: Fight, move: Move) -> list[tuple[Influence, Bend]]:
    return [
        (source, bend)
        for source, bend in world.influences.bends
        if (not bend.moves or move.id in bend.moves)
        for _ in range(times(world.catalog, world.state, world.stats, bend, source))
    ]


def _dare(world: World, fight: Fight, move: Move, bends: list[Bend]) -> Dare | None:
    if not (greed := move.greed):
        return None
    rules, stats = world.rules.nerve, world.stats
    risk = greed.risk + world.depth * rules.risk_each_row + fight.nerve * rules.risk_of_nerve // 100
    risk += fight.pushes * rules.risk_each_push
    risk += hastened(greed.fresh * gauges.power(world, fight) // 100, stats["margin"])
    risk += hastened(greed.far * min(fight.distance, fight.start) // fight.start, stats["snag"])
    risk += sum(bend.risk for bend in bends) - stats["daring"]
    nerve = raised(greed.nerve, stats["nerve"] + sum(bend.nerve for bend in bends))
    nerve = percent(nerve, _share_of_nerve(world, fight))
    tear = percent(greed.tear, max(0, 100 + sum(bend.tear for bend in bends)))
    return Dare(
        answer=greed.answer,
        nerve=0 if gauges.is_spent(fight) else clamp(most_nerve(world) - fight.nerve, 0, nerve),
        risk=clamp(risk, rules.least_risk, 100),
        tear=tear_of(world, fight, tear),
        sets=sum(bend.sets for bend in bends),
        ends=any(bend.ends for bend in bends),
    )


def _share_of_nerve(world: World, fight: Fight) -> int:
    if not world.state.voyage:
        return world.rules.nerve.at_a_landing
    return 100 if gauges.species_of(world, fight).lair else world.water.passage.nerve


def _learnt(fight: Fight, move: Move, terms: Terms) -> Reply | None:
    """A fish that learns is ready for the answer that this move had last time, and not for the other."""
    last, dare = fight.answered.get(move.id), terms.dare
    if dare and last == dare.answer:
        dare.risk = 100
    elif dare and last == move.safe:
        dare.risk //= 2
        return dare.answer
    return None
