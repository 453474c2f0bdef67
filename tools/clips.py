"""Finds the moments worth a picture by letting bots play, so that a change of rules needs no new seed."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import NamedTuple

from msgspec.structs import replace

from game import bots, script
from game.balance.careers import voyage_steps
from game.engine import commands, events, views
from game.engine.catalog import Boon, Catalog
from game.engine.core.daytime import HOUR, minutes_until
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND

_MINUTE = 60 * TICKS_A_SECOND  # of play
_VOYAGES = 400
_SETTING_OUT, _FIRST_CAST, _LAST_CAST = 3 * HOUR, 7 * HOUR, 17 * HOUR + 55
_LONGEST_CATCH = 22 * TICKS_A_SECOND
_BOONS, _PAYING = 3, 2  # held, and those that act on this fish
_GRANDEUR = 2
# The expert, slowed so that the eye can follow, and never turning back.
_PLAYER = replace(bots.BOTS["expert"], fighting="bold", reaction=(6, 9), voyages="reckless")


class NoClipError(Exception):
    pass


class Clip(NamedTuple):
    """A moment of a game, and the steps to play from it."""

    game: Game
    steps: list[script.Step]


def game_from_script(catalog: Catalog, text: str, water: str) -> Game:
    """Play a script, and take its angler to this water."""
    lines = script.parse_script(text)
    game = script.start_game(lines, catalog)
    script.run(game, lines)
    if game.world.water.id != water:
        script.run(game, script.parse_script(f"travel {water}"))
    return game


def copy_of(game: Game) -> Game:
    return Game(game.catalog, deepcopy(game.state))


def find_great_catch(game: Game, lead_in: int) -> Clip:
    """Find a ground's last fish of a bright day, where a push comes off, boons pay, and a pick follows."""
    for seed in range(_VOYAGES):
        outing = copy_of(game)
        outing.state.chance.seed = seed
        outing.do(commands.Wait(minutes_until(game.catalog, game.state.clock.minute, _SETTING_OUT)))
        outing.tick(views.moment(outing).lapse_left)
        for step in voyage_steps(outing, _PLAYER):
            if isinstance(step, commands.Cast) and _is_a_last_cast_in_good_light(outing):
                start, trial = copy_of(outing), copy_of(outing)
                trial.tick(lead_in)
                if steps := _steps_if_great_catch(trial, step):
                    return Clip(start, [lead_in, *steps])
            outing.take(step)
    raise NoClipError(f"No fine catch came in {_VOYAGES} voyages. Try another seed.")


def find_on_voyages(game: Game, wanted: Callable[[Game], bool]) -> Clip:
    """Take voyages until a moment is wanted, and return it with the steps that follow."""
    for step in bots.play(game, _PLAYER, 180 * _MINUTE, "voyage"):
        game.take(step)
        if wanted(game):
            return Clip(copy_of(game), list(_fishing_steps(game, 4 * TICKS_A_SECOND)))
    raise NoClipError(f"No voyage came to {wanted.__name__}. Try another seed.")


def at_an_encounter(game: Game) -> bool:
    if not game.state.voyage or game.state.clock.lapse or not game.state.voyage.visit.scene:
        return False
    chart = views.chart(game)
    assert chart
    checks = sum(bool(choice.trial) for choice in chart.choices)
    return chart.here == "encounter" and chart.row >= 4 and checks >= 2 and not chart.night


def in_a_named_fight_at_night(game: Game) -> bool:
    fight = game.state.fishing.fight
    if not fight or not game.catalog.species[fight.fish.species].lair:
        return False
    return fight.move == "dazzle" and not 4 * HOUR < views.status(game).time_of_day < 20 * HOUR


def _fishing_steps(game: Game, ticks: int) -> Iterator[script.Step]:
    for step in bots.play(game, _PLAYER, ticks, "fish"):
        yield step
        game.take(step)


def _is_a_last_cast_in_good_light(game: Game) -> bool:
    status = views.status(game)
    light = status.weather.id in ("clear", "cloud") and _FIRST_CAST <= status.time_of_day <= _LAST_CAST
    held = views.build(game)
    return light and held is not None and len(held.boons) >= _BOONS and views.water(game).stock == 1


def _steps_if_great_catch(game: Game, cast: commands.Cast) -> list[script.Step] | None:
    if game.refusal(cast):
        return None
    steps: list[script.Step] = [cast]
    happened = game.do(cast)
    for step in bots.play(game, _PLAYER, _LONGEST_CATCH, "fish"):
        steps.append(step)
        happened += game.take(step)
        if not (game.state.fishing.line or game.state.fishing.fight):
            break
    landed = next((event for event in happened if isinstance(event, events.Landed)), None)
    sources = [beat.source for beat in landed.beats] if landed and landed.grandeur >= _GRANDEUR else []
    paying = {source.id for source in sources if isinstance(source, Boon)}
    great = "push" in sources and "slip" not in sources and len(paying) >= _PAYING
    return steps if great and views.pick(game) else None
