"""A bot at play: at each glance it sends a command or lets some ticks pass."""

from collections.abc import Iterable, Iterator
from typing import Literal

from game.bots import angling, crafting, errands, favours, fighting, locks, picking, voyaging
from game.bots.profiles import BOTS, Profile
from game.engine import commands, views
from game.engine.angler.names import clipped_name
from game.engine.commands import Command
from game.engine.events import Event
from game.engine.game import Game

# career: buys, rests and travels as it sees fit. fish: only fishes. voyage: only takes voyages from here.
# expedition: takes one after another.
Mode = Literal["career", "fish", "voyage", "expedition"]
_VOYAGES_FROM = "swamp"


def play(game: Game, bot: str | Profile, ticks: int, mode: Mode = "career") -> Iterator[Command | int]:
    """Yield commands to do and counts of ticks to run, until that much play time has passed.

    A time-lapse is always run to its end, so that whatever follows finds the angler free to act.
    """
    profile = BOTS[bot] if isinstance(bot, str) else bot
    end = views.moment(game).played + ticks
    while True:
        moment = views.moment(game)
        if moment.lapse_left:
            yield moment.lapse_left
        elif moment.played >= end:
            return
        elif command := _decide(game, profile, mode, moment):
            yield command
        elif moment.drowned:
            return
        else:
            yield min(end - moment.played, profile.glance - moment.played % profile.glance)


def perform(game: Game, steps: Iterable[Command | int]) -> Iterator[Event]:
    for step in steps:
        yield from game.take(step)


def _decide(game: Game, profile: Profile, mode: Mode, moment: views.MomentView) -> Command | None:
    now, waiting = moment.played, moment.waiting
    if moment.drowned:
        return commands.Inherit(clipped_name(views.status(game).name)) if mode == "career" else None
    if now % profile.glance and not waiting:
        return None
    if prompt := views.prompt(game):
        command = fighting.answer(game, profile, prompt, now, waiting)
    elif line := views.line(game):
        command = angling.tend_line(game, profile, line, now, waiting)
    else:
        command = None if now % profile.pause else _between_fish(game, profile, mode, moment)
    return command or (commands.Proceed() if waiting else None)


def _between_fish(game: Game, profile: Profile, mode: Mode, moment: views.MomentView) -> Command | None:
    if moment.on_voyage and (way := views.way_home(game)):
        return way.rest.command
    if moment.on_voyage and mode == "fish":
        cast = angling.cast(game, profile)
        return commands.Release() if cast and game.refusal(cast) else cast
    if moment.moored and (pick := views.pick(game)):
        return picking.answer(game, profile, pick)
    if moment.moored and (run := views.expedition(game)) and run.lock:
        return locks.at_a_lock(game, profile, run, run.lock)
    if mode == "expedition" and not moment.on_voyage:
        return locks.set_out(game)
    if moment.on_voyage:
        return voyaging.at_a_stop(game, profile)
    if mode == "voyage":
        return voyaging.embark(game)
    if mode == "career":
        shop = views.shop(game)
        if profile.takes_requests and (
            favour := errands.go_shopping(profile, shop) or favours.step(game, profile, shop)
        ):
            return favour
        sailing = profile.voyages != "never" and any(
            row.owned and row.water.id == _VOYAGES_FROM for row in shop.licences
        )
        errand = (
            errands.go_shopping(profile, shop)
            or errands.choose_water(game, profile, shop)
            or errands.rest(game, profile, sailing)
        )
        if errand:
            return errand
        if sailing:
            return crafting.pack(game, profile) or voyaging.embark(game)
    return angling.cast(game, profile)
