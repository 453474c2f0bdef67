"""The status bar in sentences, for a player who cannot see it or the sky."""

from game.engine.views import StatusView
from game.pages.words import Words, joined
from game.phrase import N_, Phrase
from game.text.amounts import clock


def angler(now: StatusView) -> Words:
    return Phrase(
        N_("{name}, level {level}, with {coins} {coins:coin|coins}, on {water}.")
        if "angler" in now.unfolded
        else N_("{name}, with {coins} {coins:coin|coins}, on {water}."),
        name=now.name,
        level=now.level,
        coins=now.coins,
        water=now.water,
    )


def hour_and_sky(now: StatusView) -> Words:
    time, sky = clock(now.time_of_day), now.weather
    said = [
        Phrase("Night of day {day}, {time}." if now.night else "Day {day}, {time}.", day=now.day, time=time),
        Phrase("{weather:cap}. {text}", weather=sky, text=Phrase(sky.text)),
    ]
    if now.forecast != sky:
        said.append(
            Phrase(
                "In {hours} {hours:hour|hours}: {weather}.", hours=now.forecast_hours, weather=now.forecast
            )
        )
    return joined(said, " ")
