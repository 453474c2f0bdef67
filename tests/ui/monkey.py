"""Random keys in bursts with no pause, every mouse button, raw bytes and resizes, on every screen.

python -m tests.ui.monkey 100000 --seed 1
"""

import argparse
import asyncio
import gc
import os
import random
import tempfile
import time
from collections import Counter, deque
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from textual import events
from textual.geometry import Size
from textual.screen import Screen

from game.engine import commands, views
from game.engine.game import Game
from game.engine.state.voyage import Visit
from game.script.challenge.codes import code_of
from game.script.challenge.contest import Contest
from game.session import Session
from game.session.contests import ContestSession
from game.ui.event_screens.ceremony import CeremonyScreen
from game.ui.event_screens.entrance import EntranceScreen
from game.ui.event_screens.logbook import EndingScreen, LogbookScreen
from game.ui.event_screens.opening import OpeningScreen
from game.ui.event_screens.outcome import OutcomeScreen
from game.ui.expedition.lobby import LobbyScreen
from game.ui.fishing.watch import WatchScreen
from game.ui.frames.clipboard import SelectScreen
from game.ui.help.screen import HelpScreen
from game.ui.new_angler.screen import NewAnglerScreen
from game.ui.places import PLACES
from game.ui.saves.screen import SavesScreen
from game.ui.saves.unsaved import UnsavedScreen
from game.ui.settings.screen import SettingsScreen
from game.ui.terminal.too_small import TooSmallScreen
from game.ui.title.history import HistoryScreen
from tests.engine.voyage.test_homeward import holding
from tests.support import rig
from tests.ui.contests import at_a_lock, finished_challenge
from tests.ui.harness import catalog, playing
from tests.ui.tour import about_to_win, meeting_a_rival, old_hand, saved, speaking

# No slash, dot or tilde: a path typed into Export must stay in the scratch folder.
_KEYS = [
    *["enter", "up", "down", "left", "right", "space"] * 6,
    *["escape", "1", "2", "3"] * 3,
    *"btrcmgnvpiozexyqwasd456789?:[кіB釣",
    *("tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown", "f1", "ctrl+z"),
]
# As a terminal numbers them: left, middle, right, the wheel's four ways, back and forward.
_BUTTONS = [*[0] * 12, 1, 2, 64, 65, 66, 67, 128, 129]
_STARTS = [b"", b"\x1b", b"\x1b[", b"\x1b[M", b"\x1b[<", b"\x1bO", b"\x1b[99999999", b"\x1b[97;1:"]
_BYTES = bytes(byte for byte in range(256) if byte not in b"/\\.~") + b"0123456789;:uMm" * 10
_SIZES = [Size(80, 23), Size(80, 24), Size(80, 24), Size(100, 30), Size(131, 45), Size(40, 10)]


