"""Finds the moments worth a picture by letting bots play, so that a change of rules needs no new seed."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import NamedTuple

from msgspec.structs import replace

from game import bots, script
from game.engine import commands, events, views
from game.engine.catalog import Catalog
from game.engine.daytime import HOUR, minutes_until
from game.engine.fishing import shadows
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND

_MINUTE = 60 * TICKS_A_SECOND  # of play
_EVENINGS = 400
_FIRST_CAST, _LAST_CAST = 17 * HOUR + 35, 17 * HOUR + 50
_SETTLING = 20  # minutes for fresh shadows to swim in
_LONGEST_CATCH = 17 * TICKS_A_SECOND
_MOVES = {"surge", "leap", "run"}
# The expert, slowed so that the eye can follow, and never turning back.
_STAR = replace(bots.BOTS["expert"], fighting="bold", reaction=(6, 9), voyages="reckless")


class NoTakeError(Exception):
    pass


class Take(NamedTuple):
    game: Game
    steps: list[script.Step]


def prepared(catalog: Catalog, text: str, water: str) -> Game:
    """The angler that a script makes, taken to this water."""
    lines = script.parse_script(text)
    game = script.start_game(lines, catalog)
    script.run(game, lines)
    if game.world.water.id != water:
        script.run(game, script.parse_script(f"travel {water}"))
    return game


def copy_of(game: Game) -> Game:
    return Game(game.catalog, deepcopy(game.state))


def sunset_catch(game: Game, lead_in: int) -> Take:
    """On a clear evening: one cast, with a nibble, a surge, a leap and a run, that ends in a record."""
    for evening in _clear_evenings(game):
        while views.status(evening).time_of_day < _LAST_CAST:
            start = copy_of(evening)
            evening.tick(lead_in)
            for place in _lively_shadows(evening):
                if steps := _fine_catch(copy_of(evening), commands.Cast(place)):
                    return Take(start, [lead_in, *steps])
            evening.tick(5 * TICKS_A_SECOND)
    raise NoTakeError(f"No fine catch came in {_EVENINGS} evenings. Try another seed.")


def on_voyages(game: Game, wanted: Callable[[Game], bool]) -> Take:
    """The first moment that is wanted, and the steps that follow it."""
    for step in bots.play(game, _STAR, 180 * _MINUTE, "voyage"):
        game.take(step)
        if wanted(game):
            return Take(copy_of(game), list(_played(game, 4 * TICKS_A_SECOND)))
    raise NoTakeError(f"No voyage came to {wanted.__name__}. Try another seed.")


def an_encounter(game: Game) -> bool:
    if not game.state.voyage or game.state.clock.lapse or not game.state.voyage.visit.scene:
        return False
    chart = views.chart(game)
    assert chart
    checks = sum(bool(choice.trial) for choice in chart.choices)
    return chart.here == "encounter" and chart.row >= 4 and checks >= 2 and not chart.night


def a_named_fish_at_night(game: Game) -> bool:
    fight = game.state.fishing.fight
    if not fight or not game.catalog.species[fight.fish.species].lair:
        return False
    return fight.move == "dazzle" and not 4 * HOUR < views.status(game).time_of_day < 20 * HOUR


def _played(game: Game, ticks: int) -> Iterator[script.Step]:
    for step in bots.play(game, _STAR, ticks, "fish"):
        yield step
        game.take(step)


def _wait_until(game: Game, time_of_day: int) -> None:
    game.do(commands.Wait(minutes_until(game.catalog, game.state.clock.minute, time_of_day)))
    while game.state.clock.lapse:
        game.tick()


def _clear_evenings(game: Game) -> Iterator[Game]:
    """One well-rested afternoon, played out under one seed after another."""
    script.run(game, script.parse_script("until sleepy"))
    _wait_until(game, 7 * HOUR)
    game.do(commands.Sleep())
    for seed in range(_EVENINGS):
        evening = copy_of(game)
        evening.state.chance.seed = seed
        _wait_until(evening, _FIRST_CAST - _SETTLING)
        shadows.clear(evening.world)
        evening.tick(_SETTLING * TICKS_A_SECOND)
        if views.status(evening).weather.id == "clear":
            yield evening


def _lively_shadows(game: Game) -> list[int]:
    lively = {
        shadow.number
        for shadow in game.state.fishing.shadows
        if _MOVES.issubset(game.catalog.species[shadow.species].temper.moves)
    }
    return [shadow.place for shadow in views.water(game).shadows if shadow.number in lively]


def _fine_catch(game: Game, cast: commands.Cast) -> list[script.Step] | None:
    if game.refusal(cast):
        return None
    steps: list[script.Step] = [cast]
    happened = game.do(cast)
    for step in bots.play(game, _STAR, _LONGEST_CATCH, "fish"):
        steps.append(step)
        happened += game.take(step)
        if not (game.state.fishing.line or game.state.fishing.fight):
            break
    moves = {event.move.id for event in happened if isinstance(event, events.MoveBegan)}
    kinds = set(map(type, happened))
    return steps if moves >= _MOVES and kinds >= {events.Nibbled, events.RecordSet} else None
