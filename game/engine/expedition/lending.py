"""The angler who is lent for an expedition: the same for everyone who has its number."""

from game.engine.angler.creation import Design, seasoned_career
from game.engine.catalog import Background, Catalog
from game.engine.command import Refused
from game.engine.expedition.legs import BeginExpedition
from game.engine.game import Game
from game.engine.skills.growth import level_sum
from game.engine.skills.profession import profession_of
from game.engine.state import State
from game.engine.state.expedition import TideRecord


def lent_background(catalog: Catalog, seed: int) -> Background:
    return list(catalog.backgrounds.values())[seed % len(catalog.backgrounds)]


def lent_state(catalog: Catalog, seed: int, tide: int, name: str, code: str) -> State:
    """The state just after setting out over every water. Any tide may be asked for."""
    if not 0 <= tide <= len(catalog.tides):
        raise Refused("The tides run from 0 to {highest}.", highest=len(catalog.tides))
    design = Design(name, lent_background(catalog, seed).id)
    state = seasoned_career(catalog, seed, design, next(reversed(catalog.waters)))
    state.angler.challenge = code
    for skill in state.skills.values():
        skill.value += catalog.rules.expedition.lent_skill
    state.upbringing.starting_sum = level_sum(state)
    state.angler.profession = profession_of(catalog, state)
    # Every boon, quirk and live bait is in play from the first cast.
    state.journal.feats = list(catalog.feats)
    state.journal.tally["landed"] = max(catalog.rules.bait.after, catalog.rules.quirks.after)
    state.journal.pages = [page for page in catalog.pages if page != catalog.last_fish.id]
    state.journal.tide_records = [TideRecord(tide=len(catalog.tides))]
    Game(catalog, state).do(BeginExpedition(tide))
    return state
