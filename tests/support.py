"""Prepared anglers, and a few stretches of play, for tests of any layer."""

import msgspec
import pytest

from game.content import load_catalog
from game.engine import commands, events, views
from game.engine.catalog.influence import Modifier
from game.engine.core.chart import present_stop
from game.engine.core.command import Refused
from game.engine.core.ledger import reconcile
from game.engine.core.ranks import xp_for_rank
from game.engine.creation import Design, new_career, seasoned_career
from game.engine.fishing import fight as fighting
from game.engine.fishing.move_rules import rules_for
from game.engine.game import Game
from game.engine.harbour.teaching import IDEAS
from game.engine.state import State
from game.engine.state.angler import CraftState
from game.engine.state.fishing import Catch, Shadow
from game.engine.state.voyage import Visit

CATALOG = load_catalog()
MINUTE = 1200  # ticks of play
_LONGEST_FIGHT = 10 * MINUTE


def new_game(seed=1, *, water="river", coins=0, rod=None, skills=None, xp=None, traits=(), **design):
    """A seasoned angler, with no traits or techniques to interfere."""
    state = seasoned_career(CATALOG, seed, Design("Ada", **design), water)
    state.angler.coins, state.angler.rod = coins, rod or state.angler.rod
    state.upbringing.traits = list(traits)
    state.angler.techniques, state.angler.carried = [], []
    state.journal.taught += IDEAS
    if water != "river":
        state.fishing.shadows, state.fishing.aim = [], None
    for skill, value in (skills or {}).items():
        state.skills[skill].value = value
    state.crafts = {craft: CraftState(xp=amount) for craft, amount in (xp or {}).items()}
    reconcile(state)
    return Game(CATALOG, state)


def some_boons(count):
    """Ids of ordinary boons, for a test that does not care which."""
    ordinary = (one for one in CATALOG.boons.values() if not (one.partner or one.rare or one.curse))
    return [one.id for one in ordinary][:count]


def fresh_game(seed=1, **design):
    """A career exactly as a player starts it."""
    return Game(CATALOG, new_career(CATALOG, seed, Design("Ada", **design)))


def copy_of(state):
    """Through the state's own types, so a value out of its bounds fails here."""
    return msgspec.json.decode(msgspec.json.encode(state), type=State)


def with_luck(game, seed):
    """A copy of the game, with other draws to come."""
    state = copy_of(game.state)
    state.chance.seed = seed
    return Game(game.catalog, state)


def settle(game):
    """Let the game notice what a test changed behind its back."""
    return game.do(commands.SetPatient(game.state.fishing.patient))


