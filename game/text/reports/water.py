"""The hour, the shadows and the fight."""

from game.engine import views
from game.engine.game import Game
from game.engine.state.fishing import Alarm, Stance
from game.phrase import N_, Phrase
from game.text.amounts import clock, listed
from game.text.language import say
from game.text.narration.fishing import BLEMISHES
from game.text.reports.base import Report, joined
from game.text.things import depth_name, tell

_SIZES = (N_("small"), N_("middling"), N_("large"), N_("huge"))
_STANCES: dict[Stance, str] = {
    "reel": N_("You are reeling."),
    "give": N_("You are giving line."),
    "left": N_("You are leaning left."),
    "right": N_("You are leaning right."),
}
_ALARMS: dict[Alarm, str] = {"taut": N_("The line is about to snap!"), "slack": N_("The line is slack!")}


def status(game: Game) -> Report:
    now = views.status(game)
    yield say(
        "{name}, level {level}, with {coins} {coins:coin|coins}, on {water}.",
        name=now.name,
        level=now.level,
        coins=now.coins,
        water=now.water,
    )
    yield joined(
        say(
            "Night of day {day}, {time}." if now.night else "Day {day}, {time}.",
            day=now.day,
            time=clock(now.time_of_day),
        ),
        say("{weather:cap}. {text}", weather=now.weather, text=Phrase(now.weather.text)),
        now.forecast != now.weather
        and say("In {hours} {hours:hour|hours}: {weather}.", hours=now.forecast_hours, weather=now.forecast),
    )
    if now.conditions:
        yield say("You are: {conditions}.", conditions=listed(say(one.name) for one in now.conditions))


def shadows(water: views.WaterView) -> str:
    """All of them in one line, with only what bears on the choice."""
    seen = "; ".join(f"{one.place}: {listed(_marks(one))}" for one in water.shadows)
    return say("Shadow {shadows}.", shadows=seen) if seen else say("No fish in sight.")


def shadow(one: views.ShadowView) -> str:
    return joined(
        say(
            "Shadow {place}: {marks}, {metres} m out, {depth}.",
            place=one.place,
            marks=listed(_marks(one)),
            metres=one.distance,
            depth=depth_name(one.depth),
        ),
        one.bolt_chance and say("A twitch has a {chance}% chance of scaring it.", chance=one.bolt_chance),
    )


def fight(game: Game, now: views.FightView) -> str:
    """What is urgent comes first, so that a listener can answer before the rest is read."""
    return joined(
        now.alarm and say(_ALARMS[now.alarm]),
        tell(now.move, views.status(game).water, now.telling),
        now.side and say("It goes left." if now.side < 0 else "It goes right."),
        say(
            "{metres} m, tension {tension}, stamina {stamina}.",
            metres=-(-now.distance // 1000),
            tension=now.tension // 10,
            stamina=now.stamina // 10,
        ),
        now.hold < 900 and say("Hook {hold}.", hold=now.hold // 10),
        now.snag and say("Snag {snag}.", snag=now.snag // 10),
        now.breath < now.most_breath and say("Breath {breath}.", breath=now.breath),
        now.can_heave and now.heave_risk and say("A heave risks the hook: {risk}%.", risk=now.heave_risk),
    )


def quarry(now: views.FightView) -> str:
    return joined(
        say("On the line: {fish}.", fish=now.species) if now.known else say("On the line: something new."),
        now.phases > 1 and say("Round {phase} of {phases}.", phase=now.phase, phases=now.phases),
    )


def fight_in_full(now: views.FightView) -> str:
    return joined(
        quarry(now),
        say(_STANCES[now.stance]),
        say(
            "Hook {hold}, breath {breath} of {most}.",
            hold=now.hold // 10,
            breath=now.breath,
            most=now.most_breath,
        ),
        say("Not clean: {fault}.", fault=Phrase(BLEMISHES[now.blemish]))
        if now.blemish
        else say("Clean so far."),
    )


def _marks(one: views.ShadowView) -> list[str]:
    marks = (
        one.species and say(one.species.name),
        say(_SIZES[one.size - 1]),
        one.stray and say("a stranger"),
        one.too_big and say("maybe too heavy"),
        one.wary and say("wary"),
        one.out_of_reach and say("far"),
        one.leaving and say("leaving"),
    )
    return [mark for mark in marks if isinstance(mark, str)]
