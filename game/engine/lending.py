"""The angler who is lent for an expedition: the same for everyone who has its number."""

from game.engine.catalog import Background, Catalog
from game.engine.core.command import Refused
from game.engine.creation import Design, lend, seasoned_career
from game.engine.expedition.legs import BeginExpedition
from game.engine.game import Game
from game.engine.state import State
from game.engine.state.expedition import TideRecord


def lent_background(catalog: Catalog, seed: int) -> Background:
    return list(catalog.backgrounds.values())[seed % len(catalog.backgrounds)]


def lent_state(catalog: Catalog, seed: int, tide: int, name: str, code: str) -> State:
    """Give the state just after setting out over every water. Any tide may be asked for."""
    if not 0 <= tide <= len(catalog.tides):
        raise Refused("The tides run from 0 to {highest}.", highest=len(catalog.tides))
    design = Design(name, lent_background(catalog, seed).id)
    state = seasoned_career(catalog, seed, design, next(reversed(catalog.waters)))
    lend(catalog, state, code, catalog.rules.expedition.lent_skill)
    state.journal.pages = [page for page in catalog.pages if page != catalog.last_fish.id]
    state.journal.tide_records = [TideRecord(tide=len(catalog.tides))]
    Game(catalog, state).do(BeginExpedition(tide))
    return state
