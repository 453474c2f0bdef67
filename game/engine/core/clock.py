"""The world update: the one way in which game time passes, a minute or a night at a time."""

from game.engine import events
from game.engine.core.daytime import HOUR, day_and_minute
from game.engine.core.world import World


def pass_time(world: World, minutes: int) -> None:
    """Pass game time. It steps to each full hour, where all thresholds lie, so any stride ends the same."""
    clock = world.state.clock
    while minutes:
        to_the_hour = HOUR - (world.rules.time.start + clock.minute) % HOUR
        step = min(minutes, to_the_hour)
        for age in world.wiring.as_time_passes:
            age(world, step)
        clock.minute += step
        minutes -= step
        if step == to_the_hour:
            _strike_the_hour(world)


def _strike_the_hour(world: World) -> None:
    time = world.rules.time
    world.refresh()
    if day_and_minute(world.catalog, world.state.clock.minute)[1] in (time.dawn, time.dusk):
        world.emit(events.LightChanged(world.night))
    _turn_weather(world)
    for strike in world.wiring.each_hour:
        strike(world)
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
