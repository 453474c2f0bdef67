"""A walk through every screen in one app, for the tests that must see them all.

`python -m tests.ui.tour LANGUAGE` writes that language's snapshots.
"""

import asyncio
import errno
import importlib
import os
import pkgutil
import re
import shutil
import sys
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from unittest.mock import patch

from textual.screen import Screen

import game.ui
from game.content.files import ASSETS
from game.engine import commands, views
from game.engine.game import Game
from game.engine.state.journal import Rival
from game.engine.state.voyage import Visit
from game.saves import cannot_write, dump_save, parse_save
from game.session import Session
from game.text.language import current_language, say, set_language
from game.ui.event_screens.ceremony import CeremonyScreen
from game.ui.event_screens.entrance import EntranceScreen
from game.ui.event_screens.logbook import EndingScreen, LogbookScreen
from game.ui.event_screens.opening import OpeningScreen
from game.ui.event_screens.outcome import OutcomeScreen
from game.ui.expedition import lobby
from game.ui.fishing.watch import WatchScreen
from game.ui.frames.clipboard import SelectScreen
from game.ui.new_angler.screen import NewAnglerScreen
from game.ui.saves.screen import SavesScreen
from game.ui.saves.unsaved import UnsavedScreen
from game.ui.settings.screen import SettingsScreen
from game.ui.title.history import HistoryScreen
from game.ui.widgets import Detail
from tests.conftest import pytest_configure
from tests.engine.expedition.support import at_the_lair, run_for_the_lock, set_out
from tests.engine.voyage.test_homeward import far_out, holding
from tests.support import rig, some_boons
from tests.ui.anglers import veteran
from tests.ui.contests import at_a_lock, finished_challenge
from tests.ui.harness import catalog, playing

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"
SNAPSHOTS = Path(__file__).parent / "snapshots"
_PIXELS = str.maketrans("▀▄", "  ")


@dataclass(frozen=True)
class Sight:
    screen: type
    text: str  # without the pictures, which have tests of their own
    scrolls: bool
    unpainted: bool  # the terminal's own background shows through


@contextmanager
def speaking(language):
    before = current_language()
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def classes_of_the_ui(kind):
    return {
        value
        for module in pkgutil.walk_packages(game.ui.__path__, "game.ui.")
        for value in vars(importlib.import_module(module.name)).values()
        if isinstance(value, type) and issubclass(value, kind) and value.__module__ == module.name
    }


def saved(name):
    return parse_save((FIXTURES / f"format-1-{name}.toml").read_bytes(), catalog())


def old_hand():
    """The veteran, with the voyages of a fixed save and a rival."""
    state, sailor = veteran().state, saved("scene")
    state.journal = sailor.journal
    state.journal.rivals = [Rival(name="Bram", level=3, records={"roach": 500, "perch": 100})]
    return state


def good_neighbour():
    """Has a pond, and has helped people and built works."""
    state = saved("late-career")
    state.voyage, state.fishing = None, old_hand().fishing
    state.journal.favours = [one.id for one in catalog().requests.values() if one.licence == "lakes"]
    state.journal.works = dict.fromkeys(list(catalog().works)[:5], 1)
    return state


def meeting_a_rival():
    state = saved("scene")
    scene = next(scene for scene in catalog().scenes.values() if "{rival}" in scene.text)
    state.angler.ironman = True
    state.voyage.visit = Visit(scene=scene.id, rival="Bram")
    return state


def about_to_win():
    """At an expedition's last lair, with its fish landed and the toll covered."""
    game = set_out()
    for _ in range(views.toll(game).legs - 1):
        run_for_the_lock(game, spare=50_000)
        game.do(commands.Row())
    at_the_lair(game, takings=2 * views.toll(game).toll)
    game.state.voyage.named_landed = True
    return game


