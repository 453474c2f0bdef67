"""Reads out the chart and the hold."""

from collections.abc import Callable, Iterator

from game.engine import views
from game.engine.game import Game
from game.pages.expedition import toll
from game.pages.fishing.outlook import stop_number
from game.pages.kit import packing_entry
from game.pages.page import Page
from game.pages.voyage import aboard, boat, body, build, homeward, stop, ways
from game.pages.voyage.departure import departure_page
from game.pages.words import joined
from game.plain.expedition import route_in_words
from game.plain.lines import Told, one_line
from game.text.language import say


def chart(game: Game) -> Iterator[Told]:
    """All that the chart's screen shows: the boat, who is aboard, the map, the stop and the waits."""
    if not (now := views.chart(game)):
        yield departure_page(game)
        return
    if way := views.way_home(game):
        yield homeward.page(way)
        return
    if now.toll and now.toll.moored:
        yield from (boat_in_brief(now), *route_in_words(game))
        return
    yield from (boat_in_brief(now), *ways.bearings(now).facts)
    yield from kit(game)
    yield aboard.boons_page(game)
    yield from (*ways.map_in_words(now), *chart_rules(now), ways.rod_against_quarry(now), *pick(game))
    yield (page := aboard.hold_page(now) if now.overfull else stop.stop_page(game.catalog, now))
    # On screen the way home has a key of its own, which works while a scene awaits an answer too.
    if not now.begin_home.refusal and all(entry.key != "home" for entry in page.entries):
        yield aboard.homeward(now)
    yield aboard.wait_page(now)


def at_a_stop(
    game: Game, now: views.ChartView, is_news: Callable[[object], bool], arrived: bool, in_full: bool
) -> Iterator[Told]:
    """Tell what needs an answer here. `is_news` knows what has been said at this stop already."""
    if now.overfull:
        hold = aboard.hold_page(now)
        yield from (*hold.facts, next(iter(hold.entries)), say("For the others, type: hold"))
        return
    if now.scene and is_news(now.scene.id):
        yield stop.opening(now)
    yield Page("choices", entries=stop.choices(now))
    yield from pick(game)
    if now.awaits_answer:
        yield boat_in_brief(now)
        yield from stop.last_resort(now)
    if now.awaits_answer or (now.picking and not in_full):
        return
    # While there is more to do here, the ways are told again only when the odds of getting home move.
    # At a fresh ground they can wait until it has been fished.
    news = is_news(now.turning.whole) and not (arrived and now.unfished)
    if news or not (now.fish_here or now.choices):
        yield boat_in_brief(now)
        yield from stop.ways_out(now)


def pick(game: Game) -> Iterator[Told]:
    if (offered := views.pick(game)) and (held := views.build(game)):
        yield build.pick_page(game.catalog, offered, held)


def hold(game: Game) -> Iterator[Told]:
    if now := views.chart(game):
        yield from (boat_in_brief(now), aboard.hold_page(now))
    else:
        yield say("The hold is for voyages. In harbour you are paid on the spot.")


def kit(game: Game) -> Iterator[Told]:
    yield body.kit_page(game) if views.moment(game).on_voyage else packing_entry(game, at_the_bench=True)


def chart_rules(now: views.ChartView) -> Iterator[Told]:
    """Tell the water's own rule, the one that the named fish keeps, and the leg's hardship."""
    water = one_line(ways.water_rule(now), ways.rule_changes(now))
    yield from filter(
        None, (water, ways.lair_rule(now), toll.hardship(now.toll.hardship if now.toll else None))
    )


def boat_in_brief(now: views.ChartView) -> str:
    stakes = toll.gauge(now.toll) if now.toll else boat.way_home(now)
    return one_line(stop_number(now), joined(boat.gauges(now), "; "), stakes, boat.wreck_warning(now))
