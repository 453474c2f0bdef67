"""The inn's page: sleeping or waiting, and what either would bring."""

from game.engine import views
from game.engine.core.daytime import HOUR
from game.engine.game import Game
from game.pages import techniques
from game.pages.angler.body import fatigue_row
from game.pages.facts import Alert, Extra, Facts, Figures, Heading, Shift, scene_setting, speech
from game.pages.page import Entry, Page
from game.pages.words import Button, Sign, Words, good, named, names, progress, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_WELCOMES = (
    N_("Boots by the door, and the fish by the boots."),
    N_("The bed is free. It's the stories that cost you."),
    N_("Sleep on it. Everyone's cleverer at breakfast."),
)
_NAMED = 8  # skills on a line each; more are run together
_NEAREST = 3


def pages(game: Game, hours: int = 1) -> list[Page]:
    """`hours` is the length of the wait that the player sets."""
    inn, status, skills = views.rest(game), views.status(game), views.angler(game).skills
    goal = techniques.goal(views.techniques(game))

    def entry(key: str, label: Words, minutes: int | None) -> Entry:
        respite = views.respite(game, minutes)
        ends, count = amounts.clock(respite.ends[1]), len(respite.rising)
        rising = Sign(good(f"▲{count}"), say("{count} {count:skill|skills} will rise", count=count))
        length: Words = toned(amounts.duration(respite.minutes), "bright")
        if key == "hours":
            length = Button(toned(" ← ", "key"), "left"), length, Button(toned(" → ", "key"), "right")
        heading = Heading(say("A wait") if minutes else say("A night's sleep"), length)
        facts = ["", *_rises(inn, respite), _nearly(skills, respite), "", *_outlook(inn, status)]
        if key == "check" and inn.check_in:
            facts[0] = quiet(say("Or fish on: hours on the water count too."))
        return Entry(
            label,
            [rising if count else "", Sign(quiet(ends))],
            # These facts hardly differ from one entry to the next, so only the first reads them out.
            [heading, Extra(*facts)] if minutes else [heading, *facts],
            key=key,
            offer=respite.offer,
            verb=Phrase("Wait until {time}" if minutes else "Sleep until {time}", time=ends),
            dim=bool(respite.offer.refusal),
            extra=key == "hours",
        )

    soonest = say("Wait until skills can rise") if inn.check_in else say("Rest a moment")
    chosen = Phrase(
        "Wait {less_key} {time} {more_key}", less_key="←", time=amounts.duration(hours * HOUR), more_key="→"
    )
    entries = [
        entry("sleep", say("Sleep"), None),
        entry("check", soonest, max(1, inn.check_in)),
        entry("dawn", say("Wait for dawn"), inn.dawn_in),
        entry("dusk", say("Wait for dusk"), inn.dusk_in),
        entry("hours", Sign(chosen, say("A wait")), hours * HOUR),
    ]
    start = "check" if inn.sleep.refusal else "sleep"
    welcome = speech(say(_WELCOMES[status.day % len(_WELCOMES)]))
    warning = scene_setting(say("Out here, waiting spends daylight and stores."))
    room, caption = ("camp", warning) if status.on_voyage else ("inn", welcome)
    resting = Page("rest", say("Rest"), entries, [caption, goal], room, start=start)
    return [resting, techniques.carrying_page(game, room)]


def _rises(inn: views.RestView, respite: views.RespiteView) -> Facts:
    if respite.rising:
        yield say("These will rise:")
        if len(respite.rising) > _NAMED:
            yield good(names(skill for skill, _ in respite.rising))
        else:
            yield Figures([Shift(named(skill), str(now), str(now + 1)) for skill, now in respite.rising])
    elif inn.rising:
        yield Alert(Phrase("Too short: skills can rise in {time}.", time=amounts.duration(inn.check_in)))
        yield quiet(say("Ready: {skills}.", skills=names(skill for skill, _ in inn.rising)))
    else:
        yield say("No skill has had enough use to rise.")


def _nearly(skills: tuple[views.AbilityView, ...], respite: views.RespiteView) -> Extra:
    rising = [skill for skill, _ in respite.rising]
    begun = [
        one
        for one in skills
        if 0 < one.progress < one.needed and not one.at_top and one.ability not in rising
    ]
    if not begun or len(rising) > _NEAREST:
        return Extra()
    nearest = sorted(begun, key=lambda one: -one.progress / one.needed)[:_NEAREST]
    rows = [(named(one.ability), progress(one.progress, one.needed, 12)) for one in nearest]
    return Extra("", say("Nearly there:"), Figures(rows))


def _outlook(inn: views.RestView, status: views.StatusView) -> Facts:
    if "angler" in status.unfolded:
        yield Figures([fatigue_row(inn.fatigue), (say("Awake"), amounts.duration(inn.awake * HOUR))])
    turning = amounts.duration(status.forecast_hours * HOUR)
    forecast = Phrase("In {time}: {weather}.", time=turning, weather=status.forecast)
    yield Extra("", (quiet(forecast), " ", quiet(say(status.forecast.text))))
