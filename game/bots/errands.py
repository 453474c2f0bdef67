"""What a bot does in harbour: it buys along its route, moves to better water, and rests."""

from collections.abc import Iterable, Iterator

from game.bots import crafting, schooling
from game.bots.profiles import Profile
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.core.daytime import HOUR
from game.engine.game import Game

_FIRST_ROD = "grandfather"
_TOO_HEAVY = 40  # % of a water's species, past which the rod is too light for it
_WORTH_A_FITTING = 60  # its next goal costs this many times the price
# While it saves this much, it makes the upgrades that later goals need, if they cost an eighth of it or less.
_LONG_SAVE, _SMALL_STEP = 1000, 8
_MANY_SKILLS, _LONG_DAY = 5, 24  # skills that would rise, or hours awake
_MORNING, _A_FISH = 3, 15  # game minutes: just after a rest, and between two of its decisions


def next_purchase(shop: views.ShopView, route: Iterable[str]) -> views.Offer | None:
    """Give the next step towards the first goal of the route that is not yet owned."""
    for goal in route:
        if goal == "rod-4":
            steps = [row for row in shop.tackle if row.tackle.id == _FIRST_ROD]
        else:
            slots = [row.slot for row in shop.tackle if row.tackle.id == goal and not row.in_hand]
            steps = [row for row in shop.tackle if row.slot in slots]
        if steps:
            return steps[0].offer
        for licence in shop.licences:
            if licence.water.id == goal and not licence.owned:
                return licence.offer
    return None


def go_shopping(profile: Profile, shop: views.ShopView) -> Command | None:
    if wanted := next_purchase(shop, profile.route):
        extras = [
            row.offer
            for row in shop.fittings
            if profile.tends and not row.owned and wanted.price >= row.offer.price * _WORTH_A_FITTING
        ]
        room = sum(row.fitted for row in shop.fittings) < shop.fitting_places and profile.voyages != "never"
        later = [next_purchase(shop, [goal]) for goal in profile.route if wanted.price >= _LONG_SAVE]
        small = [step for step in later if step and step.price * _SMALL_STEP <= wanted.price]
        climbs = [one.offer for one in shop.ladders if one.in_reach > 1 and one.first == wanted.command]
        return _first_possible([*climbs, wanted, *small, *(extras if room else ())])
    return _first_possible(row.offer for row in shop.tackle if row.in_hand)


def choose_water(game: Game, profile: Profile, shop: views.ShopView) -> Command | None:
    """Choose the best water for the rod, or once the route is run, one whose page is missing."""
    fit = [row for row in shop.licences if row.owned and row.too_heavy < _TOO_HEAVY] or [shop.licences[0]]
    best = fit[-1]
    if profile.voyages != "never" and not next_purchase(shop, profile.route):
        missing = {species.water for species, page in views.logbook(game) if not page}
        best = next((row for row in fit if row.water.id in missing), best)
    return _first_possible([best.offer])


def rest(game: Game, profile: Profile, sailing: bool) -> Command | None:
    """Do the chores, and then go to bed.

    It calls at the schools after a rest, before `sailing`, and hourly while a lesson is to be had.
    """
    view = views.rest(game)
    rested = view.check_in > game.catalog.rules.growth.check_after - _MORNING
    calls_in = rested or sailing or (not view.lesson_in and view.dawn_in % HOUR < _A_FISH)
    at_school = schooling.errands(game, profile, lesson_due=not view.lesson_in)
    if profile.tends and calls_in and (errand := _first_possible(at_school)):
        return errand
    if not view.sleep.refusal and (sailing or _worth_a_night(game, view)):
        return (_first_possible(_chores(game)) if profile.tends else None) or view.sleep.command
    if view.rising and not view.check_in:
        return view.wait.command
    return None


def _worth_a_night(game: Game, view: views.RestView) -> bool:
    """Sleep is rationed, so it is kept for when the next technique would come nearer."""
    if view.awake >= _LONG_DAY or len(view.rising) >= _MANY_SKILLS:
        return True
    rising = [skill for skill, _ in view.rising]
    return bool(rising) and all(goal.skill in rising for goal in views.techniques(game).soon[:1])


def _chores(game: Game) -> Iterator[views.Offer]:
    sheet = views.angler(game)
    if sheet.points:
        lowest = min(sheet.attributes, key=lambda row: row.value)
        yield from (
            views.Offer(command=spend, refusal=game.refusal(spend))
            for spend in (commands.SpendPoints(lowest.attribute.id, sheet.points), lowest.spend.command)
        )
    yield from crafting.at_the_bench(game)


def _first_possible(offers: Iterable[views.Offer]) -> Command | None:
    return next((offer.command for offer in offers if not offer.refusal), None)
