"""Every offer and warning of every page is both on its screen and in the line mode.

To add a place, give it a row in PLACES.
"""

import io
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pytest

from game.engine import commands, events, views
from game.engine.game import Game
from game.engine.state.harbour import WARE_KINDS, Ware
from game.pages import quests, rest, shop, trainers
from game.pages.angler import sheet
from game.pages.bench import overview
from game.pages.expedition import lock
from game.pages.fishing import water
from game.pages.journal.history import rivals_page
from game.pages.voyage import aboard, body, stop
from game.pages.voyage.departure import departure_page
from game.plain import play
from game.plain.lines import aloud
from game.saves import parse_save
from game.script import spell
from game.session import Session
from game.text.language import say
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.widgets import Detail, Menu
from game.ui.widgets.drawing import text_of
from game.ui.widgets.list_detail import ListDetail
from tests import support
from tests.engine.expedition.support import moored
from tests.ui.anglers import veteran
from tests.ui.harness import catalog
from tests.ui.tour import touring

EXAMPLES = sorted((Path(__file__).parents[2] / "saves" / "examples").glob("*.toml"))


async def in_list_detail(player, page, entry):
    """Put the cursor on the entry, and read the panes beside it."""
    pane = player.screen.query_one(ListDetail)
    pane.go_to(entry.key)
    await player.settle()
    panes, lines = (one.region for one in pane.query(Detail) if one.display), player.lines
    return " ".join(line[at.x : at.right] for at in panes for line in lines[at.y : at.bottom])


async def in_menu(player, page, entry):
    """Turn to a page of the chart or the journal, put the cursor on the entry, and read it and its pane."""
    screen = player.screen
    if page.key == "rivals":
        await player.press("7")
    elif (aside := page.key.split()[0]) in ("hold", "wait", "home", "kit") and screen._page.key != page.key:
        screen.action_aside(aside)
    menu = screen.query_one(Menu)
    menu.select([one.offer for one in menu.entries].index(entry.offer))
    await player.settle()
    lines = player.lines
    assert any(text_of(entry.label).plain in line for line in lines)
    at = screen.query(Detail).exclude("#build").last().region
    return " ".join([*(line[at.x : at.right] for line in lines[at.y : at.bottom]), lines[-1]])


def chart_pages(game):
    if not (chart := views.chart(game)):
        return [departure_page(game)]
    asides = aboard.hold_page(chart), aboard.wait_page(chart), aboard.home_page(chart)
    return [stop.stop_page(game.catalog, chart), *asides, body.kit_page(game)]


class Place(NamedTuple):
    pages: Callable  # of a game
    looks: Callable  # what to type to hear a page
    shown: Callable = in_list_detail


TRAINERS = {"offers": "trainers", "carried": "techniques", "schools": "schools"}
PLACES = {
    "shop": Place(
        shop.pages, lambda page: {"tackle": "shop", "waters": "waters", "boat": "fittings"}[page.key]
    ),
    "trainers": Place(
        trainers.pages,
        lambda page: TRAINERS[page.key],
    ),
    "rest": Place(lambda game: rest.pages(game)[:1], lambda page: "rest"),
    "angler": Place(sheet.pages, lambda page: "angler"),
    "bench": Place(overview.pages, lambda page: "bench" if page.key == "bench" else f"bench {page.key}"),
    "quests": Place(quests.pages, lambda page: "quests"),
    "chart": Place(chart_pages, lambda page: "hold" if page.key.startswith("hold") else "chart", in_menu),
    "journal": Place(lambda game: [rivals_page(game)], lambda page: "rivals", in_menu),
}


def on_the_last_plank():
    voyage = support.lie_at(game := support.new_game(ironman=True), "the-nixies-comb")
    voyage.damage = views.chart(game).hull[1] - 1
    game.state.bench.kit = {kind: Ware(grade=2, species="pike") for kind in WARE_KINDS}
    support.stow(game, 10, 20)
    game.do(commands.AddRival("Bo", 2, (("roach", 500),)))
    return game


