"""Sleeping and waiting, and what they would bring."""

from collections import Counter

from msgspec.structs import replace

from game.engine.angler.skills.growth import level, will_rise
from game.engine.angler.skills.rest_check import minutes_until_check
from game.engine.catalog import Skill, Technique
from game.engine.catalog.words import Stat
from game.engine.core.daytime import HOUR, day_and_minute, minutes_until
from game.engine.core.effective import skill_effect, skill_gives
from game.engine.game import Game
from game.engine.harbour.schools import minutes_until_lesson
from game.engine.harbour.sleep import Sleep
from game.engine.harbour.time_skips import Wait
from game.engine.views.offer import Offer, View, offer


class RestView(View, frozen=True, kw_only=True):
    sleep: Offer
    wait: Offer  # until skills can be checked, or a minute if they can be already
    check_in: int  # minutes; a shorter rest checks nothing
    dawn_in: int
    dusk_in: int
    longest_wait: int
    rising: tuple[tuple[Skill, int], ...]  # with their present values
    fatigue: int  # of 1,000
    awake: int  # hours
    lesson_in: int  # minutes until the angler could take another


class RespiteView(View, frozen=True, kw_only=True):
    """One way of resting."""

    ends: int  # minutes since midnight
    rising: tuple[tuple[Skill, int], ...]  # with their present values
    gains: dict[Stat, int]  # from all of those
    opens: tuple[Technique, ...]
    level: int | None  # a new one
    offer: Offer


def respite(game: Game, minutes: int | None = None) -> RespiteView:
    """Foresee a wait of so many minutes, or else a night's sleep, whose hours are uses of Medical."""
    catalog, state, length = game.catalog, game.state, minutes or game.catalog.rules.time.sleep
    risen = {
        name: replace(skill, value=skill.value + 1)
        for name, skill in state.skills.items()
        if length >= minutes_until_check(game.world)
        and will_rise(catalog, state, name, length // HOUR if name == "medical" and not minutes else 0)
    }
    after, gains = replace(state, skills=state.skills | risen), Counter[Stat]()
    for name in risen:
        for when, count in ((after, gains.update), (state, gains.subtract)):
            count(skill_gives(catalog.rules.growth, catalog.skills[name], skill_effect(catalog, when, name)))
    return RespiteView(
        ends=day_and_minute(catalog, state.clock.minute + length)[1],
        rising=tuple((catalog.skills[name], state.skills[name].value) for name in risen),
        gains=dict(+gains),
        opens=tuple(
            one
            for one in catalog.techniques.values()
            if one.skill in risen and one.at == risen[one.skill].value
        ),
        level=level(catalog, after) if level(catalog, after) > level(catalog, state) else None,
        offer=offer(game.world, Wait(minutes) if minutes else Sleep()),
    )


def rest(game: Game) -> RestView:
    world, catalog, state = game.world, game.catalog, game.state
    time = catalog.rules.time
    return RestView(
        sleep=offer(world, Sleep()),
        wait=offer(world, Wait(max(1, minutes_until_check(world)))),
        check_in=minutes_until_check(world),
        dawn_in=minutes_until(catalog, state.clock.minute, time.dawn),
        dusk_in=minutes_until(catalog, state.clock.minute, time.dusk),
        longest_wait=time.longest_wait,
        rising=tuple((skill, state.skills[skill.id].value) for skill in rising(game)),
        fatigue=state.body.fatigue,
        awake=state.body.awake,
        lesson_in=minutes_until_lesson(world),
    )


def rising(game: Game) -> list[Skill]:
    """List the skills that the next check will raise."""
    return [skill for skill in game.catalog.skills.values() if will_rise(game.catalog, game.state, skill.id)]


def can_sleep(game: Game) -> bool:
    return not game.refusal(Sleep())
