"""Fights on a voyage in which the test chooses the moves, the answers and the luck."""

from msgspec.structs import replace

from game.dice import parse
from game.engine import commands, events, views
from game.engine.core.chart import present_stop
from game.engine.fishing import fight as fighting
from game.engine.game import Game
from game.engine.state.fishing import Catch
from tests.support import CATALOG, lie_at, lone_shadow, new_game, only, press, settle

# A push's risk has no roll in it, so that two fights can be compared.
EVEN = replace(CATALOG, rules=replace(CATALOG.rules, nerve=replace(CATALOG.rules.nerve, mood=parse("0"))))
_LAKES = [one for one in CATALOG.species.values() if one.water == "lakes" and not one.lair]
COMMON, UNCOMMON, RARE = (next(one.id for one in _LAKES if one.rarity == rarity) for rarity in range(3))
NAMED = CATALOG.named_fish("lakes")[0].id


def afloat(*sources, seed=1):
    """At a plain ground by day, under these boons, techniques, dishes, tides, charters or hardships."""
    game = Game(EVEN, new_game(seed, water="swamp", rod="carbon").state)
    state, ids = game.state, [one.id for one in sources]
    state.angler.water = "lakes"
    if any(one in CATALOG.hardships or one in CATALOG.charters for one in ids):
        game.do(commands.BeginExpedition())
        state.angler.water, state.angler.rod, state.angler.rod_level = "lakes", "carbon", 1
        state.angler.lure, state.angler.lure_level = "bread", 1
        state.expedition.hardships = [one for one in ids if one in CATALOG.hardships]
        state.expedition.charter = next((one for one in ids if one in CATALOG.charters), None)
    voyage = lie_at(game)
    present_stop(voyage).kind = "ground"
    voyage.boons = [one for one in ids if one in CATALOG.boons]
    voyage.build.levels = {one.id: one.level for one in sources if getattr(one, "level", 1) > 1}
    voyage.tide = max((place for place, one in enumerate(CATALOG.tides, 1) if one in ids), default=0)
    state.angler.techniques = [one for one in ids if one in CATALOG.techniques]
    state.angler.carried = list(state.angler.techniques)
    settle(game)
    return game


def fill_hold(game, *species, grams=1000, price=1000):
    game.state.voyage.hold += [Catch(species=one, grams=grams, price=price) for one in species]
    return game


def on_the_line(game, moves="surge surge surge", species=COMMON, grams=2000, others=0, **shadow):
    """Hook a plain fish that will make these moves, or with none, those of its own plan."""
    in_sight = [lone_shadow(game, COMMON) for _ in range(others)]
    hooked = replace(lone_shadow(game, species, grams), **shadow)
    game.state.fishing.shadows, game.state.fishing.aim = in_sight, None
    fighting.begin(game.world, hooked)
    fight = game.state.fishing.fight
    fight.fish.variant = None
    if moves:
        fight.plan = moves.split()
        fighting._show_tell(game.world, fight)
    settle(game)
    return fight


def answer(game, how):
    """Play one move: "safe", "push" (which comes off), "slip" (which does not), or a key."""
    fight, seen = game.state.fishing.fight, views.fight(game)
    game.state.body.breath_spent, at = 0, (fight.phase, fight.step)
    if how in ("push", "slip"):
        fight.terms.dare.risk, key = 100 * (how == "slip"), seen.dare.key
    else:
        key = views.fight(game).sound if how == "safe" else how
    happened = game.do(press(key))
    while game.state.fishing.fight and (fight.phase, fight.step) == at:
        happened += game.tick()
    return happened


def fought(game, answers="safe safe safe", moves=None, **fish):
    """Play a whole fight, of surges unless told. Any moves left over are answered safely."""
    on_the_line(game, moves or " ".join("surge" for _ in answers.split()), **fish)
    happened = [event for how in answers.split() for event in answer(game, how)]
    while game.state.fishing.fight:
        happened += answer(game, "safe")
    return happened


def landed(game, answers="safe safe safe", **fight):
    (end,) = only(events.Landed, fought(game, answers, **fight))
    return end


def beats_by(source, catch):
    return [beat for beat in catch.beats if getattr(beat.source, "id", None) == source.id]
