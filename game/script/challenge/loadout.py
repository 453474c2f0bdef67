"""The angler, boat and water that a challenge's code stands for."""

from game.engine import commands
from game.engine.catalog import Catalog, Water
from game.engine.core.streams import Stream
from game.engine.creation import Design, lend, seasoned_career
from game.engine.game import Game
from game.engine.state import State
from game.engine.state.angler import TOP_LEVEL
from game.engine.state.world import Chance
from game.script.challenge.codes import code_of, number_of

_FITTINGS = 2
_BANDAGES = 1
_PURSE = 5  # typical fish of the water, for peddlers
_SKILL_SHARE = 6  # every skill gains this part of what the water demands
_TIDES = (1, 3, 6)


def challenge_state(catalog: Catalog, code: str, name: str) -> State:
    """Build a challenge's first state, just after setting out. Only the name differs by player."""
    seed = number_of(code)
    dice = Stream(Chance(seed=seed + 1), "voyage")
    water = dice.pick(list(catalog.waters.values()))
    state = seasoned_career(catalog, seed, Design(name), water.id)
    _equip(catalog, state, water)
    state.boat.fitted = dice.sample(list(catalog.fittings), min(_FITTINGS, catalog.rules.shop.fittings))
    state.boat.fittings = list(state.boat.fitted)
    lend(catalog, state, code_of(seed), water.challenge // _SKILL_SHARE)
    Game(catalog, state).do(commands.Embark())
    assert state.voyage
    # Embark would refuse a tide to an angler who has not seen the ending.
    state.voyage.tide = dice.pick(_TIDES)
    return state


def _equip(catalog: Catalog, state: State, water: Water) -> None:
    angler, lures = state.angler, list(catalog.lures)
    angler.licences = [water.id]
    heaviest = catalog.named_fish(water.id)[0].weight.maximum or 0
    rods = [
        (limit, rod.id, level) for rod in catalog.rods.values() for level, limit in enumerate(rod.limit, 1)
    ]
    # The weakest that holds the named fish, which then pulls its hardest.
    _, angler.rod, angler.rod_level = min((rod for rod in rods if rod[0] >= heaviest), default=max(rods))
    angler.lure = lures[min(list(catalog.waters).index(water.id), len(lures) - 1)]
    angler.lure_level = TOP_LEVEL
    angler.coins = state.ledger["unexplained"] = _PURSE * water.typical
    state.boat.bandages = _BANDAGES
