"""How a bot begins an expedition, and what it does with its time and money at a lock."""

from collections.abc import Iterator

from game.bots.profiles import Profile
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.game import Game

_SPRUNG = 4  # planks, at which repairs come before all but a rod
_WEARY = 400  # fatigue, of 1,000
_DROWSY = 28  # hours awake
_SMALL_CHANGE = 8  # the purse is this many times the price of a thing that it merely likes
_WORTH_A_LESSON = ("hooking", "line-control", "reeling", "piloting")


def set_out(game: Game) -> Command:
    """At the highest tide that is open."""
    return commands.BeginExpedition(views.outset(game).highest_tide)


def at_a_lock(game: Game, profile: Profile, run: views.ExpeditionView, lock: views.LockView) -> Command:
    wishes = _wishes(game, profile, run, lock)
    return next((one.command for one in wishes if not one.refusal), lock.onward.command)


def _wishes(
    game: Game, profile: Profile, run: views.ExpeditionView, lock: views.LockView
) -> Iterator[views.Offer]:
    shop, rest, purse = views.shop(game), views.rest(game), run.next.purse
    if (wanted := run.legs[run.next.leg - 1].rod_wanted) and wanted[1] <= purse:
        yield next(row.offer for row in shop.tackle if row.slot == "rod")
    # A cast more at every ground pays for itself within a leg, which only a farsighted angler works out.
    if profile.picks == "farsighted":
        on_sale = (row for row in shop.fittings if not row.owned)
        yield from (row.offer for row in on_sale if any(one.stat == "stock" for one in row.fitting.modifiers))
    if lock.sprung >= _SPRUNG:
        yield lock.repair
    if rest.fatigue >= _WEARY or rest.awake >= _DROWSY:
        yield rest.sleep
    if lock.sprung > 1:
        yield lock.repair
    likes = [row.offer for row in shop.tackle if not row.lock]
    lessons = [lesson for school in views.trainers(game).schools for lesson in school.lessons]
    lessons = [one for one in lessons if one.skill.id in _WORTH_A_LESSON and one.skill not in run.lessons]
    likes += [lesson.offer for lesson in sorted(lessons, key=lambda one: (one.value, one.offer.price))]
    yield from (one for one in likes if one.price * _SMALL_CHANGE <= purse)
