"""The inn's page: sleeping or waiting, and what either would bring."""

from collections import Counter

from game.engine import views
from game.engine.core.daytime import HOUR
from game.engine.game import Game
from game.pages import techniques
from game.pages.facts import Alert, Details, Extra, Facts, Figures, Heading, Shift, scene_setting, speech
from game.pages.page import Entry, Page
from game.pages.words import Button, Gauge, Sign, Words, gold, good, named, names, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts, effects
from game.text.language import say

_WELCOMES = (
    N_("Boots by the door, and the fish by the boots."),
    N_("The bed is free. It's the stories that cost you."),
    N_("Sleep on it. Everyone's cleverer at breakfast."),
)
_EXPLAINED, _NAMED = 3, 6  # so many rising skills have a sentence each, or a line; more are run together
_NEAREST = 3


def pages(game: Game, hours: int = 1) -> list[Page]:
    """`hours` is the length of the wait that the player sets."""
    inn, status, nearly = views.rest(game), views.status(game), _nearly(views.angler(game).skills)
    goal = techniques.goal(views.techniques(game))
    turning = amounts.duration(status.forecast_hours * HOUR)
    weather = quiet(Phrase("In {time}: {weather}.", time=turning, weather=status.forecast))
    weary = Phrase("Fatigue {share}%, and {hours} h awake.", share=inn.fatigue // 10, hours=inn.awake)

    def entry(key: str, label: Words, minutes: int | None) -> Entry:
        respite = views.respite(game, minutes)
        ends, count = amounts.clock(respite.ends), len(respite.rising)
        rising = Sign(good(f"▲{count}"), say("{count} {count:skill|skills} will rise", count=count))
        length: Words = toned(amounts.duration(minutes), "bright") if minutes else ""
        if key == "hours":
            length = Button(toned(" ← ", "key"), "left"), length, Button(toned(" → ", "key"), "right")
        heading = Heading(say("A wait") if minutes else say("A night's sleep"), length)
        facts = [*_rises(respite), _level(game, respite)] if count else [*_no_rise(inn), nearly]
        # These facts hardly differ from one entry to the next, so only the first reads them out.
        told = [Extra(*facts)] if minutes else facts
        return Entry(
            label,
            [rising if count else "", Sign(quiet(ends))],
            [heading, "", *told, Details("", quiet(weary), weather)],
            key=key,
            offer=respite.offer,
            verb=Phrase("Wait until {time}" if minutes else "Sleep until {time}", time=ends),
            dim=bool(respite.offer.refusal),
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


def _rises(respite: views.RespiteView) -> Facts:
    """Say what will rise, and what that will do."""
    shifts = [Shift(named(skill), str(now), str(now + 1)) for skill, now in respite.rising]
    if len(shifts) + 2 * len(respite.opens) <= _EXPLAINED:
        for shift, (skill, _) in zip(shifts, respite.rising, strict=True):
            yield from (Figures([shift]), say(skill.does), "")
    else:
        everything = good(say("These will rise: {skills}.", skills=names(one for one, _ in respite.rising)))
        yield Figures(shifts) if len(shifts) <= _NAMED else everything
        best = dict(Counter(respite.gains).most_common(_EXPLAINED))
        yield from ("", good(amounts.title(effects.stats(best))), "")
    for one in respite.opens:
        yield toned(
            Phrase("Then you can learn {technique}: {rule}", technique=one, rule=one.words), technique="rare"
        )


def _level(game: Game, respite: views.RespiteView) -> Words:
    """Promise a level only when there is a place to spend its points."""
    if not respite.level or "angler" not in views.unfolded(game):
        return ""
    return gold(say("You will reach level {level}, with points to spend.", level=respite.level))


def _no_rise(inn: views.RestView) -> Facts:
    if inn.rising:
        yield Alert(Phrase("Too short: skills can rise in {time}.", time=amounts.duration(inn.check_in)))
        yield quiet(say("Ready: {skills}.", skills=names(skill for skill, _ in inn.rising)))
    else:
        yield say("No skill is ready to rise.")


def _nearly(skills: tuple[views.AbilityView, ...]) -> Extra:
    begun = [one for one in skills if 0 < one.progress < one.needed and not one.at_top]
    nearest = sorted(begun, key=lambda one: -one.progress / one.needed)[:_NEAREST]
    rows = [(named(one.ability), Gauge(one.progress, one.needed, 12)) for one in nearest]
    return Extra("", say("Nearly there:"), Figures(rows)) if rows else Extra()
