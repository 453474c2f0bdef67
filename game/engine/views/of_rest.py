"""Sleeping and waiting, and what they would bring."""

from game.engine.angler.skills.growth import will_rise
from game.engine.angler.skills.rest_check import minutes_until_check
from game.engine.catalog import Skill
from game.engine.core.daytime import HOUR, day_and_minute, minutes_until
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
    rising_with_sleep: tuple[tuple[Skill, int], ...]  # besides those, from the night's own uses
    fatigue: int  # of 1,000
    awake: int  # hours
    lesson_in: int  # minutes until the angler could take another


class RespiteView(View, frozen=True, kw_only=True):
    """One way of resting."""

    minutes: int
    ends: tuple[int, int]  # the day, and the minutes since its midnight
    rising: tuple[tuple[Skill, int], ...]  # with their present values
    offer: Offer


def respite(game: Game, minutes: int | None = None) -> RespiteView:
    """Give a wait of so many minutes, or else a night's sleep."""
    view, length = rest(game), minutes or game.catalog.rules.time.sleep
    checks = length >= view.check_in
    return RespiteView(
        minutes=length,
        ends=day_and_minute(game.catalog, game.state.clock.minute + length),
        rising=(view.rising + (() if minutes else view.rising_with_sleep)) if checks else (),
        offer=offer(game.world, Wait(minutes)) if minutes else view.sleep,
    )


def rest(game: Game) -> RestView:
    world, catalog, state = game.world, game.catalog, game.state
    time, ready, medical = catalog.rules.time, rising(game), catalog.skills["medical"]
    healer = medical not in ready and will_rise(catalog, state, medical.id, time.sleep // HOUR)
    return RestView(
        sleep=offer(world, Sleep()),
        wait=offer(world, Wait(max(1, minutes_until_check(world)))),
        check_in=minutes_until_check(world),
        dawn_in=minutes_until(catalog, state.clock.minute, time.dawn),
        dusk_in=minutes_until(catalog, state.clock.minute, time.dusk),
        longest_wait=time.longest_wait,
        rising=tuple((skill, state.skills[skill.id].value) for skill in ready),
        rising_with_sleep=((medical, state.skills[medical.id].value),) if healer else (),
        fatigue=state.body.fatigue,
        awake=state.body.awake,
        lesson_in=minutes_until_lesson(world),
    )


def rising(game: Game) -> list[Skill]:
    """List the skills that the next check will raise."""
    return [skill for skill in game.catalog.skills.values() if will_rise(game.catalog, game.state, skill.id)]


def can_sleep(game: Game) -> bool:
    return not game.refusal(Sleep())