class Tour:
    """`dress` may change each state, which then goes through a save file like a stranger's."""

    def __init__(self, player, dress=lambda state: None):
        self.player, self.app, self.dress = player, player.app, dress
        self.sights = {}

    def load(self, state):
        self.dress(state)
        return Game(catalog(), parse_save(dump_save(state).encode(), catalog()))

    async def see(self, name, *keys):
        await (self.player.press(*keys) if keys else self.player.settle())
        screen, lines = self.player.screen, self.player.lines
        text = "\n".join(line.translate(_PIXELS).rstrip() for line in lines)
        scrolls = any(pane.max_scroll_y for pane in screen.query(Detail))
        parts = (part for strip in screen._compositor.render_strips() for part in strip if part.text)
        unpainted = any(not (part.style and part.style.bgcolor) for part in parts)
        self.sights[name] = Sight(type(screen), text, scrolls, unpainted)

    async def show(self, name, screen):
        await self.app.push_screen(screen)
        await self.see(name)

    async def visit(self, place, name=None):
        self.app.open_place(place)
        await self.see(name or place)

    async def enter(self, name, game):
        self.app.enter(Session(game))
        await self.player.settle()
        await self.see(name)

    async def folder(self):
        beginner = saved("first-cast")
        beginner.angler.name = "Bess"
        for written, state in enumerate((beginner, old_hand()), 1):
            os.utime(path := self.app.folder.adopt(self.load(state).state).path, (written, written))
            self.app.folder.mark_played(path)
        self.app.to_title()
        await self.player.settle()
        await self.see("title")
        await self.show("saves", SavesScreen())
        await self.see("rename", "r")
        await self.see("rivals", "escape", "v")
        await self.see("comparison", "escape", "c", "enter")

    async def career(self):
        await self.enter("fishing", self.load(old_hand()))
        await self.visit("angler")
        await self.visit("chart", "departure")
        await self.visit("journal")
        await self.see("journal-voyages", "5")
        await self.see("journal-boons", "6")
        await self.see("journal-rivals", "7")

    async def harbour(self):
        await self.see("journal-career", "8")
        for place in ("shop", "trainers", "rest", "bench", "quests"):
            await self.visit(place)
        await self.see("quest-swap", "enter")
        self.app.to_water()
        await self.see("menu", "escape")
        await self.see("palette", "escape", ":")
        await self.see("help", "escape", "?")

    async def home(self):
        self.app.enter(Session(self.load(good_neighbour())))
        await self.player.settle()
        await self.show("opening", OpeningScreen(self.app.session))
        await self.visit("pond")
        await self.see("pond-naming", "enter")
        self.app.open_place("quests")
        await self.player.settle()
        self.player.screen.list_detail.go_to("people")
        await self.see("people")
        await self.see("works", "right")
        await self.see("works-help", "?")

    async def afloat(self):
        game = far_out(row=4)
        game.state.voyage.visit.offered = some_boons(3)
        await self.enter("pick", self.load(game.state))
        await self.see("fork", "enter")
        await self.see("fork-details", "=")
        await self.see("chart-help", "=", "?")
        await self.see("boons", "escape", "o")
        await self.see("hold", "escape", "i")
        await self.enter("way-home", self.load(holding(6, 6, 6).state))
        await self.see("homecoming", "enter")

    async def voyage(self):
        await self.enter("chart", self.load(meeting_a_rival()))
        self.player.game.state.voyage.visit = Visit()
        await self.see("turning-home", "x")
        doomed = holding(1, 1, 1, stores=0).state
        doomed.angler.ironman = True
        await self.enter("sinking", rig(self.load(doomed), passing=False))
        await self.see("wreck", "enter")
        await self.see("epitaph", "enter")

    async def the_rest(self):
        await self.enter("fight", self.load(saved("mid-fight")))
        session, pages = self.app.session, list(catalog().pages.values())
        sailor = self.load(saved("scene"))
        await self.show("entrance", EntranceScreen(sailor, views.chart(sailor)))
        await self.show("logbook", LogbookScreen(session, pages[0]))
        await self.show("ending", EndingScreen(session, pages[-1]))
        rested = self.load(old_hand())
        rested.state.body.conditions = {"tired": 0}
        await self.show("ceremony", CeremonyScreen(rested.do(commands.Sleep())))
        await self.show("watch", WatchScreen(Session(rested), iter(())))
        await self.show("outcome", OutcomeScreen(finished_challenge(self.app.folder)))
        await self.show("select", SelectScreen("Slackwater"))
        session.warning = cannot_write(Path("ada.toml"), OSError(errno.ENOSPC, ""))
        await self.show("unsaved", UnsavedScreen(session, self.app.to_title))
        await self.show("new-angler", NewAnglerScreen())
        await self.show("history", HistoryScreen(self.load(old_hand())))
        await self.show("settings", SettingsScreen())
        with (
            patch.object(lobby.streaks, "now", lambda: datetime(2027, 1, 1, tzinfo=UTC)),
            patch.object(lobby.LobbyScreen, "_find_par"),
        ):
            await self.show("lobby", lobby.LobbyScreen(expedition=True))
        self.app.enter(Session(self.load(good_neighbour())))
        await self.player.settle()
        self.app.open_route()
        await self.see("route")
        await self.enter("lock", self.load(at_a_lock()))
        self.app.session.do(commands.Ashore())
        await self.see("expedition-summary")
        await self.enter("last-lair", about_to_win())
        self.app.session.do(commands.TurnHome())
        await self.player.settle()
        await self.see("victory")
        await self.player.pilot.resize_terminal(60, 12)
        await self.see("too-small")


LEGS = (Tour.folder, Tour.career, Tour.harbour, Tour.home, Tour.afloat, Tour.voyage, Tour.the_rest)


@asynccontextmanager
async def touring(game=None, size=(80, 24)):
    """Only what is looked at gets drawn: the frames in between would cost a quarter of the time."""
    with patch.object(Screen, "_compositor_refresh", lambda screen: None):
        async with playing(game, title=not game, size=size, calm=True) as player:
            yield player


@cache
def _meant_to_trail_off():
    catalogues = "".join(path.read_text(encoding="utf-8") for path in ASSETS.glob("locale/*/*.po"))
    return set(re.findall(r"\w*…", catalogues)) - {"…"}


def cut(text):
    """The lines in which an ellipsis is not the writer's."""
    meant = _meant_to_trail_off() | {
        say(one).split()[-1] + "…"
        for one in (
            "Row on",
            "Expedition",
            "Give up",
            "Run for the lock",
            "Turn for home",
            "Get a stronger rod",
        )
    }
    return [line.strip() for line in text.split("\n") if set(re.findall(r"\w*…", line)) - meant]


def sights(language):
    """Every screen at 80×24, by name."""

    async def walk():
        async with touring() as player:
            tour = Tour(player)
            for leg in LEGS:
                await leg(tour)
            return tour.sights

    with speaking(language):
        return asyncio.run(walk())


def write_snapshots(language):
    seen, folder = sights(language), SNAPSHOTS / language
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, sight in seen.items():
        (folder / f"{name}.txt").write_text(f"{sight.text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    pytest_configure()
    write_snapshots(sys.argv[1])
