"""How a bot that takes requests goes about them, and builds and uses the harbour's works."""

from game.bots import angling, errands
from game.bots.profiles import Profile
from game.bots.worth import worth_of
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.game import Game

_WORTH_THE_JOURNEY = 2  # open requests on another water
_WORTH_KEEPING = 3  # the rarity of a fish for the pond, which has one of each
_WORTH_A_CALL = 100  # in % of a typical fish


def wanted_here(game: Game) -> views.RequestView | None:
    """Give the request that it is working on, those for the landing first."""
    here = views.status(game).water.id
    requests = [one for one in _unmet(game) if one.species.water == here]
    return min(requests, key=lambda one: one.ground is not None, default=None)


def step(game: Game, profile: Profile, shop: views.ShopView) -> Command | None:
    """Take the next step: hand in, build, work on a request or sail to one. None if there is none."""
    route_is_run = not errands.next_purchase(shop, profile.route)
    offers = [one.open.offer for one in views.people(game) if one.open]
    if (pond := views.pond(game)).newcomer and pond.newcomer.rarity >= _WORTH_KEEPING:
        offers += [pond.keep] * all(one.species is not pond.newcomer for one in pond.residents)
    works = views.harbour_works(game).works
    offers += [one.offer for one in works if one.offer and (route_is_run or not one.level)]
    if not (request := wanted_here(game)):
        waiting, enough = (
            [one.species.water for one in _unmet(game)],
            1 if route_is_run else _WORTH_THE_JOURNEY,
        )
        offers.append(views.tackle_box(game)[-1].offer)
        offers += [one.offer for one in shop.licences if waiting.count(one.water.id) >= enough and one.owned]
    elif lure := request.lure or (None if request.request.wants.baited else request.taste):
        offers += [one.offer for one in views.tackle_box(game) if one.lure is lure]
    command = next((offer.command for offer in offers if not offer.refusal), None)
    if command or not request:
        return command
    if request.ground:
        return commands.Embark()
    return _right_hour(game, request) or cast(game) or angling.cast(game, profile) or commands.Cast()


def cast(game: Game) -> Command | None:
    """Cast at the wanted fish if it can be seen, or with the last catch if it must take live bait."""
    if not (request := wanted_here(game)):
        return None
    if request.request.wants.baited:
        bait = views.bait(game)
        return bait.offer.command if bait else None
    shadows = [one for one in views.water(game).shadows if one.species is request.species and not one.too_big]
    return commands.Cast(shadows[0].place) if shadows else None


def row_to_a_wanted_ground(game: Game, chart: views.ChartView) -> Command | None:
    grounds = [
        one.ground for one in _unmet(game) if one.ground and one.species.water == views.status(game).water.id
    ]
    ways = (
        way for way in chart.ways if way.ground and way.ground.ground in grounds and not way.offer.refusal
    )
    return next((way.offer.command for way in ways), None)


def call(game: Game, chart: views.ChartView) -> Command | None:
    """Give the work whose help is worth the most here, if it is worth enough."""
    offers = [(worth_of(chart, one.does), one.offer) for one in views.harbour_works(game).works]
    worthwhile = [
        (worth, offer) for worth, offer in offers if offer and not offer.refusal and worth > _WORTH_A_CALL
    ]
    return max(worthwhile, key=lambda pair: pair[0])[1].command if worthwhile else None


def _unmet(game: Game) -> list[views.RequestView]:
    return [
        one.open for one in views.people(game) if one.open and one.open.caught < one.open.request.wants.count
    ]


def _right_hour(game: Game, request: views.RequestView) -> Command | None:
    night, fish = views.status(game).night, request.species
    wants_night = request.request.wants.light == "night" if request.request.wants.light else None
    if wants_night is None and not request.ground and not (fish.night if night else fish.day):
        wants_night = not night
    if wants_night in (None, night):
        return None
    inn = views.rest(game)
    return commands.Wait(inn.dawn_in if night else inn.dusk_in)