def with_a_bite_before_the_lair():
    """The rod is too light for the fish at the end."""
    game = support.new_game(water="lakes", rod="grandfather")
    support.lie_at(game, row=catalog().waters["lakes"].passage.rows - 2)
    support.row_to(game, "ground")
    game.do(commands.SetPatient(True))
    game.do(commands.Cast())
    support.tick_until(game, events.Bit)
    return game


@pytest.fixture(
    params=[*EXAMPLES, veteran, on_the_last_plank, with_a_bite_before_the_lair],
    ids=lambda source: getattr(source, "stem", None) or source.__name__,
)
def game(request):
    """The example saves, and anglers who have something to be warned of, ashore and afloat."""
    source = request.param
    return source() if callable(source) else Game(catalog(), parse_save(source.read_bytes(), catalog()))


def squeezed(text):
    """Without spaces, which a screen turns into line breaks."""
    return "".join(text.split())


def heard(game, look):
    session, out = Session(game), io.StringIO()
    session.keep_date = lambda today: None  # the pages are of the day on which the game was saved
    play(session, pytest.fail, io.StringIO(f"{look}\n"), out)
    return out.getvalue().splitlines()


def at_stake(page):
    return [entry for entry in page.entries if entry.offer or entry.warnings]


def test_the_line_mode_tells_every_offer_and_warning(game):
    checked, hear = 0, cache(partial(heard, game))
    for place in PLACES.values():
        for page in place.pages(game):
            brief, full = (hear(place.looks(page) + more) for more in ("", " more"))
            for entry in at_stake(page):
                wanted = [say(one) for one in (*entry.warnings, entry.refusal) if one]
                wanted += [say(entry.verb)] if entry.offer and entry.verb else []
                command = spell(entry.offer.command) if entry.offer else ""
                for lines in (full,) if entry.extra else (brief, full):
                    told = [line for line in lines if line.endswith((command, f"{command} 1"))]
                    assert any(all(words in line for words in wanted) for line in told), (entry.key, wanted)
                checked += 1
            assert all(say(warning) in " ".join(brief) for warning in page.warnings)
    assert checked > 50


async def test_the_screens_show_every_offer_and_warning(game):
    checked = 0
    async with touring(game) as player:
        for name, place in PLACES.items():
            player.app.open_place(name)
            await player.settle()
            if isinstance(player.screen, ListDetailScreen):
                await player.press("=")
            for page in place.pages(game):
                for entry in at_stake(page):
                    shown = squeezed(await place.shown(player, page, entry))
                    for words in filter(None, (*entry.warnings, entry.refusal or entry.verb)):
                        assert squeezed(say(words)) in shown, (name, entry.key)
                    checked += 1
    assert checked > 50


async def test_a_locks_offers_and_refusals_are_on_its_screen_and_in_the_line_mode():
    game = moored()
    game.do(commands.Choose(1))
    run, told = views.expedition(game), heard(game, "route")
    entries = at_stake(lock.lock_page(game, run, run.lock))
    assert {bool(entry.refusal) for entry in entries} == {True, False}
    async with touring(game) as player:
        shown = ""
        for _ in range(len(entries) + 1):  # the route has a place among them
            shown += squeezed(player.text)
            await player.press("right")
        for entry in entries:
            reason, command = say(entry.refusal or ""), spell(entry.offer.command)
            assert squeezed(reason) in shown
            assert any(reason in line and line.endswith((command, f"{command} 1")) for line in told)


def test_the_anglers_afloat_meet_every_warning_of_the_chart():
    pages = [*chart_pages(on_the_last_plank()), *chart_pages(with_a_bite_before_the_lair())]
    assert {one.template for page in pages for entry in page.entries for one in entry.warnings} == {
        "This could sink the boat!",
        "A wreck: {chance}. You would swim ({swim}) or drown.",
        "A fish is biting! This leaves it behind.",
        "{fish:cap} is too heavy for your rod: one slip loses it.",
    }


async def test_a_shadows_warnings_are_on_the_water_and_in_the_line_mode():
    game = support.new_game(rod="grandfather")
    support.lone_shadow(game, "chub", grams=90_000)
    words = water.shadow(views.water(game).shadows[0])
    assert "may be too heavy!" in aloud(words)
    assert any(aloud(words) in line for line in heard(game, "look"))
    async with touring(game) as player:
        assert "too heavy" in player.text
