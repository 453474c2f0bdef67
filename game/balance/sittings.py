"""A prepared angler, and what a bot earns with them in one sitting."""

from collections.abc import Sequence

from msgspec import Struct

from game.balance.careers import MINUTE
from game.balance.pacing import Stage
from game.bots import Profile, perform, play
from game.content import load_catalog
from game.engine.core.daytime import DAY, minutes_until
from game.engine.creation import Design, seasoned_career
from game.engine.fishing import shadows
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND


class Sitting(Struct, frozen=True, kw_only=True):
    """One day or one night at a landing."""

    profile: Profile
    water: str
    stage: Stage
    night: bool
    seed: int


def prepared_game(water: str, stage: Stage, seed: int, night: bool = False) -> Game:
    """Make a default angler at dawn or dusk, past the gentle first fish, who has met every move."""
    catalog = load_catalog()
    state = seasoned_career(catalog, seed, Design("Bot"), water)
    angler, upbringing, time = state.angler, state.upbringing, catalog.rules.time
    (angler.rod, angler.rod_level), (angler.lure, angler.lure_level) = stage.rod, stage.lure
    for skill in upbringing.primary + upbringing.major:
        state.skills[skill].value += stage.gained
    for skill in upbringing.minor:
        state.skills[skill].value += stage.gained // 2
    state.clock.minute = minutes_until(catalog, 0, time.dusk if night else time.dawn)
    game = Game(catalog, state)
    shadows.clear(game.world)
    shadows.fill(game.world)
    return game


def sitting_income(sitting: Sitting) -> float:
    """Let the bot fish for that day or night, and return its coins a minute."""
    game = prepared_game(sitting.water, sitting.stage, sitting.seed, sitting.night)
    ticks = DAY // 2 * TICKS_A_SECOND
    for _ in perform(game, play(game, sitting.profile, ticks, "fish")):
        pass
    return game.state.angler.earned * MINUTE / ticks


def day_and_night(profile: Profile, water: str, stage: Stage, seeds: Sequence[int]) -> list[Sitting]:
    """List a day's sitting and then a night's, for each seed."""
    return [
        Sitting(profile=profile, water=water, stage=stage, night=night, seed=seed)
        for seed in seeds
        for night in (False, True)
    ]
