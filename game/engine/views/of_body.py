"""How the angler is bearing up, and what going on would bring."""

from game.engine.angler import body as bodily
from game.engine.angler import mishaps
from game.engine.catalog import Condition
from game.engine.core.arithmetic import hastened
from game.engine.core.daytime import HOUR, is_night
from game.engine.core.world import World
from game.engine.game import Game
from game.engine.views.offer import View
from game.engine.voyage.sailing import leg_minutes

_NOTICE = 3  # hours


class BodyView(View, frozen=True, kw_only=True):
    fatigue: int  # of 1,000
    tired_at: int
    spirits: int
    awake: int  # hours
    drowsy_in: int  # hours
    slips_wound: bool
    exposures: tuple[tuple[Condition, int], ...]  # of the next leg, with their chances in percent
    looming: tuple[Condition, ...]  # sure to come soon, if the angler rows on as things are


def body(game: Game) -> BodyView:
    world, now, rules = game.world, game.state.body, game.catalog.rules.body
    return BodyView(
        fatigue=now.fatigue,
        tired_at=min(rules.weary.values()),
        spirits=now.spirits,
        awake=now.awake,
        drowsy_in=max(0, rules.drowsy_hours - now.awake),
        slips_wound=mishaps.slips_wound(world),
        exposures=tuple(mishaps.exposures(world)),
        looming=tuple(game.catalog.conditions[name] for name in _looming(world)) if world.depth else (),
    )


def _looming(world: World) -> list[str]:
    rules, now, voyage = world.rules.body, world.state.body, world.voyage
    minutes = leg_minutes(world)
    night = is_night(world.catalog, world.state.clock.minute + minutes)
    after = now.fatigue + hastened(bodily.leg_fatigue(world, minutes, night), world.stats["stamina"])
    coming = [name for name, at in rules.weary.items() if now.fatigue < at <= after + rules.weary_notice]
    if 0 < rules.drowsy_hours - now.awake <= _NOTICE + minutes // HOUR:
        coming.append("drowsy")
    if not voyage.stores:
        coming += [name for name in rules.hunger if name not in now.conditions][:1]
    return coming