class Monkey:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.sent = 0
        self.reached = Counter()  # keys and clicks, by the class of the screen that got them
        self.latest = deque(maxlen=60)

    async def tour(self, each):
        """Open every screen in a fresh app, and send `each` inputs from there."""
        with (
            tempfile.TemporaryDirectory() as scratch,
            chdir(scratch),
            speaking(self.chance.choice(["en", "ru"])),
            patch.dict(os.environ, SLACKWATER_SETTINGS=str(Path(scratch, "settings.toml"))),
            patch("os.path.expanduser", lambda path: str(path).replace("~", scratch, 1)),
            patch("pyperclip.copy"),  # the real clipboard is left alone
            patch("pyperclip.paste", str),
            patch.object(Screen, "_compositor_refresh", lambda screen: None),  # drawn once a burst instead
        ):
            async with playing(title=True, folder=Path(scratch, "saves"), size=(80, 24)) as player:
                self.player, self.app = player, player.app
                self.app.exit = lambda: None
                self.app.inputs._deliver = self._counting(self.app.inputs._deliver)
                async for start in self._starts():
                    self.latest.append(f"({start})")
                    await player.settle()
                    await self._play(each)
                    await self._resize(Size(80, 24))
                self.app.close_files()

    async def _starts(self):
        app, player = self.app, self.player
        for action in ("confirm", "rename", "compare", "comparison"):
            self._title()
            while sum(not entry.error for entry in app.folder.entries()) < 2:
                app.folder.adopt(old_hand())
            await app.push_screen(SavesScreen())
            await player.settle()
            if action != "confirm":
                await player.screen.run_action(action.replace("comparison", "compare"))
            if action == "comparison":
                await player.settle()
                player.screen.action_confirm()
            yield f"saves, {action}"
        self._title()
        yield "title"
        for screen in (NewAnglerScreen, SettingsScreen):
            self._title()
            app.push_screen(screen())
            yield screen.__name__
        for place in PLACES:
            await self._enter(self.chance.choice([old_hand(), saved("late-career"), saved("first-cast")]))
            app.open_place(place)
            yield place
        for action in ("game_menu", "palette", "help"):
            await self._enter(old_hand())
            await app.run_action(action)
            yield action
        for name in ("mid-fight", "scene", "under-sail"):
            await self._enter(saved(name))
            yield name
        async for start in self._event_screens():
            yield start
        self._title()
        app.enter(ContestSession(app.folder, Contest(code_of(2)), "Ada", False))
        yield "challenge"
        self._title()
        app.push_screen(LobbyScreen(expedition=False))
        yield "lobby"
        await self._enter(at_a_lock())
        yield "lock"
        await self._enter(at_a_lock())
        app.session.do(commands.Ashore())
        yield "an expedition's summary"
        await self._enter(at_a_lock())
        app.open_route()
        yield "route"
        await self._enter(old_hand())
        app.enter(Session(about_to_win()))
        await player.settle()
        app.session.do(commands.TurnHome())
        yield "victory"
        await self._resize(Size(40, 10))
        yield "too small"

    async def _event_screens(self):
        app, pages = self.app, list(catalog().pages.values())
        tired = old_hand()
        tired.body.conditions = {"tired": 0}
        sailor = Game(catalog(), saved("scene"))
        for make in (
            lambda: EntranceScreen(sailor, views.chart(sailor)),
            lambda: LogbookScreen(app.session, pages[0]),
            lambda: EndingScreen(app.session, pages[-1]),
            lambda: CeremonyScreen(Game(catalog(), tired).do(commands.Sleep())),
            lambda: HistoryScreen(Game(catalog(), old_hand())),
            lambda: OpeningScreen(app.session),
            lambda: OutcomeScreen(finished_challenge(app.folder)),
            lambda: SelectScreen("[b]A card"),
            lambda: SelectScreen("A card"),
            lambda: UnsavedScreen(app.session, app.to_title),
            lambda: WatchScreen(Session(Game(catalog(), old_hand())), iter([commands.Cast(), 400])),
        ):
            await self._enter(old_hand())
            app.push_screen(screen := make())
            yield type(screen).__name__
        await self._enter(holding(6, 4, 2).state)
        yield "homeward"
        for start in ("summary", "epitaph"):
            state = meeting_a_rival()
            state.voyage.visit = Visit()
            await self._enter(state, drowning=True)
            app.session.do(commands.TurnHome())
            await self.player.settle()
            if start == "epitaph":
                await self.player.tick(30)
                self.player.screen.action_confirm()
            yield start

    def _title(self):
        self.app.close_files()
        self.app.to_title()

    async def _enter(self, state, drowning=False):
        game = Game(catalog(), state)
        self.app.close_files()
        self.app.event_screens.clear()
        self.app.enter(Session(rig(game, passing=False) if drowning else game))
        await self.player.settle()

    async def _play(self, count):
        chance, player, end = self.chance, self.player, self.sent + count
        player.post(chance.choice(_KEYS), after=1)  # a key first, so that the screen is sure to get one
        self.sent += 1
        await player.settle()
        while self.sent < end:
            player.input_time += 1
            for _ in range(min(end - self.sent, chance.randint(1, 12))):
                self._post_one()
            await player.settle()
            await player.tick(chance.choice([0, 1, 5, 20]))
            assert player.lines
            # These two would otherwise swallow a third of all the inputs.
            if isinstance(player.screen, TooSmallScreen):
                await self._resize(Size(80, 24))
            elif isinstance(player.screen, HelpScreen):
                player.screen.close()

    def _post_one(self):
        chance, roll = self.chance, self.chance.random()
        self.sent += 1
        if roll < 0.75:
            self.latest.append(key := chance.choice(_KEYS))
            self.player.post(key)
        elif roll < 0.975:
            self.latest.append(data := self._raw_bytes() if roll < 0.8 else self._mouse_reports())
            self.player.post_bytes(data)
        elif roll < 0.98:
            self.latest.append("(blur)")
            self.app.post_message(events.AppBlur())
        else:
            self._post_resize(chance.choice(_SIZES))

    def _raw_bytes(self):
        return self.chance.choice(_STARTS) + bytes(self.chance.choices(_BYTES, k=self.chance.randint(1, 5)))

    def _mouse_reports(self):
        """A move, a press and a release, or only one of the last two."""
        chance, (width, height) = self.chance, self.app.size
        x, y = chance.randint(1, width), chance.choice([1, 2, height, *[chance.randint(1, height)] * 6])
        button = chance.choice(_BUTTONS)
        move, press, release = "\x1b[<35;{x};{y}M", "\x1b[<{button};{x};{y}M", "\x1b[<{button};{x};{y}m"
        reports = chance.choice([*[move + press + release] * 5, press, release])
        return reports.format(button=button, x=x, y=y).encode()

    def _post_resize(self, size):
        self.latest.append(size)
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))

    async def _resize(self, size):
        if self.app.size != size:
            self._post_resize(size)
            await self.player.settle()

    def _counting(self, deliver):
        async def count_and_deliver(event):
            self.reached[type(self.app.screen)] += 1
            await deliver(event)

        return count_and_deliver


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=int)
    parser.add_argument("--seed", type=int, default=1, help="of the first tour; each takes the next")
    parser.add_argument("--each", type=int, default=100, help="inputs from each start of a tour")
    args, sent, reached, began = parser.parse_args(), 0, Counter(), time.monotonic()
    gc.set_threshold(100_000)  # at the usual 700, collecting takes a large part of the time
    while sent < args.inputs:
        monkey = Monkey(args.seed)
        try:
            asyncio.run(monkey.tour(args.each))
        except BaseException:
            print(f"Seed {args.seed} stopped at input {monkey.sent}, after:", *monkey.latest)
            raise
        sent, args.seed = sent + monkey.sent, args.seed + 1
        reached += monkey.reached
        print(f"{sent} inputs in {time.monotonic() - began:.0f} s, no crash", flush=True)
    print(*(f"{screen.__name__}: {count}" for screen, count in reached.most_common()), sep="\n")


if __name__ == "__main__":
    main()
