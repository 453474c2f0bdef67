"""Every offer and warning of every page is both on its screen and in the line mode.

To add a place, give it a row in PLACES.
"""

import io
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

from game.engine.game import Game
from game.pages import quests, rest, shop, trainers
from game.pages.angler import sheet
from game.pages.bench import overview
from game.plain import play
from game.saves import parse_save
from game.script import spell
from game.session import Session
from game.text.language import say
from game.ui.widgets import Detail
from game.ui.widgets.list_detail import ListDetail
from tests.ui.anglers import veteran
from tests.ui.harness import catalog
from tests.ui.tour import touring

EXAMPLES = sorted((Path(__file__).parents[2] / "saves" / "examples").glob("*.toml"))


async def in_list_detail(player, page, entry):
    """Put the cursor on the entry, and read the panes beside it."""
    pane = player.screen.query_one(ListDetail)
    pane.go_to(entry.key)
    await player.settle()
    panes = (one.region for one in pane.query(Detail) if one.display)
    return " ".join(line[at.x : at.right] for at in panes for line in player.lines[at.y : at.bottom])


class Place(NamedTuple):
    pages: Callable  # of a game
    looks: Callable  # what to type to hear a page
    shown: Callable = in_list_detail


PLACES = {
    "shop": Place(
        shop.pages, lambda page: {"tackle": "shop", "waters": "waters", "boat": "fittings"}[page.key]
    ),
    "trainers": Place(
        trainers.pages,
        lambda page: "trainers" if page.key in ("schools", "masters") else f"trainers {page.key}",
    ),
    "rest": Place(rest.pages, lambda page: "rest"),
    "angler": Place(sheet.pages, lambda page: "angler"),
    "bench": Place(overview.pages, lambda page: "bench" if page.key == "bench" else f"bench {page.key}"),
    "quests": Place(quests.pages, lambda page: "quests"),
}


@pytest.fixture(params=[*EXAMPLES, None], ids=lambda path: path.stem if path else "veteran")
def game(request):
    """The example saves, and an angler who has something to be warned of in most places."""
    return Game(catalog(), parse_save(request.param.read_bytes(), catalog())) if request.param else veteran()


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
    checked = 0
    for place in PLACES.values():
        for page in place.pages(game):
            brief, full = (heard(game, place.looks(page) + more) for more in ("", " more"))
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
            for page in place.pages(game):
                for entry in at_stake(page):
                    shown = squeezed(await place.shown(player, page, entry))
                    for words in filter(None, (*entry.warnings, entry.refusal or entry.verb)):
                        assert squeezed(say(words)) in shown, (name, entry.key)
                    checked += 1
    assert checked > 50