def only(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def refused(game, command):
    """The reason, having made sure that nothing changed."""
    before = game.digest
    with pytest.raises(Refused) as refusal:
        game.do(command)
    assert game.digest == before
    return str(refusal.value)


def lapse(game, command):
    """Do a command, and run the time-lapse that it starts."""
    happened = game.do(command)
    while game.state.clock.lapse:
        happened += game.tick()
    return happened


def wait(game, minutes):
    return lapse(game, commands.Wait(minutes))


def rest(game):
    """Wait for long enough that skills are checked."""
    return wait(game, 361)


def tick_until(game, *kinds, limit=2 * MINUTE):
    happened = []
    for _ in range(limit):
        happened += (latest := game.tick())
        if only(kinds, latest):
            return happened
    raise AssertionError(f"none of {kinds} in {limit} ticks")


def lone_shadow(game, species, grams=None, distance=12):
    """Make this fish the only one in sight, and keep others away."""
    fishing = game.state.fishing
    fishing.arrivals += 1
    grams = grams or int(CATALOG.species[species].weight.mean)
    shadow = Shadow(number=fishing.arrivals, species=species, grams=grams, distance=distance, stays=10**6)
    fishing.shadows, fishing.aim, fishing.next_arrival = [shadow], shadow.number, 10**6
    return shadow


def hook(game, species, grams=None, distance=12, quirks=()):
    """Start a fight with a plain, firmly hooked fish."""
    shadow = lone_shadow(game, species, grams, distance)
    shadow.quirks = list(quirks)
    game.state.fishing.shadows, game.state.fishing.aim = [], None
    fighting.begin(game.world, shadow)
    if game.state.fishing.fight:
        game.state.fishing.fight.fish.variant = None
    return settle(game)


def facing(move, seed=1, quirks=(), afloat=False):
    """A fresh pike, far out, shows this move; a sided one is to the right."""
    game = new_game(seed, water="lakes", rod="fibreglass")
    if afloat:
        lie_at(game)
    hook(game, "pike", 3000, quirks=quirks)
    fight = game.state.fishing.fight
    fight.move, fight.side, fight.drag = move, int(CATALOG.moves[move].sided), 300
    fight.terms = rules_for(game.world, fight, CATALOG.moves[move], doubtful=False)
    return game


def safely(fight):
    """The safe answer to what a FightView shows."""
    return press(fight.sound if fight.sound != "heave" or fight.can_heave else fight.safe_stance)


def press(key):
    return commands.Heave() if key == "heave" else commands.SetStance(key)


def fight_out(game, answer=safely):
    """Answer each tick until the fight is over."""
    happened = []
    for _ in range(_LONGEST_FIGHT):
        if not (fight := views.fight(game)):
            return happened
        command = answer(fight)
        pushing = fight.dare and not fight.daring and command == press(fight.dare.key) != press(fight.sound)
        if command != commands.SetStance(fight.stance) or game.standing_still or pushing:
            happened += game.do(command)
        happened += game.tick()
    raise AssertionError("the fight never ended")


def catch(game, twitch=False):
    """Cast at whatever is aimed at, strike at the bite, and fight safely."""
    happened = game.do(commands.Cast())
    while (line := views.line(game)) and line.phase != "bite":
        happened += game.do(commands.Twitch()) if twitch and line.can_twitch else game.tick()
    return happened + game.do(commands.Strike()) + fight_out(game) if line else happened


def row_to(game, kind):
    """Row one leg, to a stop that the chart is made to hold. Embarks first if need be."""
    if not game.state.voyage:
        game.do(commands.Embark())
    voyage = game.state.voyage
    for stop in voyage.stops:
        if stop.row == len(voyage.path) + 1:
            stop.kind = kind
    return lapse(game, commands.Row())


def lie_at(game, scene=None, row=1):
    """Put the boat at a row of a voyage, with a scene open if one is named."""
    if not game.state.voyage:
        game.do(commands.Embark())
    game.state.voyage.path = [1] * row
    present_stop(game.state.voyage).ground = None  # open water, which has no character
    game.state.voyage.visit = Visit(scene=scene)
    settle(game)
    return game.state.voyage


def stow(game, *prices):
    game.state.voyage.hold += [Catch(species="roach", grams=300, price=price) for price in prices]
    game.state.voyage.landed += len(prices)
    settle(game)


def provide(game, required):
    """Give the angler what opens a closed choice."""
    state = game.state
    if required.family:
        boon = next(
            one for one in CATALOG.boons.values() if one.family == required.family and not one.partner
        )
        state.voyage.boons = [boon.id]
    elif required.technique:
        state.angler.techniques, state.angler.carried = [required.technique], [required.technique]
    elif required.craft:
        state.crafts[required.craft] = CraftState(xp=xp_for_rank(CATALOG, required.rank))
    else:
        fish = next(
            one
            for one in CATALOG.species.values()
            if {"rare": one.rarity >= 2, "predator": one.predator}.get(required.catch, True)
        )
        variant = "shiny" if required.catch == "gleaming" else None
        state.voyage.hold.append(Catch(species=fish.id, grams=300, price=50, variant=variant))
    settle(game)


def rig(game, passing):
    """The same career under a sky that makes every check pass, or fail."""
    rigged = msgspec.structs.replace(
        CATALOG.weathers[game.state.clock.weather],
        modifiers=tuple(Modifier(stat=stat, add=50 if passing else -50) for stat in ("checks", "home-pips")),
    )
    weathers = {name: msgspec.structs.replace(rigged, id=name) for name in CATALOG.weathers}
    return Game(msgspec.structs.replace(CATALOG, weathers=weathers), game.state)


def outcome(happened):
    """How a fight ended: "landed", or the cause of the loss."""
    (end,) = only(events.Landed | events.Lost, happened)
    return "landed" if isinstance(end, events.Landed) else end.cause
