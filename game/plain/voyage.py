"""Reads out the chart and the hold."""

from collections.abc import Iterator

from game.engine import views
from game.engine.game import Game
from game.pages.expedition import toll
from game.pages.fishing.outlook import stop_number
from game.pages.kit import packing_entry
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
    yield from (boat_in_brief(now), one_line(boat.light(now), "" if now.toll else boat.way_home(now)))
    yield from kit(game)
    yield aboard.boons_page(game)
    yield from (*ways.map_in_words(now), *chart_rules(now), ways.rod_against_quarry(now), *pick(game))
    yield (page := aboard.hold_page(now) if now.overfull else stop.stop_page(game.catalog, now))
    # On screen the way home has a key of its own, which works while a scene awaits an answer too.
    if not now.home.refusal and all(entry.offer != now.home for entry in page.entries):
        yield aboard.homeward(now)
    turning = aboard.home_page(now, views.angler(game).conditions)
    yield from (
        *list(turning.facts)[1:],
        *list(turning.entries)[: not (now.toll and now.ways)],
        aboard.wait_page(now),
    )


def pick(game: Game) -> Iterator[Told]:
    if (offered := views.pick(game)) and (held := views.build(game)):
        yield build.pick_page(game.catalog, offered, held)


def hold(game: Game) -> Iterator[Told]:
    if now := views.chart(game):
        yield from (boat_in_brief(now), aboard.hold_page(now))
    else:
        yield say("The hold is for voyages. At a landing you are paid on the spot.")


def kit(game: Game) -> Iterator[Told]:
    yield body.kit_page(game) if views.moment(game).on_voyage else packing_entry(game, at_the_bench=True)


def chart_rules(now: views.ChartView) -> Iterator[Told]:
    """The water's own rule, and the one that the named fish keeps."""
    yield from filter(None, (one_line(ways.water_rule(now), ways.rule_changes(now)), ways.lair_rule(now)))


def boat_in_brief(now: views.ChartView) -> str:
    return one_line(
        stop_number(now), joined(boat.gauges(now), "; "), toll.gauge(now.toll) if now.toll else ""
    )
