"""The world update: the one way in which game time passes, a minute or a night at a time."""

from game.engine import events, journal
from game.engine.angler import body, conditions
from game.engine.daytime import HOUR, day_and_minute
from game.engine.harbour import strange_mood
from game.engine.skills import rust
from game.engine.world import World


def pass_time(world: World, minutes: int) -> None:
    """Steps to each full hour, where all thresholds lie, so large steps and small ones end the same."""
    clock = world.state.clock
    while minutes:
        to_the_hour = HOUR - (world.rules.time.start + clock.minute) % HOUR
        step = min(minutes, to_the_hour)
        rust.gather(world, clock.minute, clock.minute + step)
        if world.state.body.conditions:
            conditions.wear_off(world, step)
        _digest_meal(world, step)
        clock.minute += step
        minutes -= step
        if step == to_the_hour:
            _strike_the_hour(world)


def _digest_meal(world: World, minutes: int) -> None:
    bench = world.state.bench
    if bench.meal:
        bench.meal.minutes -= minutes
        if bench.meal.minutes <= 0:
            bench.meal = None
            world.refresh()


def _strike_the_hour(world: World) -> None:
    time = world.rules.time
    world.refresh()
    if day_and_minute(world.catalog, world.state.clock.minute)[1] in (time.dawn, time.dusk):
        world.emit(events.LightChanged(world.night))
    _turn_weather(world)
    body.pass_an_hour(world)
    strange_mood.pass_an_hour(world)
    journal.sample_history(world)
    world.refresh()


def _turn_weather(world: World) -> None:
    clock = world.state.clock
    if clock.weather_hours > 1:
        clock.weather_hours -= 1
        return
    sky = world.stream("weather")
    coming = world.catalog.weathers[clock.forecast]
    if coming.id != clock.weather:
        world.emit(events.WeatherChanged(coming))
    clock.weather, clock.forecast = coming.id, sky.weighted(coming.then)
    clock.weather_hours = sky.roll(world.rules.time.weather_hours)
